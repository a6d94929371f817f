LINKS = [(1, 2), (3, 1), (2, 4), (5, 3), (4, 5)]


def reach(links, first):
    pile, seen = [first], set()
    push = pile.append
    while pile:
        here = pile.pop()
        if here in seen:
            continue
        print(here)
        seen.add(here)
        for a, b in links:
            if here in (a, b):
                push(a + b - here)


reach(LINKS, 2)
