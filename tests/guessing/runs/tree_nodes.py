from collections import deque


class Noeud:
    def __init__(self, valeur, gauche=None, droit=None):
        self.valeur, self.gauche, self.droit = valeur, gauche, droit


racine = Noeud(8, Noeud(3, Noeud(1), Noeud(6)), Noeud(10, None, Noeud(14)))
file = deque([racine])
while file:
    noeud = file.popleft()
    print(noeud.valeur)
    file.extend(n for n in (noeud.gauche, noeud.droit) if n)
