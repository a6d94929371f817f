# Des tours sur un échiquier troué
#
# Comme pour les reines, il en faut une par
# ligne et par colonne. Aucune ne peut se poser
# sur un trou, noté "#".

plateau = [
    [".", ".", "#", "."],
    [".", "#", ".", "#"],
    ["#", ".", ".", "."],
    [".", "#", "#", "#"],
]


def est_libre(ligne, col):
    for i in range(ligne):
        if plateau[i][col] == "T":
            return False
    return plateau[ligne][col] == "."


def placer(ligne):
    if ligne == len(plateau):
        return True
    for col in range(len(plateau)):
        if est_libre(ligne, col):
            plateau[ligne][col] = "T"
            if placer(ligne + 1):
                return True
            plateau[ligne][col] = "."
    return False


print(placer(0))
