def one_step(n, here, next_peg, far):
    if n > 0:
        two_steps(n - 1, here, next_peg, far)
        move(n, here, next_peg)
        two_steps(n - 1, far, here, next_peg)


def two_steps(n, here, next_peg, far):
    if n > 0:
        two_steps(n - 1, here, next_peg, far)
        move(n, here, next_peg)
        one_step(n - 1, far, here, next_peg)
        move(n, next_peg, far)
        two_steps(n - 1, here, next_peg, far)


def tower(n, src, dst, via):
    two_steps(n, src, via, dst)
