"""# Parcours en profondeur d’un graphe

Un parcours en profondeur va le plus loin possible, et ne recule que
s’il ne reste aucun voisin à visiter. Complétez `visiter`, qui peut
s’appeler elle-même, pour que `parcours_profondeur` renvoie les
sommets accessibles depuis `depart`, dans l’ordre d’un tel parcours.
Chacun ne doit y figurer qu’une fois.

## Indices

1. Pensez au retour arrière, sans arrivée : visiter un sommet, c’est
   le noter, puis visiter ses voisins.
2. La liste `ordre` indique déjà quels sommets ont été visités. Sans
   ce test, les appels iraient sans fin d’un voisin à l’autre.
3. Testez chaque voisin juste avant son appel, car l’appel précédent a
   pu le visiter. Ne mettez pas de `return` dans la boucle : les
   autres voisins seraient oubliés.
4. Dans la boucle, à la place de `ordre.append(voisin)` :
   ```
   if voisin not in ordre:
   ```
   Sous ce test, appelez `visiter` sur `voisin`.
"""

from dedale import graphs, marked

GRAPHES = graphs(
    {
        "A": ["B", "C"],
        "B": ["A", "D", "E"],
        "C": ["A", "E", "F"],
        "D": ["B", "G"],
        "E": ["B", "C", "H"],
        "F": ["C"],
        "G": ["D"],
        "H": ["E"],
    },
    ends=["A"],
    positions={
        "A": (0, 2.8), "B": (3, 0.8), "C": (3, 4.8),
        "D": (6.2, 0), "E": (6.2, 2.8), "F": (6.2, 5.6),
        "G": (9.4, 1.4), "H": (9.4, 4.2),
    },
    goal=False,
)


@marked(GRAPHES, compare="dfs", alias="depth_first")
def parcours_profondeur(graphe, depart):
    ordre = []

    def visiter(sommet):
        ordre.append(sommet)
        for voisin in graphe[sommet]:
            ### BEGIN SOLUTION
            if voisin not in ordre:
                visiter(voisin)
            ### STARTER
            # # À modifier : poursuivez le parcours depuis voisin.
            # ordre.append(voisin)
            ### END SOLUTION

    visiter(depart)
    return ordre
