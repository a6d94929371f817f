import json

import pytest
from hypothesis import given

from dedale import DedaleError, Graph, load
from dedale.formats.examples import graph_names
from dedale.worlds.graph.plain import from_plain, to_plain
from tests.graphs import cases

PLAIN = {
    "names": ["A", "B"],
    "arcs": [[[1, 0.5]], []],
    "directed": True,
    "weighted": True,
    "start": 0,
    "goal": -1,
    "estimates": [None, 0],
    "positions": [[1, 2], None],
}


def sent(graph):
    return json.loads(json.dumps(to_plain(graph)))


def test_the_form_that_the_page_reads():
    assert sent(Graph.from_dict({"A": {"B": 0.5}}, {"B": 0}).with_positions({"A": (1, 2)})) == PLAIN


@given(cases())
def test_a_graph_comes_back_equal(case):
    assert from_plain(sent(case.graph)).with_order(case.graph.order) == case.graph


@pytest.mark.parametrize("name", graph_names())
def test_an_example_comes_back_with_its_positions(name):
    assert from_plain(sent(load(name))) == load(name)


@pytest.mark.parametrize(
    "change",
    [
        {"names": ["A", "A"]},
        {"names": ["A"]},
        {"names": None},
        {"arcs": [[[2, 1]], []]},
        {"arcs": [[[-1, 1]], []]},
        {"arcs": [[1], []]},
        {"arcs": [[[1, "3"]], []]},
        {"arcs": [[[1, 1]], [[0, 2]]], "directed": False},
        {"start": 2},
        {"goal": -2},
        {"goal": "B"},
        {"estimates": [1]},
        {"estimates": [-1, 0]},
        {"positions": [[1], None]},
        {"positions": [[float("inf"), 0], None]},
        {"names": [f"v{n}" for n in range(201)], "arcs": [[]] * 201},
    ],
)
def test_bad_data_is_refused(change):
    with pytest.raises(DedaleError):
        from_plain(PLAIN | change)


@pytest.mark.parametrize("plain", [None, [], "graph", {}])
def test_what_is_no_graph_is_refused(plain):
    with pytest.raises(DedaleError, match="did not understand"):
        from_plain(plain)
