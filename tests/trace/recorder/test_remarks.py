"""What is said beside a run on a graph is true."""

import networkx as nx
import pytest
from hypothesis import assume, given, settings

from dedale import Graph, load, solve
from dedale.trace.recorder import record
from dedale.trace.recorder.remarks import MAX_OVERESTIMATES
from tests.graphs import cases, fraction, placed
from tests.mazes import NAMES
from tests.traces import story


def values_of(sentences, key):
    return [sentence.values for sentence in sentences if sentence.key == key]


@given(cases(with_goal=True))
def test_each_estimate_that_is_too_high_is_named_or_counted(case):
    graph, model, h = case
    left = nx.single_source_dijkstra_path_length(model.reverse(), graph.goal)
    too_high = {(name, h[name], cost) for name, cost in left.items() if h[name] > cost}
    remarks = record(placed(graph), "astar").remarks
    named = {
        (said["name"], fraction(said["h"]), fraction(said["cost"]))
        for said in values_of(remarks, "remark.overestimate")
    }
    counted = sum(said["count"] for said in values_of(remarks, "remark.more_overestimates"))
    assert named <= too_high
    assert len(named) + counted == len(too_high)
    assert len(remarks) <= MAX_OVERESTIMATES + 1


@settings(max_examples=200)
@given(cases(with_goal=True))
def test_astar_says_where_it_was_misled_exactly_when_it_misses(case):
    graph, model, h = case
    assume(nx.has_path(model, graph.start, graph.goal))
    lowest = nx.dijkstra_path_length(model, graph.start, graph.goal)
    remarks = values_of(record(placed(graph), "astar").outcome, "remark.misled")
    assert len(remarks) == (fraction(solve(graph, "astar").cost) > lowest)
    for said in remarks:
        one, other = said["one"], said["other"]
        cost = model[one][other]["weight"]
        assert fraction(said["fall"]) == h[one] - h[other] > fraction(said["cost"]) == cost
        before = nx.dijkstra_path_length(model, graph.start, one)
        assert before + cost + nx.dijkstra_path_length(model, other, graph.goal) == lowest


@settings(max_examples=50)
@given(cases(with_goal=True))
def test_a_path_is_faulted_exactly_when_a_cheaper_one_exists(case):
    graph, model, _ = case
    assume(nx.has_path(model, graph.start, graph.goal))
    lowest = nx.dijkstra_path_length(model, graph.start, graph.goal)
    for name in NAMES:
        faults = [
            said for said in record(placed(graph), name).outcome if said.key.startswith("step.not_")
        ]
        missed = fraction(solve(graph, name).cost) > lowest
        assert [fraction(said.values["lowest"]) for said in faults] == [lowest] * missed


def test_astar_owns_up_to_passing_over_a_visited_vertex():
    told = story(record(load("inconsistent"), "astar", lines=True), by_line=True)
    at = told.index("Working out g: the cost of reaching D by way of B.")
    assert told[at + 1].startswith("D is already visited, or ")
    assert told[-1].endswith("from B to D: there the estimate falls by 5 for a cost of only 2.")


def test_costs_that_differ_are_never_written_alike():
    graph = Graph.from_dict({"A": {"C": 0.1 + 0.2, "B": 0.1}, "B": {"C": 0.2}})
    assert story(record(graph.with_ends(goal="C"), "bfs"))[-1].endswith(
        "It costs 0.30000000000000004, where the cheapest costs only 0.3."
    )


@pytest.mark.parametrize(
    ("push", "loop", "words"),
    [
        ("reversed", "for near in reversed(graph[vertex]):", "pushed in reverse"),
        ("listed", "for near in graph[vertex]:", "pushed in that order"),
    ],
)
def test_the_listing_and_the_convention_show_how_dfs_pushes(push, loop, words):
    trace = record(load("fork").with_order("alphabetical"), "dfs", push=push)
    assert loop in [line.strip() for line in trace.source]
    assert f"(neighbours in alphabetical order; {words};" in story(trace)[-1]
