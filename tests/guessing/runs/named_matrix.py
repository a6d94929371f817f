from collections import defaultdict


class Graphe:
    def __init__(self, noms):
        self.__noms = noms
        self.__m = [[False] * len(noms) for _ in noms]

    def relier(self, a, b):
        i, j = self.__noms.index(a), self.__noms.index(b)
        self.__m[i][j] = self.__m[j][i] = True

    def voisins(self, a):
        return [n for n, x in zip(self.__noms, self.__m[self.__noms.index(a)]) if x]


g = Graphe(list("pqrst"))
for arete in ("pq", "pr", "qs", "rt"):
    g.relier(*arete)
pile, vu = ["p"], defaultdict(bool)
while pile:
    s = pile.pop()
    print(s)
    vu[s] = True
    pile = pile + [v for v in g.voisins(s) if not vu[v]]
