"""One search, with each usual mistake planted in it, answering in each usual way."""

from textwrap import indent

import pytest

from tests.jobs import check

SEARCH = """
todo, parent = [start], {start: None}
while todo and goal not in parent:
    r, c = todo.pop(0)
    for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and grid[a][b] != WALL and (a, b) not in parent:
            parent[a, b] = (r, c)
            todo.append((a, b))
path = [goal] if goal in parent else []
while path and parent[path[-1]]:
    path.append(parent[path[-1]])
path.reverse()
"""
# The text as it was, and with the mistake.
MISTAKES = {
    "none": ("", ""),
    "a stack for a queue": ("pop(0)", "pop()"),
    "never goes up": (", (r - 1, c)):", "):"),
    "cuts corners": ("(r - 1, c)):", "(r - 1, c), (r + 1, c + 1)):"),
    "wraps round": ("0 <= a < len(grid) and 0 <= b", "a < len(grid) and b"),
    "runs off the edge": ("b < len(grid[0])", "b <= len(grid[0])"),
    "never sees the last row": ("a < len(grid)", "a < len(grid) - 1"),
    "rows for columns": ("b < len(grid[0])", "b < len(grid)"),
    "ignores walls": ("grid[a][b] != WALL", "grid[a][b] is not None"),
    "never marks": (" and (a, b) not in parent:\n            parent[a, b] = (r, c)", ":\n            parent.setdefault((a, b), (r, c))"),
    "forgets that there may be no path": ("[goal] if goal in parent else []", "[goal]"),
    "gives up early": ("while todo and", "while todo and len(parent) < 25 and"),
    "one neighbour only": ("todo.append((a, b))", "todo.append((a, b)); break"),
}  # fmt: skip
ANSWERS = {
    "returns the path": ("def solve(grid, start, goal):", "return path or None", 1),
    "returns its length": ("def solve(start, goal, grid):", "return len(path) - 1", "'#'"),
    "prints the path": ("def solve(grid, start, goal):", "print('Path:', path) if path else print('None')", 0),
    "fills a list": ("def solve(grid, start, goal, out):", "out.extend(path)\nreturn bool(path)", 1),
    "keeps it in an object": ("class Maze:\n  def __init__(self, grid):\n    self.grid = grid\n  def solve(self, start, goal):\n    grid = self.grid", "self.route = path", 1),
    "says yes or no": ("def solve(grid, start, goal):", "return bool(path)", 1),
}  # fmt: skip


def program(mistake, way):
    (before, after), (head, answer, wall) = MISTAKES[mistake], ANSWERS[way]
    assert before in SEARCH
    body = SEARCH.replace(before, after, 1).replace("WALL", str(wall))
    return f"{head}\n{indent(body + answer, '    ')}\n"


@pytest.mark.parametrize("way", ANSWERS)
@pytest.mark.parametrize("mistake", list(MISTAKES)[1:])
def test_no_planted_mistake_passes(mistake, way):
    verdict = check(
        program(mistake, way), shortest=way != "says yes or no" or mistake == "a stack for a queue"
    )
    assert verdict.kind in ("wrong", "unjudged")
    if way == "returns the path":
        assert verdict.kind == "wrong"


@pytest.mark.parametrize("way", ANSWERS)
def test_with_no_mistake_it_is_right(way):
    assert check(program("none", way), shortest=way != "says yes or no").kind == "right"
