"""Graphs for the tests, each with an independent model of it in networkx."""

from fractions import Fraction
from typing import NamedTuple

import networkx as nx
from hypothesis import strategies as st

from dedale import Graph

ALPHABET = ["A", "b", "Élan", "F <i>", "S2", "S10", "z [bold]"]  # in alphabetical order
WEIGHTS = [[None], [1], [0], [0, 1, 2], [1, 2, 3, 7, 20], [0.1, 0.2, 0.3, 0.125], [2.5]]


class Case(NamedTuple):
    graph: Graph
    model: nx.DiGraph  # its weights are fractions, and its neighbours in the order they are tried
    estimates: dict[str, Fraction]


def fraction(number):
    return Fraction(str(number))


@st.composite
def cases(draw, with_goal=None):
    """With loops, parts out of reach, and estimates that may mislead."""
    random = draw(st.randoms(use_true_random=True))
    names = random.sample(ALPHABET, random.choice([1, 2, 4, 5, 6, 7, 7, 7]))
    weights, directed = random.choice(WEIGHTS), random.random() < 0.5
    arcs = {name: {} for name in names}
    for _ in range(random.randint(0, 4 * len(names))):
        one, other = random.choice(names), random.choice(names)
        arcs[one][other] = random.choice(weights)
        if not directed:
            arcs[other][one] = arcs[one][other]
    estimates = {name: random.choice([0, 0, 0.1, 0.3, 1, 2, 5, 30]) for name in names}
    if with_goal is None:
        with_goal = random.random() < 0.6
    order = random.choice(["listed", "alphabetical"])
    graph = Graph.from_dict(arcs, estimates).with_order(order)
    graph = graph.with_ends(random.choice(names), random.choice(names) if with_goal else None)

    model = nx.DiGraph()
    model.add_nodes_from(names)
    for one, leaving in arcs.items():
        for other in leaving if order == "listed" else sorted(leaving, key=ALPHABET.index):
            weight = leaving[other]
            model.add_edge(one, other, weight=1 if weight is None else fraction(weight))
    return Case(graph, model, {name: fraction(h) for name, h in estimates.items()})


def placed(graph):
    """In a row, which spares a recording the search for a good layout."""
    return graph.with_positions({name: (3 * place, 0) for place, name in enumerate(graph)})


def model_of(graph):
    model = nx.DiGraph()
    model.add_nodes_from(graph)
    model.add_weighted_edges_from((a, b, w) for a in graph for b, w in graph[a].items())
    return model


def can_run(name, graph):
    return graph.goal is not None or name not in ("greedy", "astar")
