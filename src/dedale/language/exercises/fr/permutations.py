"""# Les permutations

Une permutation d’une liste en range les éléments dans un certain
ordre. `permutations` doit renvoyer toutes celles de `valeurs`, une
liste non vide et sans doublon, sous forme d’une liste de listes dont
l’ordre est libre. Complétez la fonction récursive `prolonger`, qui
ajoute à `trouvees` toutes celles qui commencent par `debut`.

## Indices

1. Le retour arrière se fait en trois temps : faire un choix, explorer
   tout ce qui en découle, puis l’annuler.
2. Pour chaque valeur absente de `debut` : ajoutez-la, appelez
   `prolonger`, puis retirez-la avec `debut.pop()`.
3. Une fois complète, la liste `debut` continue de changer. C’est donc
   une copie qu’il faut ajouter à `trouvees` : `list(debut)`.
"""

from dedale import marked

LISTES = [[1], [1, 2], [2, 1], [1, 2, 3], [7, 0, 4], ["a", "b", "c"], [1, 2, 3, 4], [5, 3, 1, 2, 4]]
CAS = [(valeurs,) for valeurs in LISTES]


@marked(CAS, compare="any order", calls="permutations")
def permutations(valeurs):
    trouvees = []

    def prolonger(debut):
        if len(debut) == len(valeurs):
            ### BEGIN SOLUTION
            trouvees.append(list(debut))
            ### STARTER
            # pass  # À modifier : gardez cette permutation.
            ### END SOLUTION
        for valeur in valeurs:
            ### BEGIN SOLUTION
            if valeur not in debut:
                debut.append(valeur)
                prolonger(debut)
                debut.pop()
            ### STARTER
            # pass  # À modifier : choisir, explorer, annuler.
            ### END SOLUTION

    prolonger([])
    return trouvees


print(permutations([1, 2, 3]))
