ROADS = {1: [2, 3], 2: [1, 4], 3: [1, 5], 4: [2, 6], 5: [3, 6], 6: [4, 5]}


def distances(graphe, source):
    dist, courant, suivant = {source: 0}, {source}, set()
    while courant:
        s = courant.pop()
        print(s)
        for v in graphe[s]:
            if v not in dist:
                suivant.add(v)
                dist[v] = dist[s] + 1
        if not courant:
            courant, suivant = suivant, set()


distances(ROADS, 1)
