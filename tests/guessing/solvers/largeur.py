def voisines(grille, case):
    i, j = case
    resultat = []
    for a, b in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]:
        if 0 <= a < len(grille) and 0 <= b < len(grille[0]) and grille[a][b] == 0:
            resultat.append((a, b))
    return resultat


def résoudre(grille, départ, arrivée):
    file = [départ]
    père = {départ: None}
    while file != []:
        case = file.pop(0)
        if case == arrivée:
            chemin = []
            while case is not None:
                chemin = [case] + chemin
                case = père[case]
            return chemin
        for v in voisines(grille, case):
            if v not in père:
                père[v] = case
                file.append(v)
    return None


print("Bienvenue")
taille = int(input("Taille ? "))
print(résoudre([[0] * taille] * taille, (0, 0), (1, 1)))
