# Inonder une pièce
#
# L’eau gagne les cases de proche en proche,
# jusqu’aux murs. Ouvrez une brèche en
# remplaçant un 1 par un 0.

grille = [
    [0, 0, 1, 1, 1, 1, 0],
    [0, 1, 0, 0, 0, 1, 0],
    [1, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 0, 0, 1, 0],
    [0, 1, 1, 1, 1, 0, 0],
]


def inonder(grille, source):
    noyees = {source}
    file = [source]
    while file:
        i, j = file.pop(0)
        bord = [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]
        for l, c in bord:
            if 0 <= l < len(grille) and 0 <= c < len(grille[0]):
                if grille[l][c] == 0 and (l, c) not in noyees:
                    noyees.add((l, c))
                    file.append((l, c))
    return len(noyees)


print(inonder(grille, (2, 3)), "cases sont sous l’eau")
