# La taille d’un arbre
#
# Comme la hauteur, la taille d’un arbre se
# déduit de celles de ses deux sous-arbres.


class Noeud:
    def __init__(self, valeur, gauche=None, droit=None):
        self.valeur = valeur
        self.gauche = gauche
        self.droit = droit


def taille(arbre):
    if arbre is None:
        return 0
    return 1 + taille(arbre.gauche) + taille(arbre.droit)


b = Noeud("B", Noeud("D"), Noeud("E"))
a = Noeud("A", b, Noeud("C"))
print(taille(a))
