"""# La hauteur d’un arbre

Un arbre binaire est soit l’arbre vide, `None`, soit un triplet
`(gauche, valeur, droit)`, où `gauche` et `droit` sont ses
sous-arbres. Complétez `hauteur` pour qu’elle renvoie le nombre de
nœuds de la plus longue branche, de la racine à une feuille. L’arbre
vide a donc pour hauteur 0, et un arbre réduit à sa racine, 1.

## Indices

1. Le sous-arbre gauche est de hauteur 3, et le droit de hauteur 1.
   Quelle est la hauteur de l’arbre entier ?
2. La plus longue branche ne descend que d’un côté, celui du plus haut
   sous-arbre. `max` donne le plus grand de deux nombres.
3. Prenez le maximum de `hauteur(gauche)` et de `hauteur(droit)`, puis
   ajoutez 1 pour la racine.
"""

from dedale import marked, trees


def taille(arbre):
    return 0 if arbre is None else 1 + taille(arbre[0]) + taille(arbre[2])


def est_la_hauteur(arguments, reponse, attendue):
    assert reponse == attendue or reponse != taille(*arguments), (
        "Votre réponse est la taille de l’arbre. Ne comptez que les nœuds de la plus longue "
        "branche, qui passe par un seul des deux sous-arbres."
    )
    return reponse == attendue


@marked(trees(), compare=est_la_hauteur, alias="height")
def hauteur(arbre):
    if arbre is None:
        return 0  # SOLUTION
    gauche, valeur, droit = arbre
    return 1 + max(hauteur(gauche), hauteur(droit))  # SOLUTION


b = ((None, "D", None), "B", (None, "E", None))
a = (b, "A", (None, "C", None))
print(hauteur(a))
