# La calculatrice à deux touches
#
# L’une ajoute 3, l’autre double. Comme pour les
# cruches, un parcours en largeur des états
# minimise le nombre de coups.


def moins_de_coups(depart, but):
    file = [depart]
    coups = {depart: 0}
    while file:
        nombre = file.pop(0)
        if nombre == but:
            return coups[nombre]
        for resultat in [nombre + 3, nombre * 2]:
            if resultat <= but and resultat not in coups:
                coups[resultat] = coups[nombre] + 1
                file.append(resultat)
    return None


print(moins_de_coups(1, 22))
