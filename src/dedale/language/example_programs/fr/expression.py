# Parcourir une expression
#
# Cet arbre représente (1 + 2) * (3 + 4). On
# l’évalue dans l’ordre suffixe : les deux
# sous-arbres, puis leur racine.


class Noeud:
    def __init__(self, valeur, gauche, droit):
        self.valeur = valeur
        self.gauche = gauche
        self.droit = droit


def calcul(arbre):
    if arbre.gauche is None:
        return arbre.valeur
    a = calcul(arbre.gauche)
    b = calcul(arbre.droit)
    if arbre.valeur == "+":
        return a + b
    return a * b


def feuille(nombre):
    return Noeud(nombre, None, None)


somme1 = Noeud("+", feuille(1), feuille(2))
somme2 = Noeud("+", feuille(3), feuille(4))
print(calcul(Noeud("*", somme1, somme2)))
