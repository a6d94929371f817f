# Counting components
#
# The vertices are computers, and the edges are
# cables. Each new search discovers one more
# separate network.

graph = {
    "A": ["B", "C"],
    "B": ["A", "C"],
    "C": ["A", "B"],
    "D": ["E", "F"],
    "E": ["D"],
    "F": ["D"],
    "G": ["H"],
    "H": ["G"],
}
discovered = set()
networks = 0
for start in graph:
    if start not in discovered:
        networks += 1
        discovered.add(start)
        queue = [start]
        while queue:
            vertex = queue.pop(0)
            for near in graph[vertex]:
                if near not in discovered:
                    discovered.add(near)
                    queue.append(near)
print(networks, "networks")
