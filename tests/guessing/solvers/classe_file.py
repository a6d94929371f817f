class File:
    def __init__(self):
        self.elements = []

    def est_vide(self):
        return len(self.elements) == 0

    def enfiler(self, x):
        self.elements.append(x)

    def defiler(self):
        return self.elements.pop(0)


def est_libre(grille, i, j):
    return 0 <= i < len(grille) and 0 <= j < len(grille[0]) and grille[i][j] == 0


def parcours(grille, depart, arrivee):
    f = File()
    f.enfiler((depart[0], depart[1], 0))
    vus = [depart]
    while not f.est_vide():
        i, j, pas = f.defiler()
        print("on visite", i, j)
        if (i, j) == arrivee:
            return pas
        for a, b in [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]:
            if est_libre(grille, a, b) and (a, b) not in vus:
                vus.append((a, b))
                f.enfiler((a, b, pas + 1))
    return None
