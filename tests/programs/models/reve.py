def fewest(n):
    return min((cost(n, parked) for parked in range(n)), default=0)


def cost(n, parked):
    return 2 * fewest(parked) + 2 ** (n - parked) - 1


def three(top, base, src, dst, via):
    if base >= top:
        three(top, base - 1, src, via, dst)
        move(base, src, dst)
        three(top, base - 1, via, dst, src)


def tower(n, src, dst, via1, via2):
    if n > 0:
        parked = min(range(n), key=lambda parked: cost(n, parked))
        tower(parked, src, via1, dst, via2)
        three(parked + 1, n, src, dst, via2)
        tower(parked, via1, dst, src, via2)
