"""# Les deux cruches

Deux cruches ont pour capacités `grande` et `petite`, en litres, et
l’état `(a, b)` indique leur contenu. En un coup, on remplit une
cruche, on la vide ou on la verse dans l’autre : `suivants` donne les
états ainsi obtenus. Complétez `cruches` pour qu’elle renvoie une plus
courte liste d’états menant de `(0, 0)` à un état où une cruche
contient `voulu` litres, ou `None` si c’est impossible.

## Indices

1. C’est un graphe, même s’il n’est dessiné nulle part : les états en
   sont les sommets, et `suivants` donne leurs voisins.
2. Pour jouer le moins de coups possible, faites un parcours en
   largeur : défilez l’état le plus ancien, avec `file.pop(0)`.
3. `chemin[etat]` est la liste des états qui mènent à `etat`. Si
   `voulu in etat`, c’est la réponse.
4. Pour chaque état `voisin` obtenu en un coup :
   ```
   if voisin not in chemin:
       chemin[voisin] = chemin[etat] + [voisin]
   ```
   Sous le même test, enfilez `voisin`.
"""

from dedale import marked

CAPACITES = [(2, 1), (3, 2), (4, 2), (4, 3), (5, 2), (5, 3), (6, 4), (7, 3), (8, 5), (9, 4)]
CAS = [(grande, petite, voulu) for grande, petite in CAPACITES for voulu in range(1, grande + 1)]


def est_optimale(arguments, etats, attendus):
    grande, petite, voulu = arguments
    if etats is None:
        assert attendus is None, "Votre fonction ne trouve pas de solution, or il y en a une."
        return True
    etats = [tuple(etat) for etat in etats]
    assert etats[:1] == [(0, 0)], "La liste doit commencer par (0, 0), les deux cruches vides."
    for i in range(1, len(etats)):
        avant, apres = etats[i - 1], etats[i]
        assert apres in suivants(avant, grande, petite), f"Aucun coup ne va de {avant} à {apres}."
    assert voulu in etats[-1], f"Dans le dernier état, aucune cruche ne contient {voulu} L."
    assert len(etats) == len(attendus), (
        f"Vous jouez {len(etats) - 1} coups, or on peut y arriver en {len(attendus) - 1}."
    )
    return True


@marked(CAS, compare=est_optimale, alias="jugs")
def cruches(grande, petite, voulu):
    file = [(0, 0)]
    chemin = {(0, 0): [(0, 0)]}
    ### BEGIN SOLUTION
    while file:
        etat = file.pop(0)
        if voulu in etat:
            return chemin[etat]
        for voisin in suivants(etat, grande, petite):
            if voisin not in chemin:
                chemin[voisin] = chemin[etat] + [voisin]
                file.append(voisin)
    ### STARTER
    # # À modifier : parcourez les états, de proche en proche.
    ### END SOLUTION
    return None


def suivants(etat, grande, petite):
    a, b = etat
    vers_petite = min(a, petite - b)  # ce qu’on peut verser
    vers_grande = min(b, grande - a)
    return [(grande, b), (a, petite), (0, b), (a, 0),
            (a - vers_petite, b + vers_petite),
            (a + vers_grande, b - vers_grande)]


print(cruches(5, 3, 4))
