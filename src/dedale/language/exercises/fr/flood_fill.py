"""# Le pot de peinture

Dans un logiciel de dessin, le pot de peinture colorie toute une zone
d’un coup. Dans `grille`, 0 est une case blanche, 1 un mur et 2 une
case peinte. Complétez `remplir` pour qu’elle peigne `case`, qui est
blanche, et toutes les cases accessibles depuis celle-ci. Elle modifie
la grille en place, sans rien renvoyer.

## Indices

1. Remplir depuis une case, c’est la peindre, puis remplir depuis
   chacune de ses voisines encore blanches.
2. Inutile de noter les cases visitées : la peinture en garde la
   trace. Il faut donc peindre avant les appels récursifs.
3. `voisines` donne aussi les murs et les cases peintes. Dans la
   boucle :
   ```
   if grille[l][c] == 0:
   ```
   Sous ce test, appelez `remplir` sur la case `(l, c)`.
"""

from dedale import marked, mazes

LABYRINTHES = mazes(
    """
    ..#...#.
    .#..S.#.
    .#.#..#.
    ..#..#..
    ...##...
    """,
    goal=False,
)


@marked(LABYRINTHES, alias="fill")
def remplir(grille, case):
    i, j = case
    grille[i][j] = 2
    for l, c in voisines(grille, case):
        ### BEGIN SOLUTION
        if grille[l][c] == 0:
            remplir(grille, (l, c))
        ### STARTER
        # pass  # À modifier : laissez la peinture s’étendre.
        ### END SOLUTION


def voisines(grille, case):
    i, j = case
    autour = [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]
    return [(l, c) for l, c in autour
            if 0 <= l < len(grille) and 0 <= c < len(grille[0])]
