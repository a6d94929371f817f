"""# Tous les chemins

`tous_les_chemins` doit renvoyer, dans l’ordre que vous voulez, tous
les chemins de `depart` à `arrivee` qui ne passent pas deux fois par
le même sommet. Chacun est une liste de sommets, extrémités comprises.
Complétez `explorer`, qui ajoute `sommet` à `chemin`, puis range dans
`trouves` tous les chemins qui commencent ainsi.

## Indices

1. Cette fois, atteindre l’arrivée ne met pas fin à la recherche. On
   garde une copie du chemin, `list(chemin)`, puis on recule.
2. Un sommet peut servir à plusieurs chemins : on ne marque donc pas
   les sommets visités. N’écartez que les voisins déjà dans `chemin`.
3. Chaque appel doit laisser `chemin` comme il l’a trouvé, même à
   l’arrivée. Terminez `explorer` par `chemin.pop()`, sans quitter la
   fonction plus tôt.
"""

from dedale import graphs, marked

GRAPHES = graphs(
    {
        "A": ["B", "C"],
        "B": ["A", "C", "D"],
        "C": ["A", "B", "E"],
        "D": ["B", "E"],
        "E": ["C", "D"],
    },
    ends=["A", "E"],
    positions={"A": (0, 2), "B": (3, 0), "C": (3, 4), "D": (6.5, 0), "E": (6.5, 4)},
)


def explorer(graphe, sommet, arrivee, chemin, trouves):
    chemin.append(sommet)
    ### BEGIN SOLUTION
    if sommet == arrivee:
        trouves.append(list(chemin))
    else:
        for v in graphe[sommet]:
            if v not in chemin:
                explorer(graphe, v, arrivee, chemin, trouves)
    chemin.pop()
    ### STARTER
    # if sommet == arrivee:
    #     pass  # À modifier : gardez ce chemin.
    # else:
    #     for v in graphe[sommet]:
    #         pass  # À modifier : continuez par le voisin v.
    ### END SOLUTION


@marked(GRAPHES, compare="any order", given=True, alias="all_paths")
def tous_les_chemins(graphe, depart, arrivee):
    trouves = []
    explorer(graphe, depart, arrivee, [], trouves)
    return trouves
