"""BFS and Dijkstra on big graphs, beside networkx: python -m benchmarks.graphs

Both libraries are given the same dictionary, and asked for the order of the visits, the parents
and the distances from one vertex.
"""

import gc
import random
import time

import networkx as nx

import dedale
from benchmarks.report import afresh, print_table

SIZES = [(10_000, 100_000), (100_000, 1_000_000)]
# How far apart, in number, the ends of an edge may be. Near ones stay in the processor's cache.
REACHES = {"random edges": None, "local edges": 50}
START = "v0"
REPEATS = 3


def random_dictionary(vertices, edges, reach):
    """An undirected graph, with weights from 1 to 99."""
    dice = random.Random(vertices)
    names = [f"v{number}" for number in range(vertices)]
    adjacency = {name: {} for name in names}
    while edges:
        number = dice.randrange(vertices)
        one, other = names[number], names[number - dice.randrange(1, reach or vertices)]
        if other not in adjacency[one]:
            adjacency[one][other] = adjacency[other][one] = dice.randint(1, 99)
            edges -= 1
    return adjacency


def our_graph(adjacency):
    """Giving it a start also makes the tables that a first search would make."""
    return dedale.Graph.from_dict(adjacency).with_ends(START)


def their_graph(adjacency):
    graph = nx.Graph()
    graph.add_nodes_from(adjacency)
    graph.add_weighted_edges_from(
        (one, other, weight)
        for one, leaving in adjacency.items()
        for other, weight in leaving.items()
        if one < other
    )
    return graph


def our_search(graph, name):
    result = dedale.solve(graph, name)
    return result.visits, result.parents, result.distances


def their_search(graph, name):
    if name == "dijkstra":
        parents, distances = nx.dijkstra_predecessor_and_distance(graph, START)
        return list(distances), parents, distances
    parents, distances = {START: None}, {START: 0}
    for parent, vertex in nx.bfs_edges(graph, START):
        parents[vertex] = parent
        distances[vertex] = distances[parent] + 1
    return list(distances), parents, distances


def timed(function, *arguments):
    """Processor time, which other work on the machine disturbs less than the clock's."""
    gc.collect()
    began = time.process_time()
    answer = function(*arguments)
    return time.process_time() - began, answer


def measure(vertices, edges, reach):
    """For each job, our seconds and networkx's."""
    adjacency = random_dictionary(vertices, edges, reach)
    our_time, ours = timed(our_graph, adjacency)
    their_time, theirs = timed(their_graph, adjacency)
    seconds = {"building the graph": (our_time, their_time)}
    for name in ("bfs", "dijkstra"):
        our_times, their_times = [], []
        for _ in range(REPEATS):
            our_time, (*_, our_distances) = timed(our_search, ours, name)
            their_time, (*_, their_distances) = timed(their_search, theirs, name)
            assert our_distances == their_distances
            our_times.append(our_time)
            their_times.append(their_time)
        seconds[name] = min(our_times), min(their_times)
    return seconds


def rows_for(shape):
    small, big = (afresh(measure, *size, REACHES[shape]) for size in SIZES)
    for job in big:
        times = [
            f"{ours:.3f} s, **{theirs / ours:.2f}×**" for ours, theirs in (small[job], big[job])
        ]
        growths = [f"{big[job][side] / small[job][side]:.1f}×" for side in (0, 1)]
        yield [f"{job}, {shape}", *times, *growths]


def main():
    rows = [row for shape in REACHES for row in rows_for(shape)]
    sizes = [f"{edges:,} edges: our time, and faster by" for _, edges in SIZES]
    print_table(["job", *sizes, "our time grows", "networkx’s grows"], rows)


if __name__ == "__main__":
    main()
