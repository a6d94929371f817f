"""# Mon programme"""

from dedale import marked, mazes


# Exécuter montre ce parcours. Vérifier le met à l’épreuve.
@marked(mazes(), compare="path", given=True, alias="solve")
def resoudre(grille, depart, arrivee):
    file = [depart]
    parent = {depart: None}
    while file:
        case = file.pop(0)
        if case == arrivee:
            return chemin_vers(arrivee, parent)
        for voisine in voisines(grille, case):
            if voisine not in parent:
                parent[voisine] = case
                file.append(voisine)
    return None


def voisines(grille, case):
    l, c = case
    libres = []
    for i, j in [(l, c + 1), (l + 1, c), (l, c - 1), (l - 1, c)]:
        if 0 <= i < len(grille) and 0 <= j < len(grille[0]):
            if grille[i][j] != 1:
                libres.append((i, j))
    return libres


def chemin_vers(case, parent):
    chemin = []
    while case is not None:
        chemin.insert(0, case)
        case = parent[case]
    return chemin
