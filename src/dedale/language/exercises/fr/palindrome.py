"""# Les palindromes

Un palindrome se lit de la même façon dans les deux sens, comme
« kayak » ou « elle ». Écrivez la fonction récursive `est_palindrome`,
qui renvoie `True` si `mot` en est un, et `False` sinon. Le mot vide
est un palindrome.

## Indices

1. Comparez la première lettre, `mot[0]`, à la dernière, `mot[-1]`. Si
   elles diffèrent, vous pouvez déjà conclure.
2. Sinon, tout dépend de ce qui se trouve entre les deux, c’est-à-dire
   de `mot[1:-1]`. Pensez à renvoyer le résultat de l’appel récursif.
3. Le mot perd deux lettres à chaque appel : à la fin, il en reste une
   ou aucune. Le cas de base doit prévoir ces deux situations.
"""

from dedale import marked

MOTS = [
    "", "a", "aa", "ab", "aba", "abb", "aab", "abba", "abca", "abab",
    "radar", "rater", "abcdba", "abccba", "abcdcba", "abcdeba",
]
CAS = [(mot,) for mot in MOTS]


@marked(CAS, calls="est_palindrome", alias="is_palindrome")
def est_palindrome(mot):
    if len(mot) <= 1:
        return True
    if mot[0] != mot[-1]:
        return False
    return est_palindrome(mot[1:-1])


print(est_palindrome("selles"))
