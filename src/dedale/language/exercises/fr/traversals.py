"""# Trois parcours d’un arbre

`prefixe` renvoie les valeurs d’un arbre dans l’ordre préfixe : la
racine, le sous-arbre gauche, puis le droit. Sur ce modèle, écrivez
`infixe`, où la racine vient entre les deux sous-arbres, et `suffixe`,
où elle vient après eux. Le sous-arbre gauche passe toujours avant le
droit.

## Indices

1. Les trois parcours ont le même cas de base : l’arbre vide donne la
   liste vide.
2. Dans `prefixe`, `+` concatène trois listes. Laquelle doit changer
   de place ?
3. Les sous-arbres se parcourent dans le même ordre que l’arbre
   entier : `infixe` appelle `infixe`, et non `prefixe`. Elle doit
   donner ici D, B, E, A, C.
"""

from dedale import marked, trees


def prefixe(arbre):
    if arbre is None:
        return []
    gauche, valeur, droit = arbre
    return [valeur] + prefixe(gauche) + prefixe(droit)


@marked(trees(), alias="inorder")
def infixe(arbre):
    if arbre is None:
        return []
    gauche, valeur, droit = arbre
    return infixe(gauche) + [valeur] + infixe(droit)


@marked(trees(), alias="postorder")
def suffixe(arbre):
    if arbre is None:
        return []
    gauche, valeur, droit = arbre
    return suffixe(gauche) + suffixe(droit) + [valeur]


b = ((None, "D", None), "B", (None, "E", None))
a = (b, "A", (None, "C", None))
print(infixe(a))
print(suffixe(a))
