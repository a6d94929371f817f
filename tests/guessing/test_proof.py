"""Programs that could be given a verdict which is not proved, and shapes that are seldom met."""

import pytest

from dedale import solve
from tests.guessing.test_conventions import NEVER_MARKS, REACH
from tests.jobs import check


def test_its_words_for_no_path_are_not_read_as_moves():
    source = """
def moves(rows, start, goal):
    ways = {start: ""}
    cells = [start]
    for r, c in cells:
        for letter, a, b in (("S", r + 1, c), ("N", r - 1, c), ("E", r, c + 1), ("W", r, c - 1)):
            if 0 <= a < len(rows) and 0 <= b < len(rows[0]) and not rows[a][b] and (a, b) not in ways:
                ways[a, b] = ways[r, c] + letter
                cells.append((a, b))
    return ways.get(goal, "Sorry, nothing")
"""
    assert check(source, "corners").kind == "right"
    assert check(source.replace("(goal,", "(goal) or (")).reason.key == "fault.missed"


@pytest.mark.parametrize("ending", ["seen[len(seen)]", "while True: pass"])
def test_a_yes_that_crashes_or_runs_on_in_place_of_a_no_is_wrong(ending):
    source = f"""{REACH}
def crosses(rows):
    seen = reach(rows, (0, 0))
    if (len(rows) - 1, len(rows[0]) - 1) in seen:
        return True
    {ending}
"""
    verdict = check(source, "corners", function="crosses")
    assert verdict.kind == "wrong" and not solve(verdict.counterexample.board).found
    assert check(source, "corners", "solvable", function="crosses").kind == "unjudged"


@pytest.mark.parametrize(("last_line", "passes"), [("", True), ("print(trail)", False)])
def test_a_right_yes_does_not_pass_for_the_wrong_path_that_the_file_prints(last_line, passes):
    source = """
trail = []
plan = [[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 1, 5]]
def look(r, c):
    if not (0 <= r < len(plan) and 0 <= c < len(plan[0])) or plan[r][c] == 1:
        return False
    if (r, c) not in trail:
        trail.append((r, c))
    if plan[r][c] == 5:
        return True
    plan[r][c] = 1
    return look(r + 1, c) or look(r, c + 1) or look(r - 1, c) or look(r, c - 1)
look(0, 0)
"""
    assert check(source + last_line, "corners", "distinct").passed == passes


TWO_HALVES = """
def spread(rows, start):
    parents, cells = {start: None}, [start]
    for r, c in cells:
        for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= a < len(rows) and 0 <= b < len(rows[0]) and not rows[a][b] and (a, b) not in parents:
                parents[a, b] = r, c
                cells.append((a, b))
    return len(cells), parents

def climb(goal, parents):
    path = [goal] if goal in parents else []
    while path and parents[path[-1]]:
        path.append(parents[path[-1]])
    return path

count, tree = spread([[0, 0, 0], [1, 1, 0], [0, 0, 0]], (0, 0))
print(climb((2, 0), tree))
"""


def test_a_right_table_does_not_pass_for_the_path_that_is_made_of_it():
    broken = TWO_HALVES.replace(" if goal in parents else []", "")
    call = "climb(goal, spread(grid, start)[1])"
    assert check(broken, "corners").kind == "unjudged"
    assert [check(source, "corners", call=call).kind for source in (TWO_HALVES, broken)] == [
        "right",
        "wrong",
    ]


def test_a_size_of_its_own_is_not_held_against_a_function_that_fits_nothing():
    source = """
SIDE = 15
def solve(rows, start, goal):
    while any(rows[r][c] for r in range(SIDE) for c in range(SIDE)) < 0:
        pass
    return [rows[SIDE - 1][SIDE - 1], "done"]
"""
    assert check(source).kind == "unjudged"


def test_a_call_may_turn_the_maze_into_a_size_and_a_list_of_walls():
    source = """
height, width = 4, 6
rocks = {(1, 1), (2, 4)}
def joins(start, goal):
    seen = [start]
    for r, c in seen:
        for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= a < height and 0 <= b < width and (a, b) not in rocks and (a, b) not in seen:
                seen.append((a, b))
    return goal in seen
"""
    walls = "{(r, c) for r, row in enumerate(grid) for c, wall in enumerate(row) if wall}"
    call = f"height, width = len(grid), len(grid[0]); rocks = {walls}; joins(start, goal)"
    assert check(source, "corners", call=call).kind == "right"
    assert check(source.replace(", (r, c - 1)", ""), "corners", call=call).kind != "right"


def test_a_generator_may_return_its_answer_after_yielding_its_steps():
    source = f"""{REACH}
def solve(rows, start, goal):
    yield from reach(rows, start)
    if goal in reach(rows, start):
        return True
"""
    verdict = check(source, "corners", function="solve")
    assert (verdict.kind, verdict.conventions[0].reading.form) == ("right", "truth")


def test_the_only_size_in_a_file_may_be_its_last_index():
    search = REACH.replace("< len(rows[0])", "<= 5").replace("< len(rows)", "<= 5")
    search = search.replace(
        "if 0 <= a <= 5 and 0 <= b <= 5", "if not (a < 0 or a > 5 or b < 0 or b > 5)"
    )
    verdict = check(
        search
        + "def crosses(rows):\n    return rows[5][5] != '#' and (5, 5) in reach(rows, (0, 0))",
        function="crosses",
    )
    assert (verdict.kind, verdict.conventions[0].example.rows) == ("partial", 6)


def test_a_table_of_a_fixed_size_is_a_limit_and_no_fault():
    source = """
def escapes(rows, start):
    seen, waiting = [[False] * 12 for _ in range(12)], [start]
    while waiting:
        r, c = waiting.pop()
        if rows[r][c] == 3:
            return True
        if rows[r][c] != 1 and not seen[r][c]:
            seen[r][c] = True
            waiting += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    return False
"""
    verdict = check(source, "square", "bordered", "distinct")
    assert (verdict.kind, verdict.conventions[0].example.rows) == ("partial", 12)


def test_a_right_search_does_not_pass_for_the_one_beside_it_that_always_crashes():
    right = TWO_HALVES[: TWO_HALVES.index("def climb")].replace("len(cells), parents", "parents")
    right = right.replace("(rows, start)", "(rows, start, goal=None)")
    broken = right.replace("spread", "sweep").replace(
        "parents, cells =", "count += 1; parents, cells ="
    )
    assert check(right, "corners").kind == "right"
    assert check(right + broken, "corners").reason.key == "unjudged.other_search"


def test_an_answer_that_cannot_be_read_does_not_pass():
    source = f"""{REACH}
def signals(rows):
    seen = reach(rows, (0, 0))
    return [f"beep {{r * c}}" for r, c in seen] if (len(rows) - 1, len(rows[0]) - 1) in seen else []
"""
    assert check(source, "corners", function="signals").kind == "unjudged"


def test_its_own_example_may_be_in_a_file():
    demo = "plan = [[int(x) for x in line] for line in open('plan.txt').read().split()]\nwander(plan, 0, 0)"
    assert check(NEVER_MARKS + demo, files={"plan.txt": "0010\n1000\n0010\n"}).kind == "wrong"


@pytest.mark.parametrize(("step", "kind"), [("1", "unjudged"), ("random.choice([1, 2])", "right")])
def test_a_right_search_does_not_pass_for_another_that_fits_nothing(step, kind):
    other = f"""
import random
def slide(plan, r, c, steps):
    while c < len(plan[0]) and plan[r][c] != "#":
        c += {step}
    return c % 2 == 7
"""
    solve = "def solve(rows, start, goal):\n    return goal in reach(rows, start)\n"
    assert check(REACH + solve + other, "corners").kind == kind


def test_globals_that_could_be_a_goal_do_no_harm_where_there_is_none():
    source = REACH.replace("    seen = [start]", "    seen = [start] * (top + 1 > left - 9)")
    source = "top = 0\nleft = 0\n" + source.replace("return seen", "return len(seen) % 2")
    assert check(source, task="bfs").reason.key == "unjudged.not_right"
