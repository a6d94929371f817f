from structures import Pile


def existe(grille, depart, arrivee):
    pile = Pile()
    pile.empiler(depart)
    while pile.sommet is not None:
        i, j = pile.depiler()
        if (i, j) == arrivee:
            return True
        grille[i][j] = "."
        for a, b in [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]:
            if 0 <= a < len(grille) and 0 <= b < len(grille[0]) and grille[a][b] == 0:
                pile.empiler((a, b))
    return False
