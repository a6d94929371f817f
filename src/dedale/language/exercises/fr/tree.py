"""# Les feuilles d’un arbre

L’arbre vide est `None`. Une feuille est un nœud dont les deux
sous-arbres sont vides. Écrivez `feuilles`, qui renvoie le nombre de
feuilles d’un arbre.

## Indices

1. Quels sont les deux cas qui se passent d’appel récursif ?
"""

from dedale import marked, trees


class Noeud:
    def __init__(self, gauche, valeur, droit):
        self.gauche = gauche
        self.valeur = valeur
        self.droit = droit


def noeuds(arbre):
    if arbre is None:
        return None
    gauche, valeur, droit = arbre
    return Noeud(noeuds(gauche), valeur, noeuds(droit))


@marked(trees(), build=lambda arbre: (noeuds(arbre),))
def feuilles(arbre):
    if arbre is None:
        return 0
    if arbre.gauche is None and arbre.droit is None:  # SOLUTION
        return 1
    return feuilles(arbre.gauche) + feuilles(arbre.droit)  # SOLUTION


assert feuilles(Noeud(Noeud(None, 2, None), 1, None)) == 1
