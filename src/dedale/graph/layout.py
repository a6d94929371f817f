"""Gives a place to each vertex that has none."""

import math

from dedale.graph.graph import Graph


def laid_out(graph: Graph) -> Graph:
    count = len(graph.vertices)
    known = graph.positions or [None] * count
    ring = [
        (count / 2 * math.cos(math.tau * n / count), count / 2 * math.sin(math.tau * n / count))
        for n in range(count)
    ]
    return graph.with_positions(
        {name: known[n] or ring[n] for n, name in enumerate(graph.vertices)}
    )
