"""# Le plus court chemin

Complétez `resoudre` pour qu’elle renvoie un chemin qui a le moins de
pas possible, ou `None` s’il n’y en a pas. Notez dans `parent` depuis
quelle case chaque case a été découverte. Complétez ensuite
`chemin_vers`, qui remonte les parents et renvoie le chemin du départ
à `case`.

## Indices

1. Repartez de la boucle de l’exercice précédent. Pour obtenir un plus
   court chemin, visitez toutes les cases à 1 pas du départ, puis
   toutes celles à 2 pas, et ainsi de suite.
2. La case qui attend depuis le plus longtemps doit donc sortir la
   première : `file.pop(0)` retire le premier élément, `file.pop()` le
   dernier.
3. Une case est découverte si c’est une clé de `parent`. Dans
   `while file:`, défilez `case` ; si c’est l’arrivée, renvoyez
   `chemin_vers(case, parent)`. Puis, pour chaque voisine :
   ```
   if voisine not in parent:
       parent[voisine] = case
       file.append(voisine)
   ```
4. Seul le départ a `None` pour parent. Dans `chemin_vers` :
   ```
   while parent[case] is not None:
       case = parent[case]
   ```
   À chaque tour, ajoutez `case` au début de `chemin`.
"""

from dedale import marked, mazes

LABYRINTHES = mazes(
    """
    S..#...
    .#...#.
    .#.#.E.
    .#.###.
    .......
    """,
    distinct=True,
)


def parents(hasard, taille):
    """Un escalier de cases : chacune est le parent de la suivante."""
    case = (hasard.randint(0, 2), hasard.randint(0, 2))
    parent = {case: None}
    for _ in range(taille):
        i, j = case
        voisine = hasard.choice([(i, j + 1), (i + 1, j)])
        parent[voisine] = case
        case = voisine
    return hasard.choice(list(parent)[-2:]), parent


@marked(LABYRINTHES, compare="shortest", alias="solve")
def resoudre(grille, depart, arrivee):
    file = [depart]
    parent = {depart: None}
    ### BEGIN SOLUTION
    while file:
        case = file.pop(0)
        if case == arrivee:
            return chemin_vers(case, parent)
        for voisine in voisines(grille, case):
            if voisine not in parent:
                parent[voisine] = case
                file.append(voisine)
    ### STARTER
    # # À remplacer : ce test ne voit qu’à un pas du départ.
    # if arrivee in voisines(grille, depart):
    #     return [depart, arrivee]
    ### END SOLUTION
    return None


@marked(parents, alias="path_to")
def chemin_vers(case, parent):
    chemin = [case]
    ### BEGIN SOLUTION
    while parent[case] is not None:
        case = parent[case]
        chemin = [case] + chemin
    ### STARTER
    # # À compléter : remontez les parents jusqu’au départ.
    ### END SOLUTION
    return chemin


def voisines(grille, case):
    i, j = case
    autour = [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]
    return [(a, b) for a, b in autour
            if 0 <= a < len(grille) and 0 <= b < len(grille[0])
            and grille[a][b] != 1]
