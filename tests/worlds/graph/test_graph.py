import math
from dataclasses import FrozenInstanceError
from decimal import Decimal

import networkx as nx
import pytest

from dedale import DedaleError, Graph, solve
from dedale.searches.dijkstra import dijkstra
from dedale.worlds.graph import building, limits

WEIGHTED = {"A": {"B": 2, "C": 0.5}, "B": {"C": 0}, "C": {}}


@pytest.mark.parametrize(
    "adjacency",
    [
        WEIGHTED,
        {"A": [("B", 2), ("C", 0.5)], "B": [("C", 0)]},
        {"A": (["B", 2.0], ["C", Decimal("0.50")]), "B": [["C", 0]], "C": []},
        {"A": {"B": {"weight": 2}, "C": {"weight": 0.5}}, "B": {"C": {"weight": 0}}},
        {"A": {"B": 2, "C": 0.5}, "B": {"A": math.inf, "C": 0}},
        {"A": [("B", 7), ("C", 0.5), ("B", 2), ("B", 3)], "B": [("C", 0)]},
    ],
)
def test_each_way_of_writing_weights_gives_one_graph(adjacency):
    graph = Graph.from_dict(adjacency)
    assert (graph.to_dict(), graph.directed) == (WEIGHTED, True)
    assert graph == Graph.from_dict(WEIGHTED)


@pytest.mark.parametrize(
    ("adjacency", "read"),
    [
        ({"A": ["C", "B"]}, {"A": ["C", "B"], "C": [], "B": []}),
        ({"A": {"C", "B"}}, {"A": ["B", "C"], "B": [], "C": []}),
        ({"A": {"B": {}}}, {"A": ["B"], "B": []}),
        ({0: [1, 2]}, {"0": ["1", "2"], "1": [], "2": []}),
        ({"0": [1], "1": [0]}, {"0": ["1"], "1": ["0"]}),
        ({"e\u0301": ["é"]}, {"é": ["é"]}),
        ({(0, 0): [(0, 1)]}, {"(0, 0)": ["(0, 1)"], "(0, 1)": []}),
        ({(0, 0): [((0, 1), 3)]}, {"(0, 0)": {"(0, 1)": 3}, "(0, 1)": {}}),
        ({"S": [(0, 1)], (0, 1): ["S"]}, {"S": ["(0, 1)"], "(0, 1)": ["S"]}),
        ({(0, 0): {"end": 3}}, {"(0, 0)": {"end": 3}, "end": {}}),
        ({(0, 0): [("end", 3)], "end": []}, {"(0, 0)": {"end": 3}, "end": {}}),
    ],
)
def test_vertices_are_named_by_their_text(adjacency, read):
    assert list(Graph.from_dict(adjacency).to_dict().items()) == list(read.items())


def test_it_is_directed_unless_each_arc_has_its_like():
    assert not Graph.from_dict({"A": {"B": 2, "A": 1}, "B": {"A": 2}}).directed
    assert Graph.from_dict({"A": {"B": 2}, "B": {"A": 3}}).directed


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
@pytest.mark.parametrize("node", [lambda n: n, lambda n: divmod(n, 3)], ids=["int", "tuple"])
def test_a_networkx_graph_is_taken_as_it_is(kind, node):
    model = kind()
    for one, other, weight in [(0, 1, 4), (0, 1, 9), (1, 2, 0.5), (3, 0, 2), (2, 2, 1)]:
        model.add_edge(node(one), node(other), weight=weight)
    model.add_edge(node(2), node(4), colour="red")
    model.add_node(node(5))
    graph = Graph.from_dict(model)
    assert (graph.directed, list(graph)) == (model.is_directed(), [str(one) for one in model])
    costs = nx.single_source_dijkstra_path_length(model, node(0))
    assert solve(graph, start=node(0)).distances == {str(one): costs[one] for one in costs}


def test_a_networkx_graph_with_no_weight_has_none():
    assert Graph.from_dict(nx.path_graph(2)).to_dict() == {"0": ["1"], "1": ["0"]}


@pytest.mark.parametrize(
    ("adjacency", "message"),
    [
        ([["A"]], "not a list"),
        ({}, "no vertex"),
        ({"A": "BC"}, "neighbours of “A”, 'BC' cannot be read"),
        ({"A": None}, "None cannot be read"),
        ({"A": [None]}, "None cannot be read"),
        ({"A": [("B", 1, 2)]}, "cannot be read"),
        ({"A": [{"B": 1}]}, "cannot be read"),
        ({"A": [(2, "B")]}, "is 'B'. It must be a number"),
        ({"A": {"B": math.nan}}, "from “A” to “B” is nan"),
        ({"A": {"B": False}}, "is False"),
        ({"A": {"B": 10**15}}, "15 digits"),
        ({"A": [("B", 1), "C"]}, "from “A” to “C” has no weight"),
        ({1: [], "1": []}, "both be named “1”"),
        ({" ": []}, "cannot name a vertex"),
        ({"A\nB": []}, "cannot name a vertex"),
        ({"A" * 101: []}, "cannot name a vertex"),
    ],
)
def test_a_bad_dictionary_is_refused_in_words(adjacency, message):
    with pytest.raises(DedaleError, match=message):
        Graph.from_dict(adjacency)


@pytest.mark.parametrize(
    ("estimates", "message"),
    [({"A": -1}, "0 or more"), ({"A": "3"}, "0 or more"), ({"Z": 1}, "“Z”"), ([1], "not a list")],
)
def test_bad_estimates_are_refused(estimates, message):
    with pytest.raises(DedaleError, match=message):
        Graph.from_dict(WEIGHTED, estimates)


def test_the_limits_count_the_ways_back(monkeypatch):
    for module in (limits, building):
        monkeypatch.setattr(module, "MAX_ARCS", 4)
    arcs = [("A", other, None) for other in "BCDEF"]
    assert Graph.from_arcs([], arcs[:4], directed=True).vertices == tuple("ABCDE")
    for too_many, directed in (arcs, True), (arcs[:3], False):
        with pytest.raises(DedaleError, match="past the limit"):
            Graph.from_arcs([], too_many, directed)


def test_a_graph_cannot_be_changed():
    adjacency, estimates = {"A": {"B": 1}}, {"A": 1, "B": 0}
    graph, twin = Graph.from_dict(adjacency, estimates), Graph.from_dict(adjacency, estimates)
    adjacency["A"]["B"] = estimates["A"] = graph["A"]["B"] = graph.to_dict()["A"]["B"] = 9
    graph.with_ends("B", "A").with_order("alphabetical").with_estimates(None)
    with pytest.raises(FrozenInstanceError):
        graph.start = "B"
    assert (graph, hash(graph)) == (twin, hash(twin))
    assert solve(graph, goal="B").cost == 1


def test_alphabetical_order_is_that_of_a_dictionary_with_numbers_in_order():
    graph = Graph.from_dict({"x": ["S10", "Zoé", "f", "S2", "Élan", "b"]})
    ordered = ["b", "Élan", "f", "S2", "S10", "Zoé"]
    assert solve(graph).visits[1] == "S10"
    assert solve(graph, order="alphabetical").visits[1:] == ordered
    assert list(graph.with_order("alphabetical")["x"]) == ordered


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"start": "orleans"}, "Did you mean “Orléans”"),
        ({"goal": "Pari"}, "Did you mean “Paris”"),
        ({"goal": "Z"}, "The vertices: Paris, Orléans$"),
        ({"order": "RDLU"}, "listed and alphabetical"),
        ({"diagonal": True}, "applies to a maze"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(DedaleError, match=message):
        solve(Graph.from_dict({"Paris": ["Orléans"]}), **options)


def test_a_graph_reads_like_a_dictionary():
    graph = Graph.from_dict({"A": {"B": 2, "C": 3}, "B": {"C": 0.5}})
    assert ("A" in graph, "Z" in graph) == (True, False)
    assert dijkstra(graph, "A", "C") == ["A", "B", "C"]
