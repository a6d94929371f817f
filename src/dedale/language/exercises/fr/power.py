"""# Une fonction récursive

Une fonction récursive s’appelle elle-même sur un problème plus petit,
jusqu’à un cas de base, qui se résout sans appel. Remplacez chaque
`...` pour que `puissance` renvoie `x` à la puissance `n`, où `n` est
un entier naturel. N’utilisez ni boucle ni `**`.

## Indices

1. Connaissant `puissance(2, 4)`, comment obtenir `puissance(2, 5)` ?
2. À chaque appel, `n` diminue de 1 : le cas de base est donc
   `n == 0`. Tout nombre à la puissance 0 vaut 1.
3. La dernière ligne renvoie le produit de `x` par
   `puissance(x, n - 1)`. Exécutez, et regardez les résultats remonter
   d’appel en appel.
"""

from dedale import marked

CAS = [(x, n) for x in (2, 3, 5, 10) for n in range(9)]


@marked(CAS, calls="puissance", alias="power")
def puissance(x, n):
    if n == 0:
        return 1  # SOLUTION
    return x * puissance(x, n - 1)  # SOLUTION


print(puissance(2, 5))
