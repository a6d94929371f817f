"""The pictures of a learner's run."""

import pytest
from PIL import Image, ImageColor, ImageSequence

from dedale import Maze, load
from dedale.export.animation import Animation
from dedale.export.options import Look
from dedale.export.storyboard import Storyboard
from dedale.export.timeline import Moment
from dedale.language import DedaleError
from dedale.page import themes
from tests.jobs import traced
from tests.page import programs

MAZE = Maze.from_text("S.E\n.#.\n...")


def colours_in(picture):
    used = {colour for _, colour in picture.convert("RGB").getcolors(256)}
    return {name for name, code in themes()["dark"].items() if ImageColor.getrgb(code) in used}


def test_a_traversal_shows_its_launches_and_its_cycle_and_no_dead_end(tmp_path):
    Animation(traced(programs.COMPONENTS), Look("en")).save(tmp_path / "end.png", board_only=True)
    with Image.open(tmp_path / "end.png") as picture:
        shown = colours_in(picture)
    assert shown >= {"finished", "finishedViolet", "cycle"} and "deadEnd" not in shown


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        (programs.SOLVER, {"solution"}),
        (programs.WANDERING, {"orange"}),
        (programs.JUMPING, {"pink", "fault"}),
    ],
    ids=["right", "too long", "wrong"],
)
def test_only_a_right_path_is_gold_and_blinks(tmp_path, source, wanted):
    trace = traced(source, MAZE)
    Animation(trace, Look("en")).save(tmp_path / "run.gif", board_only=True)
    with Image.open(tmp_path / "run.gif") as film:
        frames = [colours_in(frame) for frame in ImageSequence.Iterator(film)]
    blinks = wanted == {"solution"}
    verdicts = {"solution", "orange", "pink", "fault"}
    assert set().union(*frames) & verdicts == wanted
    shown = [bool(frame & verdicts) for frame in frames]
    assert all(shown[shown.index(True) :]) != blinks


def test_a_path_may_jump_between_vertices(tmp_path):
    trace = traced(programs.JUMPING_ON_A_GRAPH, load("lettered"))
    for name in "run.png", "run.html":
        Animation(trace, Look("en")).save(tmp_path / name)
    with Image.open(tmp_path / "run.png") as picture:
        assert colours_in(picture) & {"pink", "fault", "solution"} == {"pink", "fault"}


def test_cells_bear_what_the_program_writes():
    storyboard = Storyboard(traced(programs.BACKTRACKER, MAZE))
    assert storyboard.frame(Moment(storyboard.last_step)).values == {0: "2", 1: "2", 2: "2"}


@pytest.mark.parametrize("name", ["run.png", "run.svg"])
def test_a_run_with_no_board_has_no_picture(tmp_path, name):
    animation = Animation(traced(programs.NO_SEARCH), Look("en"))
    with pytest.raises(DedaleError, match="no board to draw"):
        animation.save(tmp_path / name)
    assert not (tmp_path / name).exists()
