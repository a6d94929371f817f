"""# Le retour arrière

Complétez la fonction récursive `explorer`, qui renvoie `True` si elle
atteint l’arrivée depuis `case`, et `False` sinon. La liste `chemin`
mène du départ à la case courante, et `resoudre` la renvoie. Dans une
impasse, revenez en arrière.

## Indices

1. Depuis `case`, on atteint l’arrivée si on l’atteint depuis l’une de
   ses voisines. Quelle fonction peut vous le dire ?
2. Appelez `explorer` pour chaque voisine absente de `visitees`. Si
   l’appel renvoie `True`, renvoyez aussitôt `True` ; sinon, passez à
   la suivante.
3. Quand toutes les voisines ont échoué, `case` est une impasse. Elle
   doit quitter `chemin`, mais rester dans `visitees`.
4. Dans la boucle :
   ```
   if v not in visitees:
       if explorer(grille, v, arrivee, chemin, visitees):
           return True
   ```
   Après la boucle, retirez la dernière case de `chemin` avec `pop()`.
"""

from dedale import marked, mazes

LABYRINTHES = mazes(
    """
    S....#
    .###.#
    ...###
    #.#...
    #...#E
    """,
)


def explorer(grille, case, arrivee, chemin, visitees):
    chemin.append(case)
    visitees.add(case)
    if case == arrivee:
        return True
    for v in voisines(grille, case):
        ### BEGIN SOLUTION
        if v not in visitees:
            if explorer(grille, v, arrivee, chemin, visitees):
                return True
        ### STARTER
        # pass  # À compléter : cherchez l’arrivée depuis v.
        ### END SOLUTION
    ### BEGIN SOLUTION
    chemin.pop()
    ### STARTER
    # # À compléter : c’est une impasse, revenez en arrière.
    ### END SOLUTION
    return False


@marked(LABYRINTHES, compare="path", given=True, alias="solve")
def resoudre(grille, depart, arrivee):
    chemin = []
    if explorer(grille, depart, arrivee, chemin, set()):
        return chemin
    return None


def voisines(grille, case):
    i, j = case
    autour = [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]
    return [(a, b) for a, b in autour
            if 0 <= a < len(grille) and 0 <= b < len(grille[0])
            and grille[a][b] != 1]
