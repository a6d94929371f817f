import pytest
from hypothesis import given

from dedale import DedaleError, Maze
from tests.mazes import mazes


def test_the_text_form():
    assert Maze.from_text("S 9\n#.E") == Maze(2, 3, bytes([1, 1, 9, 0, 1, 1]), (0, 0), (1, 2))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff.S#\r\n#..\r\n#.E\r\n",
        "\n\n    .S#\n    #..\n    #.E\n    ",
        " s#  \n#\n\n# e",
    ],
)
def test_how_it_was_typed_changes_nothing(text):
    assert Maze.from_text(text) == Maze.from_text(".S#\n#..\n#.E")


@given(mazes())
def test_every_maze_is_written_and_read_back(maze):
    assert Maze.from_text(maze.to_text()) == maze


def test_what_the_grid_cannot_say_follows_it():
    assert Maze(1, 2, b"\5\1", (0, 0), (0, 0)).to_text() == "5.\nstart: 0,0\ngoal: 0,0\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n  S..\n  .?E", "line 3, column 4: unknown symbol “\\?”"),
        ("S.\nES", "line 2, column 2: a second start “S”; the first is at line 1, column 1"),
        (" \n", "empty"),
        (".\n" * 4097, "4096 × 4096"),
    ],
)
def test_errors_name_the_cause_and_the_place(text, message):
    with pytest.raises(DedaleError, match=message):
        Maze.from_text(text)
