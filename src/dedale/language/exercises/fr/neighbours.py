"""# Les voisines d’une case

Dans `grille`, 0 désigne une case libre et 1 un mur ; la case `(i, j)`
est à la ligne `i` et à la colonne `j`. Le parcours est déjà écrit,
mais il ne sait aller qu’à droite et en bas. Complétez `voisines` pour
qu’elle renvoie toutes les cases libres à côté de `case`, y compris à
gauche et en haut.

## Indices

1. Exécutez le programme et regardez où le parcours s’arrête. Dans
   quelle direction devrait-il continuer ?
2. La case de gauche est `(i, j - 1)`, celle du haut est `(i - 1, j)`.
   Il faut un `if` pour chacune, sur le modèle des deux premiers.
3. Attention aux bords : en Python, l’indice `-1` ne provoque pas
   d’erreur, il désigne le dernier élément. Vérifiez que l’indice est
   positif ou nul.
4. Pour la gauche :
   ```
   if j - 1 >= 0 and grille[i][j - 1] == 0:
       libres.append((i, j - 1))
   ```
   Faites de même pour le haut, avec `i - 1`.
"""

from dedale import marked, mazes

LABYRINTHES = mazes(
    """
    S..#E.
    ##.##.
    ...#..
    .###.#
    .....#
    """,
)


@marked(mazes(goal=False), compare="any order", alias="neighbours")
def voisines(grille, case):
    i, j = case
    libres = []
    if j + 1 < len(grille[0]) and grille[i][j + 1] == 0:
        libres.append((i, j + 1))  # à droite
    if i + 1 < len(grille) and grille[i + 1][j] == 0:
        libres.append((i + 1, j))  # en bas
    ### BEGIN SOLUTION
    if j - 1 >= 0 and grille[i][j - 1] == 0:
        libres.append((i, j - 1))
    if i - 1 >= 0 and grille[i - 1][j] == 0:
        libres.append((i - 1, j))
    ### STARTER
    # # À compléter : la case de gauche, puis celle du haut.
    ### END SOLUTION
    return libres


@marked(LABYRINTHES, compare="path", points=0, given=True, alias="solve")
def resoudre(grille, depart, arrivee):
    if grille[arrivee[0]][arrivee[1]] == 1:
        return None  # l’arrivée est dans un mur
    file = [depart]
    chemin = {depart: [depart]}
    while file:
        case = file.pop(0)
        if case == arrivee:
            return chemin[case]
        for voisine in voisines(grille, case):
            if voisine not in chemin:
                chemin[voisine] = chemin[case] + [voisine]
                file.append(voisine)
    return None
