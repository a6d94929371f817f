"""# Chercher dans un ABR

Dans un arbre binaire de recherche (ABR), chaque nœud n’a que des
valeurs plus petites dans son sous-arbre gauche, et plus grandes dans
le droit. Complétez `recherche` pour qu’elle renvoie `True` si `cle`
figure dans l’arbre, et `False` sinon. Il suffit de descendre le long
d’une seule branche.

## Indices

1. Il y a deux cas de base : l’arbre est vide, ou sa racine porte
   `cle`.
2. Si `cle < valeur`, un seul sous-arbre peut la contenir. Lequel ?
3. Il faut renvoyer le résultat de l’appel récursif :
   ```
   if cle < valeur:
       return recherche(gauche, cle)
   ```
   Traitez ensuite l’autre côté.
"""

from dedale import marked, trees


def cas(hasard, taille):
    (arbre,) = trees(search=True)(hasard, taille)
    return arbre, hasard.randint(1, 3 * taille + 1)


@marked(cas, alias="contains")
def recherche(arbre, cle):
    if arbre is None:
        return False
    gauche, valeur, droit = arbre
    ### BEGIN SOLUTION
    if cle == valeur:
        return True
    if cle < valeur:
        return recherche(gauche, cle)
    return recherche(droit, cle)
    ### STARTER
    # return cle == valeur  # À modifier : cherchez plus bas.
    ### END SOLUTION


petits = ((None, 1, None), 3, ((None, 4, None), 6, None))
grands = ((None, 9, None), 12, (None, 15, None))
print(recherche((petits, 8, grands), 4))
