def bring(pegs, n, dst):
    if n == 0:
        return
    src = pegs[n - 1]
    if src != dst:
        bring(pegs, n - 1, next(peg for peg in "ABC" if peg not in (src, dst)))
        move(n, src, dst)
        pegs[n - 1] = dst
    bring(pegs, n - 1, dst)


def gather(pegs, dst):
    bring(pegs, len(pegs), dst)
