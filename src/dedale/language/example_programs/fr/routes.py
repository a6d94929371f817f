# Tous les trajets en ville
#
# Il reste deux rues à parcourir vers l’est, et
# deux vers le nord. Chaque feuille de l’arbre
# est un trajet.


def aller(trajet):
    if len(trajet) == 4:
        print(trajet)
    if trajet.count("E") < 2:
        aller(trajet + "E")
    if trajet.count("N") < 2:
        aller(trajet + "N")


aller("")
