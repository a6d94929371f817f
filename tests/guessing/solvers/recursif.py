vues = set()


def chercher(grille, case, but, chemin=[]):
    vues.add(case)
    chemin.append(case)
    if case == but:
        return chemin
    for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        i, j = case[0] + di, case[1] + dj
        if i in range(len(grille)) and j in range(len(grille[0])):
            if grille[i][j] == 0 and (i, j) not in vues and chercher(grille, (i, j), but):
                return chemin
    chemin.pop()
    return False


essai = chercher([[0, 0], [0, 0]], (0, 0), (1, 1))
print(essai)
