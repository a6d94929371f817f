"""Generated graphs: connected, drawn with no crossing, and with estimates that can be trusted."""

import json
from itertools import combinations

import pytest
from click.testing import CliRunner

from dedale import solve
from dedale.cli.generate import generate
from dedale.hosts import engine
from dedale.language import DedaleError
from dedale.worlds.graph.generator import generate_graph
from dedale.worlds.graph.layout.geometry import cross, gap_to_edge
from dedale.worlds.graph.plain import from_plain

SIZES = [*range(2, 32), 77, 200]


@pytest.mark.parametrize("size", SIZES)
def test_it_is_connected_with_cycles_and_a_distant_goal(size: int) -> None:
    graph = generate_graph(size, seed=size)
    visits = solve(graph.without_goal(), "bfs").visits
    assert len(visits) == len(graph.vertices) == size
    assert len(solve(graph, "bfs").path) == len(solve(graph, "bfs", goal=visits[-1]).path)
    assert size < 5 or sum(map(len, graph.neighbours)) // 2 >= size


@pytest.mark.parametrize("size", SIZES)
def test_nothing_crosses(size: int) -> None:
    graph = generate_graph(size, seed=size)
    places = [complex(*point) for point in graph.positions]
    edges = [(places[v], places[n]) for v in range(size) for n in graph.neighbours[v] if v < n]
    assert not any(cross(*one, *other) for one, other in combinations(edges, 2))
    assert all(gap_to_edge(z, 1, *edge) > 0.5 for edge in edges for z in places if z not in edge)


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_no_estimate_falls_by_more_than_an_edge_costs(size: int, weighted: bool) -> None:
    graph = generate_graph(size, size, weighted)
    estimates = dict(zip(graph.vertices, graph.estimates, strict=True))
    assert (graph.weights is not None) == weighted
    assert estimates[graph.goal] == 0 < estimates[graph.start]
    for vertex in graph.vertices:
        assert all(estimates[vertex] - estimates[n] <= w for n, w in graph[vertex].items())


def test_a_seed_always_gives_the_same_graph() -> None:
    assert generate_graph(5, 1, weighted=True).to_dict() == {
        "A": {"B": 11, "C": 4},
        "B": {"A": 11, "D": 12},
        "C": {"A": 4, "D": 4, "E": 4},
        "D": {"B": 12, "C": 4, "E": 4},
        "E": {"C": 4, "D": 4},
    }
    assert generate_graph(12, 1).neighbours != generate_graph(12, 2).neighbours


def test_the_command_and_the_page_get_the_same_graph() -> None:
    graph = generate_graph(9, 4, weighted=True)
    printed = CliRunner().invoke(generate, ["9", "--graph", "--weighted", "--seed", "4"]).output
    answer = engine.generated(b'{"vertices": 9, "seed": 4, "weighted": true}')
    assert printed == graph.to_text()
    assert from_plain(json.loads(answer)["graph"]) == graph


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("1 --graph", "2 to 200"),
        ("201 --graph", "2 to 200"),
        ("9x9 --graph", "number of vertices"),
        ("9 --graph --kind backtracker", "--kind applies to a maze"),
        ("9x9 --weighted", "Add --graph"),
    ],
)
def test_the_command_says_what_it_cannot_make(words: str, said: str) -> None:
    with pytest.raises(DedaleError) as refusal:
        CliRunner().invoke(generate, words.split(), catch_exceptions=False)
    assert said in refusal.value.sentence.text("en")
