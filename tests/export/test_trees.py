"""The pictures of a tree, and a notebook's."""

import json
from functools import cache

import pytest
from PIL import Image, ImageSequence

from dedale import DedaleError, animate, load
from tests.export.test_programs import colours_in
from tests.programs.trees import samples
from tests.running import in_process


def fibo(n):
    return n if n < 2 else fibo(n - 1) + fibo(n - 2)


@cache
def quick(n):
    return n if n < 2 else quick(n - 1) + quick(n - 2)


@pytest.fixture
def program(tmp_path):
    def write(source):
        (tmp_path / "mine.py").write_text(source, encoding="utf-8")
        return tmp_path / "mine.py"

    return write


def colours_of(file):
    with Image.open(file) as picture:
        return colours_in(picture)


def test_a_notebook_plays_the_tree_of_a_call():
    animation = animate(lambda: fibo(5), lang="en")
    assert animation.trace.tree.summary()["calls"] == 15
    assert "<iframe" in animation._repr_html_()


def test_a_cache_that_was_made_before_the_call_has_its_hits_as_leaves():
    quick.cache_clear()
    growth = animate(lambda: quick(5)).trace.growth
    assert [growth.fate(node) for node in range(growth.size)].count("cached") == 3


def test_a_function_that_needs_arguments_is_told_how_to_get_them():
    with pytest.raises(DedaleError, match=r"animate\(lambda: fibo\(5\)\)"):
        animate(fibo)


def test_a_film_has_a_frame_for_each_call_and_each_return_and_no_dead_end(tmp_path):
    animate(lambda: fibo(3), lang="en").save(tmp_path / "fibo.gif", board_only=True)
    with Image.open(tmp_path / "fibo.gif") as film:
        frames = [colours_in(frame) for frame in ImageSequence.Iterator(film)]
    assert len(frames) >= 10 and "finished" in frames[-1]
    assert "deadEnd" not in set().union(*frames)


def test_a_vector_picture_holds_the_nodes_as_text(tmp_path, program):
    file = program(samples.ORDERINGS.replace("xyz", "<&>"))
    in_process("export", "--program", file, "--trust", "-o", tmp_path / "tree.svg")
    drawing = (tmp_path / "tree.svg").read_text(encoding="utf-8")
    assert "&lt;&amp;&gt;" in drawing and "<&>" not in drawing


@pytest.mark.parametrize(
    ("picture", "has_walls", "has_nodes"),
    [(None, True, False), ("tree", False, True), ("both", True, True)],
)
def test_our_own_search_is_drawn_with_its_tree_if_asked(tmp_path, picture, has_walls, has_nodes):
    animation = animate(load("corridor"), "backtracking")
    animation.save(tmp_path / "end.png", picture=picture, board_only=True)
    shown = colours_of(tmp_path / "end.png")
    assert ("deadEnd" in shown and "free" in shown, "deadEndSoft" in shown) == (
        has_walls,
        has_nodes,
    )


def test_the_commands_list_the_trees_and_draw_the_one_that_is_asked_for(tmp_path, program):
    file = program(samples.TWO)
    assert json.loads(in_process("watch", file, "--json", "--trust").stdout)["trees"] == [
        {"kind": "calls", "name": "fibo", "calls": 15, "depth": 5, "complete": True},
        {"kind": "calls", "name": "down", "calls": 3, "depth": 3, "complete": True},
    ]
    in_process("export", "--program", file, "--trust", "--tree", "2", "-o", tmp_path / "down.svg")
    drawing = (tmp_path / "down.svg").read_text(encoding="utf-8")
    assert "down(1)" in drawing and "fibo(1)" not in drawing


def test_a_run_with_no_tree_says_so(tmp_path, program):
    file = program("print(1)\n")
    arguments = "--trust", "--picture", "tree", "-o", tmp_path / "tree.png"
    assert "this run has no tree" in in_process("export", "--program", file, *arguments).stderr
