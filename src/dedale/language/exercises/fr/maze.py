"""# À quelle distance est l’arrivée ?

Dans `grille`, 0 désigne une case libre et 1 un mur. Écrivez
`distance`, qui renvoie le plus petit nombre de pas de `depart` à
`arrivee`, ou `None` s’il n’y a pas de chemin.

## Indices

1. Visitez les cases dans l’ordre où elles ont été découvertes.
"""

from dedale import marked, mazes

LABYRINTHES = mazes(
    """
    S..#...
    .#.#.#.
    .#...#E
    """,
)


def voisines(grille, case):
    i, j = case
    autour = [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]
    return [(a, b) for a, b in autour
            if 0 <= a < len(grille) and 0 <= b < len(grille[0])
            and grille[a][b] != 1]


@marked(LABYRINTHES, compare="shortest")
def distance(grille, depart, arrivee):
    pas = {depart: 0}
    file = [depart]
    ### BEGIN SOLUTION
    while file:
        case = file.pop(0)
        for voisine in voisines(grille, case):
            if voisine not in pas:
                pas[voisine] = pas[case] + 1
                file.append(voisine)
    ### END SOLUTION
    return pas.get(arrivee)
