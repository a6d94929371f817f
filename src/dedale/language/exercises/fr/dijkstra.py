"""# L’algorithme de Dijkstra

Les arêtes ont maintenant un poids positif : le dictionnaire
`graphe[sommet]` associe à chaque voisin le poids de l’arête qui y
mène. `heappop` retire de la file le couple `(cout, sommet)` de plus
petit coût. Ce programme ne fait que compter les arêtes : modifiez-le
pour qu’il renvoie un chemin de coût minimal.

## Indices

1. Atteindre `sommet` coûte `cout`. Combien coûte le trajet jusqu’à
   `voisin` en passant par `sommet` ?
2. Avec `total = cout + poids`, exécutez le programme et suivez B. On
   l’atteint d’abord depuis A, pour un coût de 7. Combien coûte-t-il
   en passant par C ?
3. Le premier chemin trouvé vers un sommet n’est pas toujours le moins
   cher. Il faut aussi retenir le nouveau quand `total` est
   strictement inférieur à `minimum[voisin]`.
4. Le test comporte deux conditions :
   ```
   if voisin not in minimum or ...:
   ```
   La seconde compare `total` à `minimum[voisin]`, avec `<`.
"""

from heapq import heappop, heappush

from dedale import graphs, marked

GRAPHES = graphs(
    {
        "A": {"B": 7, "C": 2},
        "B": {"A": 7, "C": 3, "D": 2},
        "C": {"A": 2, "B": 3, "E": 8},
        "D": {"B": 2, "E": 1, "F": 6},
        "E": {"C": 8, "D": 1, "F": 3},
        "F": {"D": 6, "E": 3},
    },
    ends=["A", "F"],
    positions={
        "A": (0, 2.4), "B": (3.2, 0), "C": (3.2, 4.8),
        "D": (7.4, 0), "E": (7.4, 4.8), "F": (10.6, 2.4),
    },
    weights=True,
)


@marked(GRAPHES, compare="cheapest")
def dijkstra(graphe, depart, arrivee):
    file = [(0, depart)]
    minimum = {depart: 0}  # le plus petit coût connu
    chemin = {depart: [depart]}  # un chemin qui a ce coût
    while file:
        cout, sommet = heappop(file)
        if cout > minimum[sommet]:
            continue  # on a trouvé mieux entre-temps
        if sommet == arrivee:
            return chemin[sommet]
        for voisin, poids in graphe[sommet].items():
            ### BEGIN SOLUTION
            total = cout + poids
            ### STARTER
            # total = cout + 1  # À modifier : et le poids ?
            ### END SOLUTION
            ### BEGIN SOLUTION
            if voisin not in minimum or total < minimum[voisin]:
            ### STARTER
            # # À compléter : et si l’on vient de trouver mieux ?
            # if voisin not in minimum:
            ### END SOLUTION
                minimum[voisin] = total
                chemin[voisin] = chemin[sommet] + [voisin]
                heappush(file, (total, voisin))
    return None
