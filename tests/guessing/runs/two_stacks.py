ROADS = {
    "A": ["B", "C"],
    "B": ["A", "D", "E"],
    "C": ["A", "E"],
    "D": ["B", "F"],
    "E": ["B", "C", "F"],
    "F": ["D", "E"],
}


class File:
    def __init__(self):
        self.entree, self.sortie = [], []

    def enfiler(self, x):
        self.entree.append(x)

    def defiler(self):
        if not self.sortie:
            while self.entree:
                self.sortie.append(self.entree.pop())
        return self.sortie.pop()


f, vus = File(), {"D"}
f.enfiler("D")
while f.entree or f.sortie:
    s = f.defiler()
    print(s)
    for v in ROADS[s]:
        if v not in vus:
            vus.add(v)
            f.enfiler(v)
