ROADS = {
    "A": ["B", "C"],
    "B": ["A", "D", "E"],
    "C": ["A", "E"],
    "D": ["B", "F"],
    "E": ["B", "C", "F"],
    "F": ["D", "E"],
}

pile = []
for letter in "ABBACEECDD":
    if pile and pile[-1] == letter:
        pile.pop()
    else:
        pile.append(letter)
