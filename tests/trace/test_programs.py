"""What is told of a learner's run."""

from dedale import Maze
from tests.jobs import traced
from tests.page import programs
from tests.traces import steps, story

MAZE = Maze.from_text("S.\n.#\nE#")


def test_a_frontier_is_told_under_its_own_name_with_no_reasons():
    assert story(traced(programs.SOLVER, MAZE))[:6] == [
        "The program is about to start.",
        "(0, 0) joins queue.",
        "(0, 0) is taken from queue. (0, 1) and (1, 0) join queue.",
        "(0, 1) is taken from queue.",
        "(1, 0) is taken from queue. (2, 0) joins queue.",
        "(2, 0) is taken from queue. (2, 0) is the goal.",
    ]


def test_a_trail_steps_back():
    told = story(traced(programs.BACKTRACKER, MAZE))
    first = told.index("Into (0, 0).")
    assert told[first + 1 : first + 4] == [
        "Into (0, 1).",
        "Stepping back from (0, 1).",
        "Into (1, 0).",
    ]


def test_what_a_call_does_as_it_gives_up_belongs_to_its_step_back():
    source = programs.BACKTRACKER.replace("path]\n", "path]\n    print('giving up')\n")
    trace = traced(source, MAZE)
    printed = (text for cursor, text in steps(trace) if cursor.entries[trace.roles["prints"]])
    assert next(printed) == "Stepping back from (0, 1)."


def test_with_no_search_a_step_is_a_line():
    source = "def double(n):\n    return 2 * n\nrow = []\neight = double(4)\nprint(eight)\n"
    assert story(traced(source))[2:-1] == [
        "row is assigned.",
        "Line 4 runs.",
        "Calling double(4).",
        "End of double(4).",
        "Now eight = 8.",
        "Printing “8”.",
    ]
