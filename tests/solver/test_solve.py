import pytest

from dedale import DedaleError, Maze, solve


@pytest.mark.parametrize(
    ("text", "diagonal", "name"),
    [("S.E", False, "bfs"), ("S2E", False, "astar"), ("S.E", True, "astar")],
)
def test_the_default_search_finds_the_cheapest_path(text, diagonal, name):
    assert solve(Maze.from_text(text), diagonal=diagonal).algorithm == name


def test_ends_that_are_given_replace_the_mazes_own():
    assert solve(Maze.from_text("S.E"), start=(0, 2), goal=(0, 1)).path == [(0, 2), (0, 1)]


@pytest.mark.parametrize(
    ("maze", "options", "message"),
    [
        (Maze.from_text("S."), {"algorithm": "astar"}, "heads for a goal"),
        (Maze.from_text(".."), {}, "no start"),
        (Maze.from_text("SE"), {"push": "sorted"}, "reversed and listed"),
        (Maze.from_text("SE"), {"algorithm": "bsf"}, "no search named “bsf”"),
        (Maze.from_text("SE"), {"order": "RRDD"}, "each of the letters"),
        (Maze.from_text("SE#"), {"goal": (0, 2)}, "on a wall"),
        ("corridor", {}, "dedale.load"),
    ],
)
def test_bad_input_is_named(maze, options, message):
    with pytest.raises(DedaleError, match=message):
        solve(maze, **options)
