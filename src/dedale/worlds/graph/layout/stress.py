"""Makes distances on the board like distances in the graph, by stochastic gradient descent.

After Zheng, Pawar and Goodman: take each pair of vertices in turn, and move the two towards their
right distance, by less and less.
"""

from statistics import median

from dedale.worlds.graph.layout.topology import Places, Topology, distances_from
from dedale.worlds.maze.generators.dice import Dice

ROUNDS = 24
LAST_STEP = 0.05  # the share of its error that an edge corrects in the last round


def least_stress(topology: Topology, given: Places, seed: int) -> Places:
    """The vertices that are given do not move."""
    dice = Dice(seed)
    pairs = wanted_distances(topology, given)
    if not pairs:
        return dict.fromkeys(topology.vertices, 0j) | given
    pairs.sort(key=lambda _: dice.random())
    shortest, longest = min(pair[2] for pair in pairs), max(pair[2] for pair in pairs)
    middle = sum(given.values()) / len(given) if given else 0
    places = {
        v: middle + longest * complex(dice.random(), dice.random()) for v in topology.vertices
    }
    places.update(given)
    step = longest**2
    decay = (LAST_STEP * shortest**2 / step) ** (1 / (ROUNDS - 1))
    for _ in range(ROUNDS):
        cut = dice.below(len(pairs))  # far quicker than a shuffle, and as good here
        pairs = pairs[cut:] + pairs[:cut][::-1]
        for vertex, other, wanted in pairs:
            apart = places[vertex] - places[other] or 0.01
            move = apart * (1 - wanted / abs(apart)) * min(1, step / (wanted * wanted)) / 2
            places[vertex] -= move
            if other not in given:
                places[other] += move
        step *= decay
    return places


def wanted_distances(topology: Topology, given: Places) -> list[tuple[int, int, float]]:
    """Each pair that can move has one. Its first vertex is never one that is given."""
    scale = scale_of(topology, given)
    return [
        (vertex, other, distance * scale)
        for vertex in topology.vertices
        if vertex not in given
        for other, distance in distances_from(topology, vertex).items()
        if other < vertex or other in given
    ]


def scale_of(topology: Topology, given: Places) -> float:
    """New edges are as long as those already drawn, if these are longer than usual."""
    ratios = [
        abs(given[vertex] - given[other]) / topology.length(vertex, other)
        for vertex, other in topology.edges
        if vertex in given and other in given
    ]
    return max(1, median(ratios or [1]))
