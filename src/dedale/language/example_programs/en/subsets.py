# All the subsets
#
# As with permutations, each choice is made and
# then undone. Here the choice is whether to
# take an item or to leave it.

items = ["a", "b", "c"]


def choose(i, taken):
    if i == len(items):
        print(taken)
    else:
        taken.append(items[i])
        choose(i + 1, taken)
        taken.pop()
        choose(i + 1, taken)


choose(0, [])
