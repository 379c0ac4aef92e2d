def tower(n, src, dst, via):
    stacks = {src: list(range(n, 0, -1)), dst: [], via: []}
    second, third = (dst, via) if n % 2 else (via, dst)
    pairs = [(src, second), (src, third), (second, third)]
    for number in range(2**n - 1):
        here, there = pairs[number % 3]
        if not stacks[here] or stacks[there] and stacks[there][-1] < stacks[here][-1]:
            here, there = there, here
        stacks[there].append(stacks[here].pop())
        move(stacks[there][-1], here, there)
