"""The code on show is ordinary Python, and what is said of each line is true."""

import sys
from collections import deque

import pytest
from hypothesis import example, given, settings

from dedale import Maze, load, solve
from dedale.searches import paths
from dedale.searches.paths import path_to
from dedale.searches.table import SEARCHES, WITH_VARIANTS, Search
from dedale.trace import Cursor
from dedale.trace.recorder import record, record_on
from dedale.trace.recorder.listing import without_types
from dedale.trace.stops import line_sentence, stops_of
from dedale.trace.trace import LINE
from dedale.worlds import NONE
from dedale.worlds.graph.layout import laid_out
from dedale.worlds.maze import Moves
from tests.graphs import can_run, cases
from tests.mazes import NAMES, open_grid
from tests.traces import ROADS, TO_E, roads, rows_of, story

IMPORTS = "from collections import deque\nfrom heapq import heappop, heappush\nfrom itertools import count\n"


@pytest.mark.parametrize("name", NAMES)
def test_a_listing_pasted_into_an_empty_module_makes_the_same_visits(name):
    search = SEARCHES[name]
    trace = record_on(roads(), search)
    helper = without_types(paths.path_to)
    lines = [*IMPORTS.splitlines(), *helper, *trace.source]
    module, visits = {}, []
    exec(compile("\n".join(lines), "pasted", "exec"), module)

    def follow(frame, event, _):
        if event == "line" and "if cell == goal" in lines[frame.f_lineno - 1]:
            visits.append(frame.f_locals["cell"])
        return follow if frame.f_code.co_filename == "pasted" else None

    before = sys.gettrace()
    sys.settrace(follow)
    try:
        path = module[name](ROADS, "A", "E", *[TO_E] * search.informed)
    finally:
        sys.settrace(before)
    assert visits == [trace.text_of(row) for row in rows_of(trace, "visited")]
    assert path == [*map(trace.world.name, trace.path)]


def holds(key, cursor, row, code):
    """Whether a line's sentence is true, from the replay alone."""
    trace, cell, near = cursor.trace, row.node, row.value
    world, following = trace.world, trace.row(cursor.position + 1)

    def visited(node):
        return cursor.latest_row("visited", node) is not None

    def discovered(node):
        return cursor.latest_row("frontier", node) is not None

    def cheaper():
        through = cursor.numbers(cell)["g"] + world[cell][near] / world.unit
        return not discovered(near) or through < cursor.numbers(near)["g"] - 1e-9

    def fresh():
        return trace.role_of(trace.row(cursor.position - 1)) == "visited"

    def looked_at():
        before = (r for r in rows_of(trace)[: cursor.position] if r.op == LINE and r.node == cell)
        return sum(line_sentence(trace, r) == "line.neighbour" for r in before)

    claims = {
        "waiting": lambda: cursor.waiting,
        "empty": lambda: not cursor.waiting,
        "goal": lambda: cell == world.goal,
        "not_goal": lambda: cell != world.goal,
        "fresh": fresh,
        "stale": lambda: not fresh(),
        "neighbour": lambda: near in world[cell] and looked_at() < len(world[cell]),
        "no_neighbour": lambda: looked_at() == len(world[cell]),
        "known": lambda: discovered(near),
        "unknown": lambda: not discovered(near),
        "been": lambda: visited(near),
        "not_been": lambda: not visited(near),
        "call": lambda: not visited(near) and following.node == near,
        "better": cheaper,
        "no_better": lambda: not cheaper(),
        "been_or_no_better": lambda: visited(near) or not cheaper(),
        "no_goal": lambda: world.goal == NONE,
        "succeed": lambda: code == "return True" and cell in trace.path,
        "fail": lambda: code == "return False" and cell not in trace.path,
        "finish": lambda: code == "return False" and world.goal == NONE,
    }
    statements = {
        "skip": "continue",
        "mark": "visited.add(cell)",
        "g": "g = best[cell] + cost",
        "h": "h = estimate[near]",
        "h_start": "h = estimate[start]",
        "no_visits": "visited = set()",
        "no_parents": "parent = {start: None}",
        "no_costs": "best, visited = {start: 0}, set()",
        "no_path_yet": "path = []",
        "define": "def explore(cell):",
        "first_call": "return path if explore(start) else None",
    }
    return claims[key]() if key in claims else statements[key] == code


def checked_sentences(trace):
    """The keys of what its lines say, each of which must be true."""
    cursor, said = Cursor(trace), set()
    for index, row in enumerate(rows_of(trace)):
        if row.op == LINE and (key := line_sentence(trace, row)):
            cursor.advance(index)
            code = trace.source[row.line].strip().replace("vertex", "cell")
            assert holds(key.removeprefix("line."), cursor, row, code), (key, code)
            said.add(key)
    return said


@pytest.mark.parametrize("name", NAMES)
def test_every_sentence_that_a_search_declares_is_said_and_is_true(name):
    said = set()
    for text in ["S.#E\n.5##", "S.5.\n.9#.\n2..E"]:
        trace = record(Maze.from_text(text).with_moves(Moves(diagonal=True)), name, lines=True)
        said |= checked_sentences(trace)
    assert said == {key for keys in trace.line_sentences for key in keys if key}


@settings(max_examples=40)
@given(cases().map(lambda case: laid_out(case.graph)))  # once, for all the searches
@example(load("inconsistent"))
def test_what_is_said_of_each_line_is_true_on_a_graph(graph):
    for name in NAMES:
        if can_run(name, graph):
            assert checked_sentences(record(graph, name, lines=True))


def test_the_words_for_a_better_route_and_for_no_better():
    told = story(record_on(roads(), SEARCHES["dijkstra"], lines=True), by_line=True)
    at = told.index("Working out g: the cost of reaching A by way of C.")
    assert told[at + 1 : at + 7] == [
        "A can already be reached for that cost or less, so it is skipped.",
        "Looking at a neighbour of C: B.",
        "Working out g: the cost of reaching B by way of C.",
        "No known route to B costs as little.",
        "The parent of B becomes C: that is where it is reached from.",
        "B costs less this way: new parent, new entry.",
    ]


def test_links_count_on_how_many_lines_each_search_runs():
    """A link holds the number of a step, which must keep its meaning."""
    counts = [
        len(stops_of(record(load("corridor"), name, lines=True), True)) - 1 for name in NAMES[:6]
    ]
    assert counts == [225, 250, 159, 311, 230, 309]


def backwards(maze, start, goal):
    todo = deque([start])  # effect
    parent = {start: None}  # no_parents
    while todo:  # waiting, else empty
        here = todo.popleft()  # effect
        if here == goal:  # goal, else not_goal
            return path_to(goal, parent)  # effect
        for there in reversed(maze[here]):  # neighbour, else no_neighbour
            if there not in parent:  # unknown, else known
                parent[there] = here  # effect
                todo.append(there)  # effect
    return None  # effect


def test_a_search_with_no_kernel_gives_its_own_answer_on_a_big_maze(monkeypatch):
    search = Search(backwards, "queue", ("todo",), nodes=("here", "there"))
    for table in (SEARCHES, WITH_VARIANTS):
        monkeypatch.setitem(table, "backwards", search)
    maze = open_grid(800, 800, (0, 0), (1, 1))
    assert solve(maze, "backwards").path == [(0, 0), (1, 0), (1, 1)] != solve(maze, "dijkstra").path


def undeclared(maze, start, goal):
    return [start]


def half_declared(maze, start, goal):
    while start:  # waiting
        start = goal  # effect


def misspelt(maze, start, goal):
    return []  # efect


def extending(maze, cell, near):
    queue, parent = [cell], {}  # effect
    queue.extend(parent[near], cell)  # effect


def two_queues(maze, cell, near):
    queue, parent, other = [cell], {}, deque([near])  # effect
    return queue, parent, other, maze  # effect


@pytest.mark.parametrize(
    ("search", "message"),
    [
        (Search(undeclared, "stack", ("queue",)), "line 2 must name 1"),
        (Search(half_declared, "stack", ("queue",)), "line 2 must name 2"),
        (Search(misspelt, "stack", ("queue",)), "not 'efect'"),
        (Search(backwards, "queue", ("todo",)), "no variable named .*near"),
        (Search(extending, "stack", ("queue",)), "cannot be recorded"),
        (Search(two_queues, "stack", ("queue",)), "does not declare {'other'}"),
    ],
)
def test_a_search_that_does_not_match_its_declarations_fails_loudly(search, message):
    with pytest.raises(LookupError, match=message):
        record_on(roads(), search)
