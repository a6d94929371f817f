def distance(laby, entree, sortie):
    hauteur, largeur = len(laby), len(laby[0])
    dist = [[-1] * largeur for _ in range(hauteur)]
    dist[entree[0]][entree[1]] = 0
    attente = [list(entree)]
    while attente:
        i, j = attente.pop(0)
        for a, b in ((i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)):
            if 0 <= a < hauteur and 0 <= b < largeur and laby[a][b] == 0:
                ligne = dist[a]
                if ligne[b] == -1:
                    ligne[b] = dist[i][j] + 1
                    attente.append([a, b])
    return dist[sortie[0]][sortie[1]]
