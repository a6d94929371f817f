# Un cycle dans un graphe orienté
#
# Un arc referme un cycle s’il ramène à un
# sommet du chemin en cours. Supprimez l’arc de
# F vers C, puis relancez.

graphe = {
    "A": ["B", "C"],
    "B": ["D"],
    "C": ["E"],
    "D": [],
    "E": ["F"],
    "F": ["C"],
}


def chercher(sommet, chemin):
    if sommet in chemin:
        return chemin[chemin.index(sommet):] + [sommet]
    for voisin in graphe[sommet]:
        cycle = chercher(voisin, chemin + [sommet])
        if cycle is not None:
            return cycle
    return None


print(chercher("A", []))
