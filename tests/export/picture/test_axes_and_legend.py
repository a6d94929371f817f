"""A picture's words match what it draws."""

from collections import defaultdict

import pytest

from dedale import animate
from dedale.drawing.fonts import text_width
from dedale.drawing.pillow.pen import PillowPen
from dedale.export.options import Options
from dedale.export.picture.renderer import Renderer
from dedale.export.storyboard import Storyboard
from dedale.export.timeline import Moment
from tests.mazes import open_grid


@pytest.fixture
def written(monkeypatch):
    """Each text, with its middle, by where it went: on a cell's tile or on the picture."""
    texts, write = defaultdict(list), PillowPen.text

    def spy(pen, at, text, size, *colours, align=0, **style):
        middle = (at[0] + (0.5 - align) * text_width(text, size), at[1])
        texts["cell" if pen.size[0] == pen.size[1] else "picture"].append((text, middle))
        write(pen, at, text, size, *colours, align=align, **style)

    monkeypatch.setattr(PillowPen, "text", spy)
    return texts


def renderer_on(rows, cols, search, **options):
    animation = animate(open_grid(rows, cols, (0, 0), (2, 2)), search, lang="en")
    return Renderer(PillowPen, Storyboard(animation.trace), animation.look, Options(**options))


@pytest.mark.parametrize(
    ("rows", "cols", "row_numbers", "col_numbers"),
    [
        (3, 6, range(3), range(6)),
        (30, 30, range(0, 30, 2), range(0, 30, 2)),
        (120, 300, range(0, 120, 20), range(0, 300, 50)),
    ],
)
def test_a_number_faces_its_row_or_column(written, rows, cols, row_numbers, col_numbers):
    board = renderer_on(rows, cols, "bfs", size=(650, 480)).board
    numbers = [(int(text), *middle) for text, middle in written["picture"] if text.isdigit()]
    left, top = board.area[:2]
    beside = [(n, (y - top) // board.pitch) for n, x, y in numbers if x < left and y > top]
    above = [(n, (x - left) // board.pitch) for n, x, y in numbers if y < top and x > left]
    assert beside == [(row, row) for row in row_numbers]
    assert above == [(col, col) for col in col_numbers]


@pytest.mark.parametrize(
    ("search", "side", "legend", "on_a_cell"),
    [
        ("astar", 10, "Visited: f, with g and h below", {"4", "1+3"}),
        ("astar", 11, "Visited, with f", {"4"}),
        ("astar", 21, "Visited", set()),
        ("bfs", 20, "Visited, with its distance", {"4"}),
        ("bfs", 21, "Visited", set()),
    ],
)
def test_the_legend_promises_the_numbers_that_are_drawn(written, search, side, legend, on_a_cell):
    renderer = renderer_on(side, side, search, size=(650, 480))
    renderer.render(Moment(4 if search == "astar" else 13))
    assert legend in [text for text, _ in written["picture"]]
    assert {text for text, _ in written["cell"]} & {"4", "1+3"} == on_a_cell
