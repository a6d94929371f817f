"""Pictures and films of graphs, and of runs with no goal."""

from itertools import combinations

import pytest
from PIL import Image

from dedale import Graph, Maze, animate
from dedale.drawing.pillow.coverage import glyph
from dedale.drawing.pillow.pen import PillowPen
from dedale.drawing.shapes import Shape
from dedale.export.options import Look, Options
from dedale.export.picture.renderer import Renderer
from dedale.export.storyboard import Storyboard
from dedale.export.timeline import Moment
from dedale.searches.table import SEARCHES
from dedale.worlds.graph.generator import generate_graph

# B is first reached from A, then more cheaply from C.
DETOUR = Graph.from_dict(
    {"A": {"B": 4, "C": 0.125}, "B": {"D": 1}, "C": {"B": 2}, "D": {}}
).with_ends("A", "D")


@pytest.fixture
def written(monkeypatch):
    """Every text that is drawn."""
    texts, draw = [], PillowPen.text

    def text(pen, at, words, *rest, **named):
        texts.append(words)
        draw(pen, at, words, *rest, **named)

    monkeypatch.setattr(PillowPen, "text", text)
    return texts


def renderer_of(where, search, language="en", **options):
    storyboard = Storyboard(animate(where, search).trace)
    return Renderer(PillowPen, storyboard, Look(language), Options(**options))


def last_picture(renderer):
    return renderer.render(Moment(renderer.storyboard.last_step)).image


def colour_of_edge(renderer, picture, ends):
    board = renderer.board
    spots = board.geometry.edges[ends]
    spot = board.origin + spots[len(spots) // 5] * board.zoom
    pixel = picture.getpixel((int(spot.real), int(spot.imag)))
    return next(
        (c for c in ("waiting", "visited", "solution") if renderer.palette[c] == pixel), None
    )


def test_the_tree_follows_a_change_of_parent_and_ends_on_the_path():
    renderer = renderer_of(DETOUR, "dijkstra", scale=2)
    a_b, a_c, c_b = (0, 1), (0, 2), (2, 1)
    seen = []
    for step in range(renderer.storyboard.last_step + 1):
        picture = renderer.render(Moment(step)).image
        seen.append([colour_of_edge(renderer, picture, ends) for ends in (a_b, a_c, c_b)])
    assert seen[0] == [None, None, None]
    assert seen.index(["waiting", "waiting", None]) < seen.index([None, "visited", "waiting"])
    assert seen[-1] == [None, "solution", "solution"]


def test_decimals_are_written_in_full_as_the_language_does(written):
    renderer_of(DETOUR, "dijkstra", "fr").render(Moment(2))
    assert {"0,125", "g = 0,125", "∞", "départ", "arrivée"} <= set(written)


def test_a_star_shows_its_sums_and_says_which_estimate_is_too_high(written):
    graph = DETOUR.with_estimates({"A": 0, "B": 1, "C": 9, "D": 0})
    renderer = renderer_of(graph, "astar")
    last_picture(renderer)
    assert {"h = 9", "4+1=5"} <= set(written)
    assert renderer.storyboard.trace.remarks[0].text("en") in " ".join(written)


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize(
    "where", [generate_graph(12, 1), Maze.from_text("S...\n....\n...E")], ids=["graph", "maze"]
)
def test_with_no_goal_the_convention_and_the_whole_outcome_are_shown(where, language, written):
    renderer = renderer_of(where.without_goal(), "dfs", language)
    trace = renderer.storyboard.trace
    assert written[1].lower() == trace.convention.text(language).lower()
    gold = last_picture(renderer)
    assert " ".join(said.text(language) for said in trace.outcome) in " ".join(written)
    assert gold == renderer.render(Moment(renderer.storyboard.last_step, green=True)).image


@pytest.mark.parametrize("unit", [0.01, 1, 100])
def test_names_and_numbers_stand_clear_whatever_the_unit_of_the_positions(unit):
    graph = generate_graph(25, 3, weighted=True)
    positions = zip(graph.vertices, graph.positions, strict=True)
    graph = graph.with_positions({name: (x * unit, y * unit) for name, (x, y) in positions})
    renderer = renderer_of(graph, "astar")
    board, (width, height) = renderer.board, renderer.size
    geometry = board.geometry
    shapes: list[Shape] = geometry.pills + geometry.badges + [n.box for n in geometry.notes]
    assert all(one.gap_to(other) > -2 for one, other in combinations(shapes, 2))
    corners = [corner for shape in shapes for corner in board.placed(shape).corners]
    assert all(0 < z.real < width and 0 < z.imag < height for z in corners)
    assert board.zoom > 0.99 and width < 1920


def test_opposite_arcs_bend_apart_and_an_edge_goes_round_a_vertex():
    graph = Graph.from_dict({"A": ["B", "C", "A"], "B": ["A"], "C": []})
    graph = graph.with_positions({"A": (0, 0), "B": (3, 0), "C": (6, 0)})
    geometry = renderer_of(graph, "bfs").board.geometry
    there, back = (geometry.edges[ends] for ends in [(0, 1), (1, 0)])
    assert min(z.imag for z in there) > 0 > max(z.imag for z in back)
    assert all(geometry.pills[1].distance_to(spot) > 0 for spot in geometry.edges[0, 2])
    assert geometry.edges[0, 0]


def test_greek_cyrillic_and_infinity_have_their_own_shapes():
    shapes = {letter: glyph(letter, 20, True)[0].tobytes() for letter in "αΩЖệ∞?東"}
    assert shapes.pop("東") == shapes["?"]
    assert len(set(shapes.values())) == len(shapes)


@pytest.mark.parametrize("search", SEARCHES)
def test_a_film_ends_on_the_picture_of_the_result(search, tmp_path):
    animation = animate(generate_graph(8, 2, weighted=True), search, theme="light")
    animation.save(tmp_path / "film.gif")
    animation.save(tmp_path / "last.png")
    with Image.open(tmp_path / "film.gif") as film, Image.open(tmp_path / "last.png") as last:
        film.seek(film.n_frames - (2 if SEARCHES[search].kind == "calls" else 1))
        ours, theirs = film.convert("RGB").tobytes(), last.convert("RGB").tobytes()
    assert max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) < 40  # blends may differ


@pytest.mark.parametrize("board_only", [False, True])
@pytest.mark.parametrize("size", [(48, 48), (1280, 200)])
@pytest.mark.parametrize(
    "graph",
    [DETOUR, Graph.from_dict({"A": []}), DETOUR.with_positions(dict.fromkeys("ABCD", (1, 1)))],
    ids=["usual", "one vertex", "all on one spot"],
)
def test_any_graph_fits_any_size(graph, size, board_only):
    assert (
        last_picture(renderer_of(graph, "dijkstra", size=size, board_only=board_only)).size == size
    )


def test_a_title_leaves_room_for_the_longest_convention(written, tmp_path):
    graph = DETOUR.with_estimates(dict.fromkeys("ABCD", 0))
    animation = animate(graph, "astar", order="alphabetical", lang="fr", title="Le détour")
    animation.save(tmp_path / "titled.png")
    assert written[1].endswith(animation.trace.convention.text("fr"))
