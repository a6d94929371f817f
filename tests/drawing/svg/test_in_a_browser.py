"""Shown in an <img>, an SVG looks like the PNG."""

from base64 import b64encode

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import sync_playwright

from dedale import Graph, Maze, animate, load
from dedale.export.animation import Animation
from dedale.export.options import Look
from dedale.worlds.maze.generators import generate
from tests.chromium import launch
from tests.jobs import traced
from tests.page import programs

ARCS = Graph.from_dict({"Aé": ["B", "C", "Aé"], "B": ["Aé"], "C": ["Жук"], "Жук": []})
# Edges are smoothed differently, so squares of 6 pixels are compared, on a scale of 255.
SQUARE, MAX_DIFFERENCE, MAX_MEAN_DIFFERENCE = 6, 60, 1.5


@pytest.fixture(scope="module")
def page():
    with sync_playwright() as playwright:
        yield launch(playwright).new_page()


def assert_alike(page, folder, animation, **options):
    for name in "drawn.svg", "drawn.png":
        animation.save(folder / name, **options)
    address = f"data:image/svg+xml;base64,{b64encode((folder / 'drawn.svg').read_bytes()).decode()}"
    page.set_content(f'<body style="margin: 0"><img src="{address}">')
    page.locator("img").screenshot(path=folder / "shown.png")
    shown, drawn = (Image.open(folder / name).convert("RGB") for name in ("shown.png", "drawn.png"))
    assert shown.size == drawn.size
    difference = ImageChops.difference(shown.reduce(SQUARE), drawn.reduce(SQUARE))
    assert max(high for _, high in difference.getextrema()) < MAX_DIFFERENCE
    assert max(ImageStat.Stat(difference).mean) < MAX_MEAN_DIFFERENCE


@pytest.mark.parametrize(("lang", "theme"), [("en", "dark"), ("fr", "light")])
@pytest.mark.parametrize(
    ("where", "search", "options"),
    [
        pytest.param(load("corridor"), "backtracking", {"step": 14}, id="halo"),
        pytest.param(load("marsh"), "astar", {"board_only": True, "scale": 2}, id="numbers"),
        pytest.param(generate(12, 16, thin=True), "dfs", {}, id="thin walls"),
        pytest.param(generate(81, 101), "dfs", {"board_only": True}, id="patterns"),
        pytest.param(generate(150, 150, "mud"), "bfs", {"size": (800, 600)}, id="tiny cells"),
        pytest.param(load("lettered"), "dijkstra", {"step": 4}, id="graph"),
        pytest.param(load("towns"), "astar", {"step": 40, "code": True}, id="code"),
        pytest.param(ARCS.with_ends("Aé", "Жук"), "backtracking", {}, id="arcs"),
    ],
)
def test_our_searches(page, tmp_path, where, search, options, lang, theme):
    assert_alike(page, tmp_path, animate(where, search, lang=lang, theme=theme), **options)


@pytest.mark.parametrize(
    ("source", "board"),
    [
        pytest.param(programs.JUMPING, Maze.from_text("S.E\n.#.\n..."), id="maze"),
        pytest.param(programs.JUMPING_ON_A_GRAPH, load("lettered"), id="graph"),
    ],
)
def test_a_learners_wrong_path(page, tmp_path, source, board):
    assert_alike(page, tmp_path, Animation(traced(source, board), Look("en")))
