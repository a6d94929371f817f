import pytest
from hypothesis import given, settings

from dedale import DedaleError, Maze, load, solve
from dedale.language import LANGUAGES
from dedale.searches.table import SEARCHES
from dedale.trace import Cursor
from dedale.trace.counters import Counters
from dedale.trace.recorder import record, record_on
from dedale.trace.trace import LINE, OPS, REMOVE
from dedale.worlds.maze import Moves
from tests.mazes import NAMES, moving_mazes, open_grid
from tests.traces import cells, ended, roads, rows_of, steps, story

each_search = pytest.mark.parametrize("name", NAMES)


@each_search
@given(moving_mazes)
def test_recorded_and_unrecorded_results_agree(name, maze):
    result = solve(maze, name, diagonal=maze.moves.diagonal, order=maze.moves.order)
    trace = record(maze, name)
    assert [*map(maze.cell, trace.path)] == result.path == cells(trace, "path")[::-1]
    counters = ended(trace).counters()
    assert [counters[n] for n in Counters._fields] == [getattr(result, n) for n in Counters._fields]


@each_search
@settings(max_examples=30)
@given(moving_mazes)
def test_every_step_and_every_line_has_words_of_its_own(name, maze):
    for language, by_line in zip(LANGUAGES, (False, True), strict=True):
        for _, text in steps(record(maze, name, lines=by_line), language, by_line):
            assert not any(fallback in text for fallback in ("-1", "programme", " runs."))


@each_search
@given(moving_mazes)
def test_the_frontier_is_listed_in_the_order_it_is_taken(name, maze):
    trace = record(maze, name)
    cursor, kind = Cursor(trace), SEARCHES[name].kind
    for index, row in enumerate(rows_of(trace)):
        if row.op == REMOVE:
            cursor.advance(index)
            entry = cursor.waiting[-1 if kind in ("stack", "calls") else 0]
            assert (cursor.waiting[row.place], trace.row(entry).node) == (entry, row.node)
            is_dropped = kind != "calls" and cursor.latest_row("visited", row.node) is not None
            assert cursor.is_outdated(entry) == is_dropped


@each_search
@settings(max_examples=30)
@given(moving_mazes)
def test_dropping_the_rows_of_lines_gives_the_ordinary_trace(name, maze):
    detailed, ordinary = record(maze, name, lines=True), record(maze, name)
    assert [row for row in rows_of(detailed) if row.op != LINE] == rows_of(ordinary)
    assert story(detailed) == story(ordinary)


@each_search
def test_each_row_points_at_the_line_that_made_it(name):
    trace = record(load("corridor"), name)
    words = {
        "frontier.add": ("append(", "heappush(", "start"),
        "frontier.remove": ("pop",),
        "trail.add": ("path.append",),
        "trail.remove": ("path.pop",),
        "dead_ends.add": ("path.pop",),
        "visited.add": ("pop", "path.append"),
        "parents.add": ("parent[near] =", "path.append"),
        "parents.set": ("parent[near] =",),
        "path.add": ("return path",),
        "end.end": ("return path",),
    }
    for row in rows_of(trace):
        wanted = words[f"{trace.role_of(row)}.{OPS[row.op]}"]
        assert any(word in trace.source[row.line] for word in wanted)


@pytest.mark.parametrize(
    ("name", "visits", "path", "ending"),
    [
        ("bfs", "ABCFDE", "ABDE", "It costs 14, where the cheapest costs only 12."),
        ("dfs", "ABCDE", "ABCDE", "It costs 22, where the cheapest costs only 12."),
        ("backtracking", "ABCDE", "ABCDE", "It costs 22, where the cheapest costs only 12."),
        ("dijkstra", "AFCBDE", "ACBDE", "4 steps, at a cost of 12."),
        ("greedy", "ABDE", "ABDE", "It costs 14, where the cheapest costs only 12."),
        ("astar", "ACFBDE", "ACBDE", "4 steps, at a cost of 12."),
    ],
)
def test_a_weighted_dictionary_is_recorded_and_replayed(name, visits, path, ending):
    trace = record_on(roads(), SEARCHES[name], lines=True)
    cursor = ended(trace)

    def names(role):
        return "".join(trace.text_of(trace.row(n)) for n in cursor.entries[trace.roles[role]])

    assert (names("visited"), names("path")[::-1]) == (visits, path)
    for told in (story(trace), story(trace, by_line=True)):
        assert told[0] == "The search will set out from A to reach E."
        assert told[-1].endswith(ending)


def test_the_story_of_a_small_bfs():
    assert story(record(Maze.from_text("SE\n.#"), "bfs")) == [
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
    told = story(record(Maze.from_text("S.#E\n.5##").with_moves(Moves(diagonal=True)), "dijkstra"))
    assert told[3].endswith("(1, 1) costs less this way: new parent, new entry.")
    assert told[-2].startswith("(1, 1) comes out with g = 7.07, but it was already visited")
    assert told[-1].startswith("No path.")


def test_a_maze_too_big_to_replay_is_refused():
    with pytest.raises(DedaleError, match="512 × 512"):
        record(open_grid(513, 2, (0, 0), (0, 1)))
