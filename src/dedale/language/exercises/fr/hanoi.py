"""# Les tours de Hanoï

Une tour de `n` disques, un au moins, doit passer de la tige `depart`
à la tige `arrivee`, en s’aidant de la tige `relais`. On déplace un
seul disque à la fois, sans jamais le poser sur un plus petit.
Complétez `hanoi` pour qu’elle renvoie la plus courte liste de coups,
où `("A", "C")` porte sur C le disque du haut de A.

## Indices

1. Pour que le grand disque puisse rejoindre `arrivee`, où doivent se
   trouver tous les autres ?
2. Procédez en trois temps : amenez `n - 1` disques sur `relais`,
   déplacez le grand, puis ramenez les autres dessus. Le premier et le
   dernier temps sont le même problème, en plus petit.
3. Les tiges changent de rôle d’un appel à l’autre. Premier temps :
   ```
   avant = hanoi(n - 1, depart, arrivee, relais)
   ```
   Au dernier, d’où partent les disques, et quelle tige est libre ?
"""

from dedale import marked

CAS = [(n, *tiges) for n in range(1, 7) for tiges in ("ABC", "BCA")]


def respecte_les_regles(arguments, coups, attendus):
    n, depart, relais, arrivee = arguments
    tiges = {depart: list(range(n, 0, -1)), relais: [], arrivee: []}
    for rang, (origine, but) in enumerate(coups, 1):
        assert tiges[origine], f"Le coup {rang} part de la tige {origine}, qui est alors vide."
        disque = tiges[origine].pop()
        permis = all(disque < autre for autre in tiges[but])
        assert permis, f"Le coup {rang}, de {origine} vers {but}, pose un disque sur un plus petit."
        tiges[but].append(disque)
    assert len(tiges[arrivee]) == n, f"À la fin, la tour n’est pas entière sur la tige {arrivee}."
    assert len(coups) == len(attendus), "La tour est bien déplacée, mais avec trop de coups."
    return True


@marked(CAS, compare=respecte_les_regles)
def hanoi(n, depart, relais, arrivee):
    if n == 1:
        return [(depart, arrivee)]
    ### BEGIN SOLUTION
    avant = hanoi(n - 1, depart, arrivee, relais)
    apres = hanoi(n - 1, relais, depart, arrivee)
    ### STARTER
    # avant = []  # À modifier : dégagez le grand disque.
    # apres = []  # À modifier : ramenez les autres dessus.
    ### END SOLUTION
    return avant + [(depart, arrivee)] + apres


print(hanoi(3, "A", "B", "C"))
