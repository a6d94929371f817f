"""Every claim of every lesson on graphs, proved on the graph that its button loads."""

import json
import math
import re
from collections import Counter
from itertools import combinations

import networkx as nx
import pytest

from dedale import load, solve
from dedale.formats.examples import graph_demonstrations, graph_names
from dedale.formats.reading import FileReading
from dedale.language import LANGUAGES
from dedale.language.lessons import graph_lessons
from dedale.page.editor import editor_data
from dedale.trace.recorder import record
from dedale.trace.trace import ADD, REMOVE
from tests.graphs import model_of
from tests.mazes import BASIC, NAMES
from tests.traces import rows_of

HEADINGS = ["guarantees", "limits", "complexity", "strengths", "weaknesses"]


class Run:
    def __init__(self, graph, name, push):
        self.graph, self.model, self.name = graph, model_of(graph), name
        self.result = solve(graph, name, push=push)
        self.trace = record(graph, name, push=push)
        self.visits, self.path = self.result.visits, self.result.path
        self.steps, self.cost = self.result.steps, self.result.cost
        self.most_waiting = self.result.max_frontier
        self.fewest = nx.shortest_path_length(self.model, graph.start)
        self.lowest = nx.single_source_dijkstra_path_length(self.model, graph.start)
        self.h = dict(zip(graph, graph.estimates or (), strict=False))

    def rows(self, role, op):
        return [self.trace.text_of(row) for row in rows_of(self.trace, role, op)]

    def left_to_pay(self, vertex):
        return nx.dijkstra_path_length(self.model, vertex, self.graph.goal)

    def too_high(self):
        return [vertex for vertex, h in self.h.items() if h > self.left_to_pay(vertex)]

    def too_steep(self):
        arcs = self.model.edges(data="weight")
        return [(one, other) for one, other, weight in arcs if self.h[one] - self.h[other] > weight]

    def other_way(self):
        """The vertices that lie farther from the goal than the start does."""
        return {vertex for vertex, h in self.h.items() if h > self.h[self.graph.start]}


def levels(run, _):
    distances = [run.fewest[vertex] for vertex in run.visits]
    assert distances == sorted(distances)
    assert run.result.distances == run.fewest


def ignores_weights(run, other):
    assert run.steps < other.steps
    assert run.cost > other.cost


def one_way(run, _):
    assert set(run.graph) - set(run.visits) == {"F"}
    assert run.model.has_edge("F", "A")
    assert run.model.in_degree("F") == 0


def time(run, _):
    assert nx.number_weakly_connected_components(run.model) == 2
    assert not run.path
    assert sorted(run.visits) == sorted(run.fewest)


def waits_once(run, _):
    assert max(Counter(run.rows("frontier", ADD)).values()) == 1
    assert nx.cycle_basis(run.model.to_undirected())


def waits_twice(run, _):
    assert max(Counter(run.rows("frontier", ADD)).values()) > 1
    if run.name != "astar":  # whose lesson says nothing of dropping
        assert len(run.rows("frontier", REMOVE)) > len(run.visits)


def near_goal(run, other):
    assert len(run.visits) == 3
    assert len(other.visits) == len(run.graph.vertices)


def large_frontier(run, other):
    assert nx.is_tree(run.model.to_undirected())
    assert list(Counter(run.fewest.values()).values()) == [1, 2, 4, 8]
    assert run.most_waiting == 8 > other.most_waiting


def reaches_all(run, _):
    assert run.graph.goal is None
    assert nx.cycle_basis(run.model.to_undirected())
    assert sorted(run.visits) == sorted(run.fewest)


def wanders(run, other):
    assert other.steps == 1
    assert sorted(run.path) == sorted(run.graph)


def push_order(run, other):
    assert (run.visits[:3], other.visits[:3]) == (["A", "D", "F"], ["A", "B", "E"])


def small_stack(run, other):
    assert 2 * run.most_waiting <= other.most_waiting


def late_neighbour(run, _):
    branch = nx.descendants(nx.bfs_tree(run.model, "A"), "B")
    assert "C" in run.graph["A"]
    assert set(run.visits[: run.visits.index("C")]) == {"A", "B", *branch}


def stack_is_path(run, _):
    dead_ends = run.rows("dead_ends", ADD)
    assert dead_ends
    assert run.path == [vertex for vertex in run.visits if vertex not in dead_ends]


def remembers(run, _):
    assert run.graph.directed
    assert nx.is_path(run.model, "ABCA")
    assert sorted(run.visits) == sorted(run.fewest)


def one_branch(run, _):
    assert (run.most_waiting, len(run.visits)) == (4, 15)


def same_visits(run, other):
    assert run.visits == other.visits


def deep(run, _):
    assert run.most_waiting == len(run.graph.vertices)


def cheapest(run, other):
    assert run.result.distances == {vertex: run.lowest[vertex] for vertex in run.visits}
    assert run.cost < other.cost


def blind(run, other):
    assert run.other_way() == {"Brumeval", "Louvebois"}
    assert run.other_way() <= set(run.visits) - set(other.visits)


def recovers(run, _):
    assert run.visits[1] == "Cap-Fée"
    assert len(run.graph["Cap-Fée"]) == 1
    assert run.path[-1] == run.graph.goal


def straight(run, other):
    assert run.visits == run.path
    assert len(run.visits) < len(other.visits)


def no_information(run, other):
    assert set(run.h.values()) == {0}
    assert run.visits == other.visits


def consistent(run, other):
    assert not run.too_steep()
    assert run.cost == other.cost == run.lowest[run.graph.goal]


def misled(run, other):
    assert (run.too_high(), run.h["B"], run.left_to_pay("B")) == (["B"], 9, 4)
    assert "B" not in run.visits
    assert (run.cost, other.cost) == (8, 6)


def inconsistent(run, other):
    assert (run.too_high(), run.too_steep()) == ([], [("B", "D")])
    assert (run.h["B"] - run.h["D"], run.graph["B"]["D"]) == (5, 2)
    assert run.visits.index("D") < run.visits.index("B")
    assert run.cost > other.cost


def fewer_visits(run, other):
    places = dict(zip(run.graph, run.graph.positions, strict=True))
    goal = places[run.graph.goal]
    assert run.h == {vertex: int(4 * math.dist(place, goal)) for vertex, place in places.items()}
    assert run.path == other.path
    assert run.other_way() <= set(other.visits) - set(run.visits)


def harmless(run, other):
    assert run.too_high() == ["C"]
    assert "C" not in other.path
    assert run.cost == other.cost


def more_steps(run, other):
    ignores_weights(other, run)


@pytest.mark.parametrize(
    ("search", "claim"),
    [(name, claim) for name, claims in graph_demonstrations().items() for claim in claims],
)
def test_the_graph_shows_the_claim(search, claim):
    """A claim's proof is the function that bears its name."""
    shown = graph_demonstrations()[search][claim]
    graph, push = load(shown["graph"]), shown.get("push", "reversed")
    other = Run(graph, shown["versus"], push) if "versus" in shown else None
    globals()[claim](Run(graph, search, push), other)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("search", graph_demonstrations())
def test_each_lesson_is_whole_and_each_claim_has_its_graph(language, search):
    lesson = graph_lessons(language)[search]
    assert list(lesson) == ["idea", "steps", *HEADINGS]
    assert all(lesson.values())
    claims = [claim for name in HEADINGS for claim in lesson[name]]
    assert claims == list(graph_demonstrations()[search])
    assert not re.search(r"\b(cells?|cases?|maze|labyrinthe|voisines?)\b", str(lesson))


def test_the_french_lessons_have_french_spacing():
    assert not re.search(r"\w ?[;!?»]|\w :", json.dumps(graph_lessons("fr"), ensure_ascii=False))


def test_the_page_is_given_every_graph_that_a_lesson_shows():
    data = editor_data(FileReading(load("lettered")), BASIC["bfs"])
    lessons = data["demonstrations"]["graph"].values()
    claims = [claim for lesson in lessons for claim in lesson.values()]
    assert {claim["graph"] for claim in claims} == set(data["graphExamples"])
    assert [list(data["lessons"]["graph"][language]) for language in LANGUAGES] == [
        [*graph_demonstrations()]
    ] * 2
    assert set(graph_demonstrations()) <= set(NAMES)


def side(one, other, point):
    """Its sign tells on which side of the line the point lies."""
    return ((other - one).conjugate() * (point - one)).imag


def gap(one, other, point):
    along = min(1, max(0, ((point - one) / (other - one)).real))
    return abs(one + along * (other - one) - point)


@pytest.mark.parametrize("name", graph_names())
def test_an_example_is_small_and_nothing_in_it_crosses(name):
    graph = load(name)
    assert all(0 <= x <= 12 and 0 <= y <= 8 for x, y in graph.positions)
    places = {vertex: complex(*at) for vertex, at in zip(graph, graph.positions, strict=True)}
    edges = [(places[one], places[other]) for one in graph for other in graph[one]]
    for edge in edges:
        assert all(gap(*edge, place) > 1 for place in places.values() if place not in edge)
    for (a, b), (c, d) in combinations(edges, 2):
        if len({a, b, c, d}) == 4:
            assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0


def test_only_one_example_is_directed():
    """An edge that was written at one end only would make another."""
    assert [name for name in graph_names() if load(name).directed] == ["arrows"]
