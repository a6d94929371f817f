# Tous les sous-ensembles
#
# Comme pour les permutations, chaque choix est
# fait, puis annulé. Ici, on choisit de prendre
# un objet ou de le laisser.

objets = ["a", "b", "c"]


def choisir(i, pris):
    if i == len(objets):
        print(pris)
    else:
        pris.append(objets[i])
        choisir(i + 1, pris)
        pris.pop()
        choisir(i + 1, pris)


choisir(0, [])
