"""# Y a-t-il une sortie ?

Complétez `resoudre` pour qu’elle renvoie `True` si l’on peut aller du
départ à l’arrivée, et `False` sinon. La liste `en_attente` contient
les cases qui restent à visiter, et l’ensemble `decouvertes` toutes
celles déjà rencontrées.

## Indices

1. Pour l’instant, seul le départ est visité. Il faut recommencer tant
   qu’il reste une case en attente.
2. Remplacez le premier `if` par `while`, puis exécutez le programme.
   Pourquoi tourne-t-il en rond ?
3. Ignorez les voisines qui sont déjà dans `decouvertes`. Une nouvelle
   voisine s’ajoute à deux endroits : à `decouvertes` et à
   `en_attente`.
4. Dans la boucle `for` :
   ```
   if voisine not in decouvertes:
       decouvertes.add(voisine)
   ```
   La ligne qui ajoute `voisine` à `en_attente` doit aussi passer sous
   ce `if`.
"""

from dedale import marked, mazes

LABYRINTHES = mazes(
    """
    S..#...
    .#.#.#.
    .#...#.
    .####..
    ...#E.#
    """,
)


@marked(LABYRINTHES, compare="path", alias="solve")
def resoudre(grille, depart, arrivee):
    en_attente = [depart]
    decouvertes = {depart}
    ### BEGIN SOLUTION
    while en_attente:
    ### STARTER
    # if en_attente:  # À modifier : un seul tour ne suffit pas.
    ### END SOLUTION
        case = en_attente.pop()
        if case == arrivee:
            return True
        for voisine in voisines(grille, case):
            ### BEGIN SOLUTION
            if voisine not in decouvertes:
                decouvertes.add(voisine)
                en_attente.append(voisine)
            ### STARTER
            # # À compléter : seulement si elle est nouvelle.
            # en_attente.append(voisine)
            ### END SOLUTION
    return False


def voisines(grille, case):
    i, j = case
    autour = [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]
    return [(a, b) for a, b in autour
            if 0 <= a < len(grille) and 0 <= b < len(grille[0])
            and grille[a][b] != 1]
