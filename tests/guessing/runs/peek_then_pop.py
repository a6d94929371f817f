ROADS = {
    "A": ["B", "C"],
    "B": ["A", "D", "E"],
    "C": ["A", "E"],
    "D": ["B", "F"],
    "E": ["B", "C", "F"],
    "F": ["D", "E"],
}

file, vus = ["F"], ["F"]
while file:
    sommet = file[0]
    print(sommet)
    file += [v for v in ROADS[sommet] if v not in vus]
    vus += ROADS[sommet]
    del file[0]
