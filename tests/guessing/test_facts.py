"""What a file did comes first: it is never hidden, and nothing false is painted over it."""

import pytest

from dedale.hosts.jobs import courses
from dedale.programs.watching.choosing import Choice
from tests.exercises import FIRST_PROGRAM, SOLUTIONS
from tests.jobs import check, said, watch, within_folder
from tests.mazes import open_grid

TRAVERSAL = SOLUTIONS["breadth_first"]["en"]


def shown_with_a_maze_at_hand(source):
    def course(program):
        return courses.watching(program, [open_grid(2, 2, (0, 0), (1, 1))], True, Choice(), {})

    return within_folder(course, source, None, {})


@pytest.mark.parametrize(
    ("lines", "is_own"),
    [("", False), ("LIMIT = 3", False), ("print(3)", True), ("neighbours([[0]], (0, 0))", True)],
)
def test_only_a_file_that_does_nothing_of_its_own_is_called_on_our_maze(lines, is_own):
    assert shown_with_a_maze_at_hand(FIRST_PROGRAM + lines).trace.observed.own_data == is_own


def test_a_crash_on_the_files_own_example_is_told_beside_the_verdict():
    verdict = check(TRAVERSAL + "breadth_first({1: [2]}, 1)\n", task="bfs")
    assert verdict.kind == "right"
    assert "The file fails when it is run. Line 6" in said(verdict.remarks)


@pytest.mark.parametrize("body", ["pass", "...", "'To do.'"])
def test_a_file_does_not_pass_while_a_like_function_is_still_to_be_written(body):
    source = f"{TRAVERSAL}def mine(graph, start):\n    {body}\n"
    verdict = check(source, task="bfs")
    assert (verdict.kind, "mine is still to be" in said([verdict.reason])) == ("unjudged", True)


def test_a_loop_that_fills_a_dictionary_is_no_search():
    source = """
roads = {1: {2: 9, 3: 1}, 2: {3: 8}, 3: {2: 1, 4: 1}, 4: {}}
best, left = {}, {}
for place in roads:
    best[place] = 50
    left[place] = best[place]
best[1] = left[1] = 0
while left:
    place = min(left, key=left.get)
    del left[place]
    for near, length in roads[place].items():
        if near in left and best[place] + length < best[near]:
            best[near] = left[near] = best[place] + length
"""
    assert watch(source).visits == ["1", "3", "2", "4"]


def test_a_recursion_that_goes_on_from_beyond_its_table_is_no_walk():
    source = """
table = [["a"] * 5 for _ in range(4)]
def text(row, column):
    if column == 5:
        return text(row + 1, 0) if row < 3 else ""
    return table[row][column] + text(row, column + 1)
text(0, 0)
"""
    assert watch(source).visits == []
