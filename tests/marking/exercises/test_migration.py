"""The exercises of `v3.` links and of earlier drafts still open, and still mark."""

from dataclasses import replace

import pytest

from dedale import Graph, Maze, load
from dedale.marking.exercises.migration import FormerExercise, migrated_exercise, migrated_file
from dedale.worlds.maze.generators import generate
from tests.exercises import FIRST_PROGRAM, SOLUTIONS
from tests.jobs import said
from tests.marking.exercises.running import exercise, mark, play

STARTER = (
    "def neighbours(grid, cell):\n    return []\n\ndef solve(grid, start, goal):\n    return None\n"
)
FORMER = FormerExercise("T", "", [], STARTER, load("corridor"), "path", False, [], "", "")
ON_GRAPHS = """def solve(graph, start, goal):
    paths = [[start]]
    for path in paths:
        if path[-1] == goal:
            return path
        known = [one[-1] for one in paths]
        paths += [path + [near] for near in graph[path[-1]] if near not in known]
"""
BOTH_WAYS = ON_GRAPHS.replace(
    "in graph[path[-1]] if", "in graph if (near in graph[path[-1]] or path[-1] in graph[near]) and"
)
AS_LENGTH = FIRST_PROGRAM.replace("path_to(goal, parent)\n", "len(path_to(goal, parent)) - 1\n")
AS_YES = FIRST_PROGRAM.replace("path_to(goal, parent)\n", "True\n")
ARROWS = Graph.from_dict({"A": ["B"], "B": ["C"], "C": []}).with_ends("A", "C")


def both_forms(former):
    """As its pupils have it, and as its author does."""
    return migrated_exercise(former), exercise(migrated_file(former, "en"))


@pytest.mark.parametrize(
    ("changes", "right", "wrong"),
    [
        ({}, AS_YES, FIRST_PROGRAM.replace("insert(0, ", "append(")),
        ({"shortest": True}, AS_LENGTH, FIRST_PROGRAM.replace("pop(0)", "pop()")),
        ({"promises": ["solvable"]}, FIRST_PROGRAM.replace("    return None", "    1 / 0"), "def solve(*_): return True"),
        ({"promises": ["square", "bordered", "corners"]}, FIRST_PROGRAM.replace("0 <= i < len(grid) and 0 <= j < len(grid[0])", "True"), STARTER),
        ({"starter": "# begin here"}, FIRST_PROGRAM.replace("solve", "resoudre"), STARTER),
        ({"task": "cheapest", "board": load("marsh")}, SOLUTIONS["astar"]["en"], FIRST_PROGRAM),
        ({"task": "bfs", "board": load("friends"), "starter": "def parcours_largeur(g, s):\n    pass"}, SOLUTIONS["breadth_first"]["fr"], SOLUTIONS["breadth_first"]["fr"].replace("pop(0)", "pop()")),
        ({"board": ARROWS}, ON_GRAPHS, BOTH_WAYS),
        ({"board": generate(4, 4, thin=True)}, ON_GRAPHS, STARTER),
        ({"function": "go", "starter": ""}, FIRST_PROGRAM.replace("solve", "go"), FIRST_PROGRAM),
        ({"call": "maze = grid; go(goal, start)"}, FIRST_PROGRAM.replace("solve(grid, start, goal):", "go(goal, start):\n    grid = maze"), "def go(goal, start): return [start]"),
    ],
)  # fmt: skip
def test_it_asks_for_what_it_asked_for(changes, right, wrong):
    former = replace(FORMER, **changes)
    for made in both_forms(former):
        assert [mark(source, made).kind for source in (right, wrong)] == ["right", "wrong"]
    if not former.promises:
        assert "That is right" in said(play(right, made, None, made.handout.board).trace.outcome)


def test_its_author_finds_its_words_its_starter_and_its_board_in_the_file():
    former = replace(
        FORMER, title="Été", statement='# Say """ * \\ `a*b`.\nNext.', hints=["One", " ", "Two"]
    )
    handout = exercise(migrated_file(former, "fr")).handout
    assert (handout.title, handout.hints, handout.starter) == ("Été", ["One", "Two"], STARTER)
    assert handout.statement == '\\# Say """ \\* \\\\ `a*b`.\n\nNext.'
    assert isinstance(handout.board, Maze) and handout.board == load("corridor")


def test_a_starter_that_is_not_whole_python_still_marks():
    former = replace(FORMER, starter="def find(grid, start, goal):\n    while ???:\n")
    assert mark(FIRST_PROGRAM.replace("solve", "find"), migrated_exercise(former)).kind == "right"
