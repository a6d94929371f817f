# Compter les composantes
#
# Les sommets sont des ordinateurs, et les
# arêtes des câbles. Chaque nouveau parcours
# découvre un réseau de plus.

graphe = {
    "A": ["B", "C"],
    "B": ["A", "C"],
    "C": ["A", "B"],
    "D": ["E", "F"],
    "E": ["D"],
    "F": ["D"],
    "G": ["H"],
    "H": ["G"],
}
decouverts = set()
reseaux = 0
for depart in graphe:
    if depart not in decouverts:
        reseaux += 1
        decouverts.add(depart)
        file = [depart]
        while file:
            sommet = file.pop(0)
            for voisin in graphe[sommet]:
                if voisin not in decouverts:
                    decouverts.add(voisin)
                    file.append(voisin)
print(reseaux, "réseaux")
