"""# Les sommets accessibles

Écrivez `accessibles`, qui renvoie les sommets accessibles depuis
`depart`, dans l’ordre que vous voulez. Servez-vous des méthodes de la
classe `Graphe`.

## Indices

1. Gardez dans une liste les sommets qui restent à visiter.
2. Un sommet n’entre qu’une fois dans cette liste.
"""

from dedale import graphs, marked


class Graphe:
    def __init__(self):
        self.adj = {}

    def ajouter_sommet(self, sommet):
        self.adj.setdefault(sommet, [])

    def ajouter_arc(self, sommet, autre):
        self.adj[sommet].append(autre)

    def voisins(self, sommet):
        return self.adj[sommet]


def en_graphe(listes, depart):
    graphe = Graphe()
    for sommet in listes:
        graphe.ajouter_sommet(sommet)
        for autre in listes[sommet]:
            graphe.ajouter_arc(sommet, autre)
    return graphe, depart


@marked(graphs(goal=False), build=en_graphe, compare="any order")
def accessibles(graphe, depart):
    trouves = [depart]
    en_attente = [depart]
    while en_attente:
        for voisin in graphe.voisins(en_attente.pop()):
            if voisin not in trouves:
                trouves.append(voisin)
                en_attente.append(voisin)
    return trouves
