"""# Parcours en largeur d’un graphe

Un graphe est donné par un dictionnaire : `graphe[sommet]` est la
liste des voisins de `sommet`. Complétez `parcours_largeur` pour
qu’elle renvoie les sommets accessibles depuis `depart`, dans l’ordre
d’un parcours en largeur. Chacun ne doit y figurer qu’une fois.

## Indices

1. Exécutez le programme et observez la file. Pourquoi est-elle vide
   au bout d’un seul tour ?
2. Pour que ses voisins soient examinés à leur tour, un sommet doit
   être enfilé. Les sommets sont défilés dans l’ordre où ils ont été
   découverts.
3. Un sommet peut être le voisin de plusieurs autres, mais on ne le
   découvre qu’une fois. La liste `ordre` indique si c’est déjà fait.
4. Dans la boucle `for` :
   ```
   if voisin not in ordre:
   ```
   Sous ce test, ajoutez `voisin` à la fois à `ordre` et à la file.
"""

from dedale import graphs, marked

GRAPHES = graphs(
    {
        "A": ["B", "C"],
        "B": ["A", "D", "E"],
        "C": ["A", "E", "F"],
        "D": ["B", "G"],
        "E": ["B", "C", "G"],
        "F": ["C", "H"],
        "G": ["D", "E"],
        "H": ["F"],
    },
    ends=["A"],
    positions={
        "A": (0, 2.8), "B": (3, 0.8), "C": (3, 4.8),
        "D": (6.2, 0), "E": (6.2, 2.8), "F": (6.2, 5.6),
        "G": (9.4, 1.4), "H": (9.4, 4.2),
    },
    goal=False,
)


@marked(GRAPHES, compare="bfs", alias="breadth_first")
def parcours_largeur(graphe, depart):
    ordre = [depart]  # les sommets déjà découverts
    file = [depart]
    while file:
        sommet = file.pop(0)
        for voisin in graphe[sommet]:
            ### BEGIN SOLUTION
            if voisin not in ordre:
                file.append(voisin)
                ordre.append(voisin)
            ### STARTER
            # # À compléter : visitez aussi leurs voisins.
            # ordre.append(voisin)
            ### END SOLUTION
    return ordre
