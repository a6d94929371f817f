import runpy
from dataclasses import replace

import pytest
from PIL import Image, ImageColor

from dedale import DedaleError, Maze, animate, load, runner
from dedale.export.program_show import ProgramShow
from dedale.export.timeline import Shot
from dedale.learner.program import Program
from dedale.learner.watching.replay import Replay, row_of
from dedale.learner.watching.trace import Act
from dedale.page import themes
from dedale.trace import Op, record
from tests.learner.corpus import FOLDER, RIGHT, WRONG, right, wrong

CORRIDOR = load("corridor")


def names_of(trace):
    return [container["name"] or container["kind"] for container in trace.containers]


def acts(trace, wanted, name=None):
    rows = (row_of(trace, index) for index in range(len(trace.rows) // 4))
    return [
        row
        for row in rows
        if row[0] == wanted and (name is None or names_of(trace)[row[1]] == name)
    ]


def watch(source, maze=CORRIDOR, **options):
    return runner.watch(Program(str(FOLDER / "pupil.py"), source, **options), maze)


@pytest.mark.parametrize("name", RIGHT)
def test_each_right_solver_replays_truly(name):
    trace, (_, frontier, others) = runner.watch(right(name), CORRIDOR), RIGHT[name]
    used = {
        n
        for n, container in zip(names_of(trace), trace.containers, strict=True)
        if container["peak"]
    }
    assert (names_of(trace)[trace.frontier], used) == (frontier, {frontier, "calls", *others})
    assert (trace.mood, trace.error_line) == ("found", -1)
    # The frontier grows from the start, through floor, each cell next to an earlier one.
    cells = [CORRIDOR.cell(cell) for *_, cell, _ in acts(trace, Act.ADD, frontier) if cell >= 0]
    cells = [cell for cell in cells if CORRIDOR.costs[CORRIDOR.index(cell)]]
    assert cells[0] == CORRIDOR.start
    assert all(
        set(CORRIDOR.neighbours(cell)) & set(cells[:n])
        for n, cell in enumerate(cells)
        if cell != cells[0]
    )
    replay = Replay(trace)
    for index in range(len(trace.rows) // 4):  # an entry leaves from the place where it stands
        act, container, text, cell, place = row_of(trace, index)
        assert act != Act.REMOVE or replay.entries[container][place] == (cell, text)
        replay.advance(index + 1)
    assert replay.entries[0] == []


@pytest.mark.parametrize("name", WRONG)
def test_each_wrong_solver_replays_up_to_its_fault(name):
    from dedale.learner.checking.mazes import Promises

    verdict = runner.check(wrong(name), Promises(), shortest=name == "largeur")
    trace = runner.watch(wrong(name), Maze.from_text(verdict.maze))
    fault = verdict.reason.key.replace("fault.endless", "program.budget")
    assert trace.outcome[-1].key == fault
    assert (trace.error_line >= 0) == (fault in ("fault.crash", "program.budget"))
    show = ProgramShow(trace)
    assert show.replay()(Shot(show.last_step)).sentences == trace.outcome


def test_a_learners_bfs_takes_cells_in_the_order_that_ours_does():
    ours = record(CORRIDOR, "bfs")
    visits = [cell for op, _, cell, _ in map(ours.row, range(len(ours))) if op == Op.VISIT]
    theirs = acts(runner.watch(right("distances"), CORRIDOR), Act.REMOVE, "attente")
    assert [(cell, place) for *_, cell, place in theirs] == [(cell, 0) for cell in visits]


@pytest.mark.parametrize(("name", "heap"), [("heap_astar", "heap"), ("flat_heap", "todo")])
def test_a_heap_is_listed_in_the_order_it_is_taken(name, heap):
    trace = runner.watch(right(name), load("pocket"))
    replay, taken = Replay(trace), acts(trace, Act.REMOVE, heap)
    for index in range(len(trace.rows) // 4):
        act, container, text, cell, _ = row_of(trace, index)
        if (act, container) == (Act.REMOVE, trace.frontier):
            assert replay.entries[container][0] == (cell, text)
        replay.advance(index + 1)
    assert taken[0][2] == {"heap": "(2, 2)\t0", "todo": "(2, 2)\t1"}[heap]


def test_reads_writes_calls_and_prints():
    source = "def go(grid, start, goal):\n    row = grid[2]\n    row[1] = row[4]\n    print('a', end='')\n    print('b\\nc', end='')\n"
    trace = watch(source)
    assert [CORRIDOR.cell(row[3]) for row in acts(trace, Act.READ)] == [(2, 4)]
    assert [row[2] for row in acts(trace, Act.ADD)] == ["go(…, (0, 0), (5, 5))", "(2, 1)\t1"]
    assert [row[2] for row in acts(trace, Act.PRINT)] == ["ab", "c"]
    assert [row[4] for row in acts(trace, Act.LINE)] == [1, 2, 3, 4]


def test_xy_cells_land_on_the_right_squares():
    source = "def go(grid, start, goal):\n    seen = [start]\n    seen.append((5, 2))\n"
    assert [CORRIDOR.cell(row[3]) for row in acts(watch(source, xy=True), Act.ADD, "seen")] == [
        (0, 0),
        (2, 5),
    ]


def test_a_bare_except_does_not_swallow_the_budget():
    trace = watch(
        "def go(grid, start, goal):\n    while True:\n        try: grid[0][0]\n        except: pass\n"
    )
    assert (trace.outcome[0].key, len(acts(trace, Act.READ)) > 1000) == ("program.budget", True)


def test_a_syntax_error_is_shown_on_its_line():
    trace = runner.watch(replace(right("rings"), source="x = 1\ndef go(:\n"), CORRIDOR)
    assert (trace.outcome[0].key, trace.error_line) == ("program.syntax", 1)


def test_animate_takes_a_function(tmp_path):
    function = runpy.run_path(str(FOLDER / "heap_astar.py"))["astar"]
    animate(CORRIDOR, function).save(tmp_path / "end.png")
    picture = Image.open(tmp_path / "end.png").convert("RGB")
    colours = [ImageColor.getrgb(themes()["dark"][name]) for name in ("solution", "visited")]
    assert [picture.getpixel((29, 165)), picture.getpixel((85, 109))] == colours
    with pytest.raises(DedaleError, match="no mud"):
        animate(load("swamp"), function)


def test_a_new_value_is_not_a_departure():
    replay = Replay(watch("def go(grid, start, goal):\n    d = {start: 9}\n    d[start] = 1"))
    assert [sentence.text("en") for sentence in replay.sentences(2)] == [
        "(0, 0) changes value in d."
    ]
