"""# Monter un escalier

On monte un escalier de `n` marches par une ou deux marches à la fois.
Écrivez la fonction récursive `montees`, qui renvoie le nombre de
façons d’y arriver.

## Indices

1. De combien de façons peut-on monter zéro marche ? Et une seule ?
2. Le dernier pas franchit une marche, ou bien deux.
"""

from dedale import marked


def cas(hasard, taille):
    return (taille + hasard.randint(0, 5),)


@marked(cas, points=2, calls="montees")
def montees(n):
    ### BEGIN SOLUTION
    if n <= 1:
        return 1
    return montees(n - 1) + montees(n - 2)
    ### END SOLUTION


assert montees(3) == 3
