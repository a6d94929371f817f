"""The page and the pictures draw and tell a tree alike."""

import random
from base64 import b64encode
from itertools import pairwise

import pytest

from dedale import load
from dedale.drawing.tree.boards import board_scene
from dedale.drawing.tree.narration import tree_story
from dedale.drawing.tree.scene import tree_scene
from dedale.drawing.tree.shapes import BoxShape
from dedale.export.recording import our_run
from dedale.trace.growth import Step
from dedale.trace.packing import pack
from dedale.trace.recorder import record
from dedale.trace.recorder.tree import with_tree
from dedale.trace.stops import stops_of
from dedale.worlds.puzzles import PUZZLES
from tests.jobs import said
from tests.programs.trees import samples
from tests.programs.trees.running import ran

ROOM = 700, 400
DRAW = """async ([packed, moments, [width, height]]) => {
    const bytes = (await load("python/files")).fromBase64(packed);
    const [trace] = await (await load("replay/trace")).unpack(bytes.buffer);
    const { treeScene } = await load("tree/scene");
    const { boardScene, hasBoard } = await load("tree/boards");
    const { treeStory } = await load("tree/narration");
    (await load("language")).language.value = "en";
    const plain = ({ width, height, shapes }) =>
        [width, height, ...shapes.flatMap((shape) => Object.values(shape).slice(1))];
    const { tree } = trace;
    const drawn = moments.map(([first, position, isFinished]) => {
        const moment = { first, position, isFinished };
        const board = hasBoard(tree) ? plain(boardScene(tree, moment)) : [];
        const { text, status } = treeStory(tree, moment);
        const counters = Object.values(tree.counters(position));
        return [...plain(treeScene(tree, moment, { width, height }, {})), ...board, ...counters, text, status];
    });
    return [(await load("replay/stops")).stopsOf(trace, "cell"), drawn];
}"""


def plain(scene):
    if not scene:
        return []
    shapes = ([*s.area, *s[1:]] if isinstance(s, BoxShape) else s for s in scene.shapes)
    return [scene.width, scene.height, *(part for shape in shapes for part in shape)]


def drawn_at(growth, step):
    sentences, status = tree_story(growth, step)
    scenes = plain(tree_scene(growth, step, ROOM)) + plain(board_scene(growth, step))
    return [*scenes, *growth.counters(step.position).values(), said(sentences), status]


def assert_twins(evaluate, trace):
    stops = stops_of(trace)
    steps = [Step(first, position, position == len(trace)) for first, position in pairwise(stops)]
    steps = [*random.Random(0).sample(steps, min(25, len(steps))), steps[-1]]
    their_stops, drawn = evaluate(DRAW, [b64encode(pack([trace])).decode(), steps, ROOM])
    assert their_stops == stops
    for step, theirs in zip(steps, drawn, strict=True):
        assert theirs == pytest.approx(drawn_at(trace.growth, step)), step


@pytest.mark.parametrize("name", [name for name in vars(samples) if name.isupper()])
def test_on_a_learners_program(evaluate, name):
    assert_twins(evaluate, ran(getattr(samples, name)).trace)


@pytest.mark.parametrize("search", ["bfs", "dfs", "backtracking", "deepening", "bidirectional"])
@pytest.mark.parametrize("board", ["corridor", "lettered"])
def test_on_our_own_searches(evaluate, board, search):
    assert_twins(evaluate, with_tree(record(load(board), search)))


@pytest.mark.parametrize("name", PUZZLES)
def test_on_the_puzzles(evaluate, name):
    assert_twins(evaluate, our_run(load(name), None, "reversed"))
