"""The graphs that a program is tried on: every tiny one, then seeded larger ones."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations, product
from typing import Any

from dedale.marking.mazes import Sizes
from dedale.worlds.graph import Graph
from dedale.worlds.letters import lettered
from dedale.worlds.maze.generators.dice import Dice

TINY_VERTICES = {False: 4, True: 3}  # by whether they are directed
LARGER = ((4, 6, 300), (6, 10, 200), (10, 26, 100))  # vertices, and how many graphs of them
Edge = tuple[str, str, int | None]


@cache
def tiny_graphs(directed: bool, weighted: bool, most: int = 0) -> list[Graph]:
    """Smallest first. They have no goal yet, and a start at each vertex in turn."""
    dice = Dice(1)
    graphs: list[Graph] = []
    for count in range(1, (most or TINY_VERTICES[directed]) + 1):
        names = [lettered(number) for number in range(count)]
        pairs = list((permutations if directed else combinations)(names, 2))
        for kept in sorted(product((0, 1), repeat=len(pairs)), key=sum):
            graph = graph_of(
                names,
                [p for p, keep in zip(pairs, kept, strict=True) if keep],
                directed,
                weighted,
                dice,
            )
            graphs += (graph.with_ends(start, goal) for start, goal in product(names, names))
    return graphs


def larger_graphs(directed: bool, weighted: bool) -> Iterator[Graph]:
    yield from seeded_graphs(directed, weighted)


@cache
def seeded_graphs(directed: bool, weighted: bool, sizes: Sizes = LARGER) -> list[Graph]:
    """A tree, with more edges or with fewer."""
    dice, graphs = Dice(1), []
    for low, high, count in sizes:
        for number in range(count):
            names = [lettered(n) for n in range(low + dice.below(high - low + 1))]
            order = shuffled(names, dice)
            pairs = [(order[dice.below(n)], order[n]) for n in range(1, len(order))]
            others = shuffled([p for p in combinations(order, 2) if p not in pairs], dice)
            extra = others[: (0, 1 + dice.below(3), len(names), 0)[number % 4]]
            extra = [pair[::-1] if dice.random() < 0.5 else pair for pair in extra]
            pairs = shuffled(pairs, dice)[number % 8 >= 5 :] + extra
            start = order[0] if directed else order[dice.below(len(order))]
            graph = graph_of(names, pairs, directed, weighted, dice)
            graphs.append(graph.with_ends(start, order[dice.below(len(order))]))
    return graphs


def shuffled(items: Sequence[Any], dice: Dice) -> list[Any]:
    return sorted(items, key=lambda _: dice.random())


def graph_of(
    names: list[str], pairs: Sequence[tuple[str, ...]], directed: bool, weighted: bool, dice: Dice
) -> Graph:
    edges = [
        (vertex, other, 1 + dice.below(9) if weighted else None)
        for vertex, other in shuffled(pairs, dice)
    ]
    ways_back = [] if directed else [(other, vertex, weight) for vertex, other, weight in edges]
    return Graph.from_arcs(names, shuffled(edges + ways_back, dice), directed)


def simpler(graph: Graph) -> Iterator[Graph]:
    """The graph less a vertex, then less an edge. Neighbours keep their order."""
    names = graph.vertices
    arcs = [
        (name, names[near], weight if graph.weights else None)
        for index, name in enumerate(names)
        for near, weight in graph.arcs(index)
    ]
    for gone in (name for name in names if name not in (graph.start, graph.goal)):
        yield rebuilt(
            graph, [n for n in names if n != gone], [a for a in arcs if gone not in a[:2]]
        )
    for vertex, other, _ in arcs:
        dropped = {(vertex, other)} if graph.directed else {(vertex, other), (other, vertex)}
        yield rebuilt(graph, list(names), [arc for arc in arcs if arc[:2] not in dropped])


def rebuilt(graph: Graph, names: list[str], arcs: list[Any]) -> Graph:
    return Graph.from_arcs(names, arcs, graph.directed).with_ends(graph.start, graph.goal)
