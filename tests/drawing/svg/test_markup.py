"""What an SVG holds."""

import json
import subprocess
import sys
from base64 import b64encode
from io import BytesIO
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from dedale import Graph, animate, load
from dedale.drawing.fonts import Font
from dedale.export.options import Options
from dedale.hosts import engine
from dedale.worlds.maze.generators import generate
from dedale.worlds.maze.plain import to_plain
from tests.mazes import NAMES, mazes

SVG = "{http://www.w3.org/2000/svg}"


def exported(animation, kind="svg", **options):
    file = BytesIO()
    animation.write(file, kind, Options(**options))
    return file.getvalue()


def texts_of(markup):
    return [text.text for text in ElementTree.fromstring(markup).iter(f"{SVG}text")]


@settings(max_examples=40)
@given(
    mazes(),
    st.sampled_from(NAMES),
    st.none() | st.tuples(st.integers(48, 900), st.integers(48, 900)),
    st.booleans(),
    st.sampled_from([0, 2, None]),
)
def test_any_maze_has_the_size_of_its_png(maze, search, size, board_only, step):
    animation, options = animate(maze, search), {"size": size, "board_only": board_only}
    root = ElementTree.fromstring(exported(animation, step=step, **options))
    width, height = Image.open(BytesIO(exported(animation, "png", **options))).size
    assert (root.get("width"), root.get("height")) == (str(width), str(height))
    assert root.get("viewBox") == f"0 0 {width} {height}"


def test_words_are_text_in_the_language_and_of_the_step():
    texts = texts_of(exported(animate(load("corridor"), "backtracking", lang="en"), step=14))
    assert {"Recursive backtracking", "(0, 2) leads only to dead ends. Back to (0, 1)."} < set(
        texts
    )
    assert "Mur" in texts_of(exported(animate(load("corridor"), lang="fr")))


def test_users_words_stay_text():
    names = ["</text><a>", "&amp; \"é'", "]]>東"]
    graph = Graph.from_dict({names[0]: names[1:], names[1]: [], names[2]: []})
    markup = exported(animate(graph, "bfs", title="<b>x</b>\ufffe & y\uffff"))
    assert {*names, "<b>x</b> & y"} < set(texts_of(markup))


@pytest.mark.parametrize(("title", "has_more"), [("Omega", False), ("Ωμέγα", True)])
def test_the_fonts_that_are_needed_are_embedded(title, has_more):
    markup = exported(animate(load("corridor"), title=title))
    assert b64encode(Font(bold=False).file.read_bytes()) in markup
    assert (b64encode(Font(bold=False, more=True).file.read_bytes()) in markup) == has_more


@pytest.mark.parametrize(("thin", "scale"), [(False, 1), (False, 5), (True, 2)])
def test_the_largest_maze_is_a_few_paths(thin, scale):
    markup = exported(animate(generate(512, 512, thin=thin), "dfs"), scale=scale)
    assert len(markup) < 2_000_000
    assert markup.count(b"<") < 10_000


def test_the_engine_draws_it_without_pillow():
    request = {"maze": to_plain(load("corridor")), "search": "bfs", "kind": "svg", "step": 3}
    request |= {"language": "fr", "theme": "light", "boardOnly": False, "lines": False}
    request |= {"diagonal": False, "order": load("corridor").moves.order}
    script = """
import sys
from dedale.hosts import engine
sys.stdout.buffer.write(engine.exported(sys.stdin.buffer.read()))
assert "PIL" not in sys.modules
"""
    body = json.dumps(request).encode()
    run = subprocess.run([sys.executable, "-c", script], input=body, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
    assert run.stdout == engine.exported(body)
    assert "Mur" in texts_of(run.stdout)
