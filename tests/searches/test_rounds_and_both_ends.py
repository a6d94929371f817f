"""Iterative deepening and the search from both ends: their paths, and all that is said of them."""

import networkx as nx
import pytest
from hypothesis import given, settings

from dedale import DedaleError, Graph, Maze, load, solve
from dedale.trace import Cursor
from dedale.trace.counters import Counters
from dedale.trace.recorder import record, recorder
from dedale.trace.stops import line_sentence
from dedale.trace.trace import ADD, LINE
from dedale.worlds import NONE
from tests.hosts.engine.test_listings import copied, printed_by
from tests.mazes import graph_of, moving_mazes, open_grid
from tests.traces import ended, rows_of, story

each_search = pytest.mark.parametrize("name", ["deepening", "bidirectional"])
FORK = Graph.from_dict({"S": ["A", "B"], "A": [], "B": ["C"], "C": ["G"], "G": []}).with_ends(
    "S", "G"
)


def random_graphs(count):
    for seed in range(count):
        theirs = nx.gnm_random_graph(9, 8 + seed % 9, seed, directed=seed % 3 > 0)
        theirs = nx.relabel_nodes(theirs, str)
        yield theirs, Graph.from_dict(theirs).with_ends("0", str(seed % 9))


def assert_is_shortest(result, graph, start, goal):
    assert result.found == nx.has_path(graph, start, goal)
    if result.found:
        assert (result.path[0], result.path[-1]) == (start, goal)
        assert nx.is_simple_path(graph, result.path)
        assert result.steps == nx.shortest_path_length(graph, start, goal)


@each_search
@settings(max_examples=150)
@given(moving_mazes)
def test_its_path_in_a_maze_is_as_short_as_that_of_networkx(name, maze):
    result = solve(maze, name, diagonal=maze.moves.diagonal, order=maze.moves.order)
    assert_is_shortest(result, graph_of(maze), maze.start, maze.goal)


@each_search
def test_so_is_its_path_in_a_graph_and_the_replay_has_its_counters(name):
    for theirs, graph in random_graphs(120):
        result = solve(graph, name)
        assert_is_shortest(result, theirs, graph.start, graph.goal)
        assert set(result.parents) == set(result.distances) == set(result.visits)
    for _, graph in random_graphs(20):
        replayed, result = ended(record(graph, name)).counters(), solve(graph, name)
        assert [replayed[n] for n in Counters._fields] == [
            getattr(result, n) for n in Counters._fields
        ]


def test_deepening_tells_its_rounds_and_a_cut_off_from_a_dead_end():
    told = story(record(FORK, "deepening"))
    first = told.index("A round begins afresh, with a limit of 2 steps.")
    assert told[first + 1 : first + 9] == [
        "Into S, at depth 0, for a limit of 2.",
        "Into A, at depth 1, for a limit of 2.",
        "A is a dead end: it opens no new or shorter way. Back to S.",
        "Into B, at depth 1, for a limit of 2.",
        "Into C, at depth 2, for a limit of 2.",
        "C is at the limit, so the search is cut off there. A later round may go on from it. Back to B.",
        "Beyond B, the limit cut the search off: it is not known to be a dead end. Back to S.",
        "Beyond S, the limit cut the search off: it is not known to be a dead end.",
    ]


def test_a_new_round_begins_on_a_wiped_board():
    trace = record(load("corridor"), "deepening")
    cursor = Cursor(trace)
    for index, row in enumerate(rows_of(trace)):
        if row.container == trace.frontier and row.op == ADD and row.place == 0:
            cursor.advance(index)
            assert not any(cursor.entries[layer] for layer in trace.layers)
    assert cursor.counters()["limit"] == 10


def test_the_goals_side_walks_arcs_backwards_until_they_meet():
    assert story(record(FORK, "bidirectional"))[1:] == [
        "The start S joins one queue. The goal G joins the other.",
        "S leaves the start’s queue, 0 steps from the start. A and B join that queue.",
        "G leaves the goal’s queue, 0 steps from the goal. C, which leads to it, joins that queue.",
        "A leaves the start’s queue, 1 step from the start. No neighbour to add.",
        "B leaves the start’s queue, 1 step from the start. C joins that queue.",
        "C leaves the goal’s queue, 1 step from the goal. The other side has reached C too: they meet there!",
        "Path found: 3 steps.",
    ]


def claims_at(cursor, row):
    """What each line's sentence claims, from the replay alone."""
    trace, cell, near = cursor.trace, row.node, row.value
    world, limit = trace.world, cursor.counters().get("limit")
    depth, side = cursor.value("visited", cell), cursor.frontier
    other = next(iter({trace.frontier, *trace.other_frontiers} - {side}), NONE)
    is_nearer = not NONE < cursor.value("visited", near) <= depth + 1
    depths = [cursor.value("visited", node) for node in range(world.size)]
    tests = {
        ("cut_off", "within"): depth == limit,
        ("nearer", "no_nearer"): is_nearer,
        ("deeper", "all_seen"): limit in depths,
        ("reached", "missed"): cursor.value("visited", world.goal) != NONE,
        ("meeting", "apart"): cell in cursor.latest[other],
        ("known_here", "new_here"): near in cursor.latest[side],
        ("both_wait", "one_is_empty"): bool(cursor.waiting and cursor.entries[other]),
    }
    claims = {key: holds == (key == keys[0]) for keys, holds in tests.items() for key in keys}
    return claims | {"origin": near != NONE and cell in world[near]}


@each_search
def test_what_each_test_of_its_listing_says_is_true_and_every_step_has_words(name):
    boards = [graph for _, graph in random_graphs(15)] + [Maze.from_text("S..\n.#.\n..E")]
    said = set()
    for trace in (record(board, name, lines=True) for board in boards):
        cursor = Cursor(trace)
        for index, row in enumerate(rows_of(trace)):
            if row.op == LINE and (key := line_sentence(trace, row)):
                cursor.advance(index)
                assert claims_at(cursor, row).get(key.partition(".line_")[2], True), key
                said.add(key)
        for text in story(trace) + story(trace, by_line=True):
            assert not any(fallback in text for fallback in ("-1", "program", " runs.")), text
    assert said >= {key for keys in trace.line_sentences for key in keys if key}


@each_search
@pytest.mark.parametrize("language", ["en", "fr"])
def test_its_copy_prints_our_path_under_plain_python(name, language):
    for board in (load("corridor"), FORK):
        printed = printed_by(copied(board, name, language=language))
        assert printed.decode().strip() == str(solve(board, name).path)


@each_search
def test_it_needs_a_goal(name):
    with pytest.raises(DedaleError, match="heads for a goal"):
        solve(load("friends"), name)


def test_too_many_rounds_are_refused(monkeypatch):
    monkeypatch.setattr(recorder.Recorder, "max_calls_in_rounds", 100)
    with pytest.raises(DedaleError, match="has made 100 calls"):
        record(open_grid(9, 9, (0, 0), (8, 8)), "deepening")
