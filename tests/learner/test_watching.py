import runpy
from dataclasses import replace

import pytest
from PIL import Image, ImageColor

from dedale import DedaleError, Maze, animate, load, runner
from dedale.export.storyboard import Storyboard
from dedale.export.timeline import Moment
from dedale.learner.program import Program
from dedale.page import themes
from dedale.recorder import record
from dedale.trace import Cursor
from dedale.trace.trace import ADD, LINE, REMOVE
from tests.learner.corpus import FOLDER, RIGHT, WRONG, right, wrong
from tests.traces import cells, rows_of, story

CORRIDOR = load("corridor")


def names_of(trace):
    return [container.name or container.role for container in trace.containers]


def changes(trace, op, name):
    return [row for row in rows_of(trace, op=op) if names_of(trace)[row.container] == name]


def watch(source, maze=CORRIDOR, **options):
    return runner.watch(Program(str(FOLDER / "pupil.py"), source, **options), maze)


@pytest.mark.parametrize("name", RIGHT)
def test_each_right_solver_replays_truly(name):
    trace, (_, frontier, others) = runner.watch(right(name), CORRIDOR), RIGHT[name]
    used = {n for n, held in zip(names_of(trace), trace.containers, strict=True) if held.peak}
    assert names_of(trace)[trace.frontier] == frontier
    assert used - {"read", "prints"} == {frontier, "calls", *others}
    assert (trace.status, trace.failed) == ("found", False)
    # The frontier grows from the start, through floor, each cell next to an earlier one.
    cells = [CORRIDOR.cell(row.node) for row in changes(trace, ADD, frontier) if row.node >= 0]
    cells = [cell for cell in cells if CORRIDOR.costs[CORRIDOR.index(cell)]]
    assert cells[0] == CORRIDOR.start
    assert all(
        set(CORRIDOR.neighbours(cell)) & set(cells[:n])
        for n, cell in enumerate(cells)
        if cell != cells[0]
    )
    cursor = Cursor(trace)
    for index, row in enumerate(rows_of(trace)):  # an entry leaves from the place where it stands
        if row.op == REMOVE:
            entry = trace.row(cursor.entries[row.container][row.place])
            assert (entry.node, entry.value) == (row.node, row.value)
        cursor.advance(index + 1)
    assert cursor.entries[trace.roles["calls"]] == []


@pytest.mark.parametrize("name", WRONG)
def test_each_wrong_solver_replays_up_to_its_fault(name):
    from dedale.learner.checking.mazes import Promises

    verdict = runner.check(wrong(name), Promises(), shortest=name == "largeur")
    trace = runner.watch(wrong(name), Maze.from_text(verdict.maze))
    fault = verdict.reason.key.replace("fault.endless", "program.budget")
    assert trace.outcome[-1].key == fault
    assert trace.failed == (fault in ("fault.crash", "program.budget"))
    storyboard = Storyboard(trace)
    assert storyboard.frame(Moment(storyboard.last_step)).sentences == trace.outcome


def test_a_learners_bfs_takes_cells_in_the_order_that_ours_does():
    ours = rows_of(record(CORRIDOR, "bfs"), "visited")
    theirs = changes(runner.watch(right("distances"), CORRIDOR), REMOVE, "attente")
    assert [(row.node, row.place) for row in theirs] == [(row.node, 0) for row in ours]


@pytest.mark.parametrize(("name", "heap"), [("heap_astar", "heap"), ("flat_heap", "todo")])
def test_a_heap_is_listed_in_the_order_it_is_taken(name, heap):
    trace = runner.watch(right(name), load("pocket"))
    cursor, taken = Cursor(trace), changes(trace, REMOVE, heap)
    for index, row in enumerate(rows_of(trace)):
        if (row.op, row.container) == (REMOVE, trace.frontier):
            assert trace.row(cursor.waiting[0]).value == row.value
        cursor.advance(index + 1)
    assert trace.text_of(taken[0]) == {"heap": "(2, 2)\t0", "todo": "(2, 2)\t1"}[heap]


def test_reads_writes_calls_and_prints():
    source = "def go(grid, start, goal):\n    row = grid[2]\n    row[1] = row[4]\n    print('a', end='')\n    print('b\\nc', end='')\n"
    trace = watch(source)
    assert cells(trace, "read") == [(2, 4)]
    texts = [trace.text_of(row) for row in rows_of(trace, op=ADD)]
    assert texts == ["go(…, (0, 0), (5, 5))", "(2, 4)", "(2, 1)\t1", "ab", "c"]
    assert [row.line for row in rows_of(trace, op=LINE)] == [1, 2, 3, 4]


def test_xy_cells_land_on_the_right_squares():
    source = "def go(grid, start, goal):\n    seen = [start]\n    seen.append((5, 2))\n"
    assert cells(watch(source, xy=True), "variable") == [(0, 0), (2, 5)]


def test_a_bare_except_does_not_swallow_the_budget():
    trace = watch(
        "def go(grid, start, goal):\n    while True:\n        try: grid[0][0]\n        except: pass\n"
    )
    assert (trace.outcome[0].key, len(cells(trace, "read")) > 1000) == ("program.budget", True)


def test_a_syntax_error_is_shown_on_its_line():
    trace = runner.watch(replace(right("rings"), source="x = 1\ndef go(:\n"), CORRIDOR)
    assert (trace.outcome[0].key, trace.failed, trace.row(0).line) == ("program.syntax", True, 1)


def test_animate_takes_a_function(tmp_path):
    function = runpy.run_path(str(FOLDER / "heap_astar.py"))["astar"]
    animate(CORRIDOR, function).save(tmp_path / "end.png")
    picture = Image.open(tmp_path / "end.png").convert("RGB")
    colours = [ImageColor.getrgb(themes()["dark"][name]) for name in ("solution", "visited")]
    assert [picture.getpixel((51, 176)), picture.getpixel((103, 124))] == colours
    with pytest.raises(DedaleError, match="no mud"):
        animate(load("swamp"), function)


def test_a_new_value_is_not_a_departure():
    told = story(watch("def go(grid, start, goal):\n    d = {start: 9}\n    d[start] = 1"))
    assert told[2:4] == ["(0, 0) joins d.", "(0, 0) changes value in d."]
