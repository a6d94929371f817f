import inspect
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dedale import DedaleError, Maze, load, solve
from dedale.language import LANGUAGES
from dedale.maze import Moves
from dedale.trace import Cursor, Op, State, record
from dedale.trace.narration import narrate
from tests.mazes import NAMES, moving_mazes, open_grid

each_search = pytest.mark.parametrize("name", NAMES)


def rows_of(trace):
    return [trace.row(index).tolist() for index in range(len(trace))]


def snapshot(cursor):
    frontier = [(cursor.seats[seat], cursor.is_outdated(seat)) for seat in cursor.frontier()]
    return bytes(cursor.states), list(cursor.parents), frontier, cursor.counters(), narrate(cursor)


def story(maze, name):
    cursor = Cursor(record(maze, name))
    for stop in cursor.stops:
        cursor.seek(stop)
        yield " ".join(sentence.text("en") for sentence in narrate(cursor)).replace("\xa0", " ")


@each_search
@given(moving_mazes)
def test_recorded_and_unrecorded_results_agree(name, maze):
    result = solve(maze, name, diagonal=maze.moves.diagonal, order=maze.moves.order)
    cursor = Cursor(record(maze, name))
    cursor.seek(len(cursor.trace))
    assert cursor.trace.path == result.path
    assert cursor.counters() == cursor.trace.counters
    assert cursor.counters()._asdict().items() <= result.to_dict().items()
    gold = [maze.cell(i) for i, state in enumerate(cursor.states) if state == State.PATH]
    assert gold == sorted(result.path)


@each_search
@settings(max_examples=40)
@given(moving_mazes, st.randoms(use_true_random=True))
def test_seeking_either_way_equals_running_there(name, maze, random):
    trace = record(maze, name)
    runner, seeker = Cursor(trace), Cursor(trace)
    expected = {}
    for stop in runner.stops:
        runner.seek(stop)
        expected[stop] = snapshot(runner)
        assert all(sentence.text(lang) for sentence in narrate(runner) for lang in LANGUAGES)
    for stop in random.sample(runner.stops, len(runner.stops)):
        seeker.seek(stop)
        assert snapshot(seeker) == expected[stop]


@each_search
@given(moving_mazes)
def test_the_frontier_is_listed_in_the_order_it_is_taken(name, maze):
    cursor = Cursor(record(maze, name))
    for index, (op, _, cell, seat) in enumerate(rows_of(cursor.trace)):
        if op in (Op.VISIT, Op.DROP, Op.RETREAT):
            cursor.seek(index)
            assert (cursor.frontier()[0], cursor.seats[seat]) == (seat, cell)
            assert cursor.is_outdated(seat) == (op == Op.DROP)


@each_search
@settings(max_examples=30)
@given(moving_mazes)
def test_dropping_the_rows_of_lines_gives_the_ordinary_trace(name, maze):
    tracer = sys.gettrace()
    detailed = rows_of(record(maze, name, lines=True))
    assert sys.gettrace() is tracer
    assert [row for row in detailed if row[0] < Op.LINE] == rows_of(record(maze, name))


@each_search
def test_each_row_points_at_the_line_that_made_it(name):
    trace = record(load("corridor"), name)
    assert "\n".join(trace.source) + "\n" == inspect.getsource(trace.search.function)
    words = {
        Op.JOIN: ("push", "Queue(", "Stack("),
        Op.LINK: ("parent[near] =",),
        Op.ENTER: ("path.push",),
        Op.TRACE: ("path_to",),
        Op.END: ("return",),
    }
    for op, line, _, _ in rows_of(trace):
        assert any(word in trace.source[line] for word in words.get(op, ("pop",)))


def test_the_story_of_a_small_bfs():
    assert list(story(Maze.from_text("SE\n.#"), "bfs")) == [
        "The search will set out from S (0, 0) to reach E (0, 1).",
        "The start (0, 0) joins the queue: it is the first cell discovered.",
        "(0, 0), the oldest, leaves the queue, 0 steps from the start."
        " Its neighbours (0, 1) and (1, 0) join the back of the queue.",
        "(0, 1), the oldest, leaves the queue, 1 step from the start. It is the goal!",
        "Tracing the path back: the parent of (0, 1) is (0, 0).",
        "(0, 0) has no parent: it is the start, and the path is complete.",
        "Path found: 1 step.",
    ]


def test_the_story_says_why_an_outdated_entry_is_dropped():
    told = list(story(Maze.from_text("S.#E\n.5##").with_moves(Moves(diagonal=True)), "dijkstra"))
    assert told[3].endswith("(1, 1) costs less this way: new parent, new entry.")
    assert told[-2].startswith("(1, 1) comes out with g = 7.07, but it was already visited")
    assert told[-1].startswith("No path.")


def test_a_maze_too_big_to_replay_is_refused():
    with pytest.raises(DedaleError, match="512 × 512"):
        record(open_grid(513, 2, (0, 0), (0, 1)))
