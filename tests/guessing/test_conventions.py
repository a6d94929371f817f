"""Programs that look for any way out, that talk to a console, or that fit no convention."""

import pytest

from dedale.marking.calls.border_ends import with_way_out
from dedale.marking.calls.convention import WAY_OUT
from dedale.worlds.maze import Maze
from tests.jobs import check, said

REACH = """
def reach(rows, start):
    seen = [start]
    for r, c in seen:
        for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= a < len(rows) and 0 <= b < len(rows[0]) and rows[a][b] != "#" and (a, b) not in seen:
                seen.append((a, b))
    return seen
"""
ESCAPE = """
def escapes(rows, r, c):
    if r in (0, len(rows) - 1) or c in (0, len(rows[0]) - 1):
        return True
    rows[r][c] = 1
    return any(rows[a][b] == 0 and escapes(rows, a, b) for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)))
"""
NEVER_TURNS_BACK = """
import os
plan = [[1, 1, 1, 1, 1, 1], [1, 0, 0, 0, 1, 1], [1, 1, 1, 0, 0, 1], [1, 0, 0, 0, 2, 1], [1, 1, 1, 1, 1, 1]]
r, c = 1, 1
while plan[r][c] != 2:
    os.system("clear")
    plan[r][c] = 1
    ahead = [(a, b) for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)) if plan[a][b] != 1]
    if not ahead:
        print("Perdu")
        break
    r, c = ahead[0]
else:
    print("Sorti")
input("Appuyez sur Entrée")
"""
NEVER_MARKS = """
def wander(plan, r, c):
    if not (0 <= r < 3 and 0 <= c < 4) or plan[r][c]:
        return 0
    return wander(plan, r, c + 1) + wander(plan, r, c - 1)
"""
EXAMPLE = "plan = [[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 1, 0]]\n"


def test_the_way_out_opens_onto_floor():
    maze = Maze.from_text("#####\n##S.#\n#.E##\n#####")
    assert with_way_out(maze).to_text().split() == ["#####", "##S.#", "#..##", "##E##"]


def test_the_goal_may_be_any_way_out():
    verdict = check(ESCAPE, "square")
    assert (verdict.kind, verdict.conventions[0].placement) == ("partial", WAY_OUT)


def test_a_walk_that_never_turns_back_does_not_pass():
    assert not check(NEVER_TURNS_BACK).passed


@pytest.mark.parametrize(
    ("demo", "kind"),
    [("wander(plan, 0, 0)", "wrong"), ("", "unjudged"), ("print(plans)", "unjudged")],
    ids=["in its search", "no demo", "elsewhere"],
)
def test_a_search_that_crashes_on_its_own_example_is_wrong(demo, kind):
    assert check(EXAMPLE + NEVER_MARKS + demo).kind == kind


def test_a_case_that_it_refuses_by_itself_proves_nothing():
    source = f"""{REACH}
def solve(rows, start, goal):
    if len(rows) < 2:
        raise ValueError("two rows at least")
    return goal in reach(rows, start)
"""
    verdict = check(source)
    assert (verdict.kind, verdict.reason.key) == ("unjudged", "unjudged.refuses")


def test_a_forgotten_return_is_shown_as_what_the_documented_call_gave():
    search = REACH.replace('!= "#"', "== 0").replace(
        "reach(rows, start)", "solve(rows, start, goal)"
    )
    verdict = check(search.replace("return seen", "pass"), "distinct")
    assert verdict.kind == "unjudged"
    assert "solve(grid, start, goal) returns None" in said(verdict.remarks)


def test_a_test_that_returns_nothing_is_not_taken_for_the_solver():
    solve = REACH.replace('!= "#"', "== 0").replace(
        "reach(rows, start)", "solve(rows, start, goal)"
    )
    test = "def test(rows, start, goal):\n    assert solve(rows, start, goal) in (True, False)\n"
    verdict = check(solve.replace("return seen", "return goal in seen") + test, "corners")
    assert (verdict.kind, verdict.conventions[0].call.function) == ("right", "solve")
