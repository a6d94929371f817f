"""Measures the automatic layout on generated graphs: crossings, edges through vertices, time."""

import time
from itertools import combinations
from random import Random

from dedale.worlds.graph import Graph
from dedale.worlds.graph.generator import generate_graph
from dedale.worlds.graph.layout import laid_out
from dedale.worlds.graph.layout.geometry import cross, gap_to_edge
from dedale.worlds.graph.layout.topology import topology_of

SEEDS = 5


def planar(vertices: int, seed: int) -> Graph:
    """It can be drawn with no crossing, but its positions are dropped."""
    return generate_graph(vertices, seed, weighted=True).with_positions({})


def long_named(vertices: int, seed: int) -> Graph:
    adjacency = planar(vertices, seed).to_dict()
    return Graph.from_dict(
        {f"Station {v}": [f"Station {near}" for near in listed] for v, listed in adjacency.items()}
    )


def tree(vertices: int, seed: int) -> Graph:
    random = Random(seed)
    arcs = [(random.randrange(child), child, None) for child in range(1, vertices)]
    return Graph.from_arcs(range(vertices), arcs, directed=False)


def at_random(vertices: int, edges: int, seed: int) -> Graph:
    pairs = Random(seed).sample(list(combinations(range(vertices), 2)), edges)
    return Graph.from_arcs(range(vertices), [(*pair, None) for pair in pairs], directed=False)


def faults(graph: Graph) -> tuple[int, int]:
    """How many pairs of edges cross, and how many times an edge goes through a vertex."""
    topology = topology_of(graph)
    places = [complex(*point) for point in graph.positions or () if point]
    segments = [(places[one], places[other]) for one, other in topology.edges]
    crossings = sum(cross(*one, *other) for one, other in combinations(segments, 2))
    through = sum(
        gap_to_edge(places[vertex], topology.widths[vertex], *segment) < 0
        for edge, segment in zip(topology.edges, segments, strict=True)
        for vertex in topology.vertices
        if vertex not in edge
    )
    return crossings, through


def main() -> None:
    seeds = range(SEEDS)
    families = {
        "planar, 12 vertices": [planar(12, seed) for seed in seeds],
        "planar, 30": [planar(30, seed) for seed in seeds],
        "planar, 30, long names": [long_named(30, seed) for seed in seeds],
        "planar, 200": [planar(200, seed) for seed in seeds],
        "tree, 30": [tree(30, seed) for seed in seeds],
        "tree, 200": [tree(200, seed) for seed in seeds],
        "random, 30, 45 edges": [at_random(30, 45, seed) for seed in seeds],
        "random, 200, 300 edges": [at_random(200, 300, 0)],
        "random, 200, 2000 edges": [at_random(200, 2000, 0)],
        "complete, 63": [at_random(63, 1953, 0)],
    }
    print("| graphs | crossings | edges through a vertex | seconds |\n| --- | --- | --- | --- |")
    for name, graphs in families.items():
        began = time.process_time()
        drawn = [laid_out(graph) for graph in graphs]
        seconds = (time.process_time() - began) / len(graphs)
        crossings, through = (sum(c) / len(graphs) for c in zip(*map(faults, drawn), strict=True))
        print(f"| {name} | {crossings:g} | {through:g} | {seconds:.2f} |")


if __name__ == "__main__":
    main()
