class Arbre:
    def __init__(self, nom, g=None, d=None):
        self.nom, self.g, self.d = nom, g, d


def taille(a):
    if a is None:
        return 0
    print(a.nom)
    return 1 + taille(a.g) + taille(a.d)


taille(Arbre("r", Arbre("a", None, Arbre("b")), Arbre("c", Arbre("d"))))
