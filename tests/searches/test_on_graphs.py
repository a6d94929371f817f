"""The six searches on graphs, held against networkx."""

from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given, settings

from dedale import DedaleError, Graph, solve
from dedale.searches.table import PUSHES
from dedale.trace.counters import Counters
from dedale.trace.recorder import record
from dedale.worlds.graph.layout import laid_out
from tests.graphs import can_run, cases, fraction
from tests.mazes import NAMES
from tests.traces import ended


def up_to_goal(graph, visits):
    visits = list(visits)
    return visits[: visits.index(graph.goal) + 1] if graph.goal in visits else visits


def lowest_costs(case):
    return nx.single_source_dijkstra_path_length(case.model, case.graph.start)


def check_tree(result, graph, edges):
    parents = {graph.start: None} | {vertex: parent for parent, vertex in edges}
    assert result.visits == up_to_goal(graph, parents)
    assert result.parents == {vertex: parents[vertex] for vertex in result.visits}


@given(cases())
def test_bfs_makes_the_visits_and_the_tree_of_networkx(case):
    graph, model, _ = case
    result, steps = solve(graph, "bfs"), nx.shortest_path_length(model, graph.start)
    check_tree(result, graph, nx.bfs_edges(model, graph.start))
    assert result.distances == {vertex: steps[vertex] for vertex in result.visits}


@pytest.mark.parametrize("name", ["dfs", "backtracking"])
@given(cases())
def test_depth_first_makes_the_visits_and_the_tree_of_networkx(name, case):
    check_tree(solve(case.graph, name), case.graph, nx.dfs_edges(case.model, case.graph.start))


@given(cases())
def test_pushing_as_listed_tries_the_last_neighbour_first(case):
    graph, model, _ = case
    edges = nx.dfs_edges(model, graph.start, sort_neighbors=lambda near: reversed(list(near)))
    check_tree(solve(graph, "dfs", push="listed"), graph, edges)


@given(cases())
def test_dijkstra_makes_the_visits_the_tree_and_the_costs_of_networkx(case):
    graph, model, _ = case
    costs, paths = nx.single_source_dijkstra(model, graph.start)
    result = solve(graph, "dijkstra")
    check_tree(result, graph, [paths[vertex][-2:] for vertex in costs if vertex != graph.start])
    assert result.distances == {vertex: float(costs[vertex]) for vertex in result.visits}


@pytest.mark.parametrize("name", ["greedy", "astar"])
@given(cases(with_goal=True))
def test_an_informed_search_visits_the_best_waiting_vertex(name, case):
    """A model with no heap: it looks at all that waits, and the first of equals wins."""
    graph, model, h = case
    waiting, parents, visits = {graph.start: 0}, {graph.start: None}, []
    while waiting and graph.goal not in visits:
        vertex = min(waiting, key=lambda v: (waiting[v] + h[v], h[v]) if name == "astar" else h[v])
        cost = waiting.pop(vertex)
        visits.append(vertex)
        for near, arc in model[vertex].items():
            is_cheaper = near in waiting and cost + arc["weight"] < waiting[near]
            if near not in parents or (name == "astar" and is_cheaper):
                waiting.pop(near, None)
                waiting[near], parents[near] = cost + arc["weight"], vertex
    check_tree(solve(graph, name), graph, [(parents[vertex], vertex) for vertex in visits])


@given(cases(with_goal=True))
def test_astar_finds_the_lowest_cost_with_consistent_estimates(case):
    graph, model, _ = case
    left = nx.single_source_dijkstra_path_length(model.reverse(), graph.goal)
    halves = {vertex: float(left.get(vertex, 1000) / 2) for vertex in model}
    lowest = lowest_costs(case).get(graph.goal)
    assert solve(graph.with_estimates(halves), "astar").cost == (lowest and float(lowest))


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=50)
@given(cases(with_goal=True))
def test_a_path_is_found_if_there_is_one_and_costs_what_is_said(name, case):
    graph, model, _ = case
    result = solve(graph, name)
    assert result.found == nx.has_path(model, graph.start, graph.goal)
    if not result.found:
        assert set(result.visits) == set(lowest_costs(case))
        assert (result.path, result.steps, result.cost) == ([], None, None)
        return
    assert (result.path[0], result.path[-1]) == (graph.start, graph.goal)
    assert all(result.parents[other] == one for one, other in pairwise(result.path))
    assert fraction(result.cost) == nx.path_weight(model, result.path, "weight")
    assert result.steps == len(result.path) - 1
    by_cost = name in ("dijkstra", "astar")
    assert result.distances[graph.goal] == (result.cost if by_cost else result.steps)


@pytest.mark.parametrize("push", PUSHES)
@settings(max_examples=25)
@given(cases())
def test_the_trace_holds_the_result(push, case):
    drawn = laid_out(case.graph)  # once, for all the searches
    for name in (name for name in NAMES if can_run(name, case.graph)):
        result, trace = solve(case.graph, name, push=push), record(drawn, name, push=push)
        cursor, names = ended(trace), dict(enumerate(case.graph))
        visits = [trace.row(entry).node for entry in cursor.entries[trace.roles["visited"]]]
        parents = [(names[node], names.get(cursor.value("parents", node))) for node in visits]
        assert parents == list(result.parents.items())
        assert [names[node] for node in trace.path] == result.path
        assert all(cursor.counters()[n] == getattr(result, n) for n in Counters._fields)


def test_a_tenth_and_two_tenths_tie_with_three_tenths():
    """In floats the route by way of C, which is found later, would look cheaper."""
    graph = Graph.from_dict({"A": {"B": 0.1, "C": 0.3}, "B": {"D": 0.2}, "C": {"D": 0}})
    result = solve(graph, "dijkstra", goal="D")
    assert (result.path, result.cost) == (["A", "B", "D"], 0.3)


NEGATIVE = Graph.from_dict({"A": {"B": 1, "C": 2}, "C": {"B": -2.5}}, dict.fromkeys("ABC", 0))


@pytest.mark.parametrize("name", ["dijkstra", "astar"])
def test_a_negative_weight_is_refused_by_name(name):
    with pytest.raises(DedaleError, match=r"from “C” to “B” is -2\.5"):
        solve(NEGATIVE, name, goal="B")


@pytest.mark.parametrize("name", ["bfs", "dfs", "backtracking", "greedy"])
def test_other_searches_take_a_negative_weight_and_do_not_judge_their_cost(name):
    trace = record(NEGATIVE.with_ends(goal="B"), name)
    assert [said.text("en") for said in trace.outcome + trace.remarks] == ["Path found: 1 step."]


@pytest.mark.parametrize("name", ["greedy", "astar"])
@pytest.mark.parametrize(
    ("estimates", "goal", "message"),
    [
        (None, "C", "this graph has none"),
        ({"A": 0}, "C", "2 are missing, starting with that of “B”"),
        ({"A": 2, "B": 1, "C": 0}, None, "heads for a goal, and there is none"),
    ],
)
def test_an_informed_search_invents_nothing(name, estimates, goal, message):
    with pytest.raises(DedaleError, match=message):
        solve(Graph.from_dict({"A": ["B"], "B": ["C"]}, estimates), name, goal=goal)


def test_the_default_search_and_the_default_start():
    assert solve(Graph.from_dict({"B": ["A"]})).algorithm == "bfs"
    result = solve(Graph.from_dict({"B": {"A": 2}}))
    assert (result.algorithm, result.distances) == ("dijkstra", {"B": 0, "A": 2})


def test_backtracking_goes_down_a_long_chain():
    chain = Graph.from_dict({number: [number + 1] for number in range(20_000)})
    assert solve(chain, "backtracking", goal=20_000).steps == 20_000
