"""# A* dans la boue

Entrer dans une case coûte 1, ou de 2 à 9 dans la boue, selon
`grille`. Trouvez un chemin de coût minimal avec A*, qui prend pour
priorité le coût déjà payé plus une estimation du reste. `estimation`
doit renvoyer le nombre de pas qu’il resterait sans aucun mur. Le
compteur de cases visitées montre ce qu’elle fait gagner.

## Indices

1. Commencez par la boue. Une case libre contient 0 mais coûte 1 :
   avec `i, j = v`, un pas coûte donc `max(1, grille[i][j])`. Vous
   obtenez l’algorithme de Dijkstra : exécutez-le, et notez le nombre
   de cases visitées.
2. La priorité de `v` est la somme de `cout` et de l’estimation entre
   `v` et l’arrivée. Avec l’estimation seule, le parcours serait
   glouton et foncerait dans la boue.
3. L’estimation ne doit jamais dépasser le coût réel. Chaque pas coûte
   au moins 1 : combien de pas resterait-il s’il n’y avait aucun mur ?
4. Additionnez l’écart entre les lignes, `abs(case[0] - arrivee[0])`,
   et l’écart entre les colonnes : c’est la distance de Manhattan.
   Dans `resoudre` :
   ```
   priorite = cout + estimation(v, arrivee)
   ```
"""

from heapq import heappop, heappush

from dedale import marked, mazes

LABYRINTHES = mazes(
    """
    .........
    ....#99..
    ..S.599.E
    .....59..
    ......3..
    """,
    mud=True,
)


def deux_cases(hasard, taille):
    i, j, a, b = (hasard.randint(0, taille) for _ in range(4))
    return (i, j), (a, b)

@marked(deux_cases, alias="estimate")
def estimation(case, arrivee):
    ### BEGIN SOLUTION
    lignes = abs(case[0] - arrivee[0])
    colonnes = abs(case[1] - arrivee[1])
    return lignes + colonnes
    ### STARTER
    # return 0  # À compléter : ce que le reste coûte au moins.
    ### END SOLUTION

@marked(LABYRINTHES, compare="cheapest", calls="estimation", alias="solve")
def resoudre(grille, depart, arrivee):
    file = [(estimation(depart, arrivee), depart)]
    meilleur = {depart: 0}
    chemin = {depart: [depart]}
    while file:
        priorite, case = heappop(file)
        if case == arrivee:
            return chemin[case]
        for v in voisines(grille, case):
            ### BEGIN SOLUTION
            i, j = v
            cout = meilleur[case] + max(1, grille[i][j])
            ### STARTER
            # cout = meilleur[case] + 1  # À modifier : la boue.
            ### END SOLUTION
            if v not in meilleur or cout < meilleur[v]:
                meilleur[v] = cout
                chemin[v] = chemin[case] + [v]
                ### BEGIN SOLUTION
                priorite = cout + estimation(v, arrivee)
                ### STARTER
                # priorite = cout  # À modifier : l’estimation.
                ### END SOLUTION
                heappush(file, (priorite, v))
    return None

def voisines(grille, case):
    i, j = case
    autour = [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]
    return [(a, b) for a, b in autour
            if 0 <= a < len(grille) and 0 <= b < len(grille[0])
            and grille[a][b] != 1]
