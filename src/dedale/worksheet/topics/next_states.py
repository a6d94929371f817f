"""The next states of some positions of a puzzle, and the first levels of its tree of states."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from dedale.drawing.paper.boxes import draw_state, draw_table
from dedale.drawing.paper.figure import PALE, WHITE, Figure
from dedale.drawing.paper.tree import draw_tree
from dedale.language import say
from dedale.worksheet.blocks import WIDTH, Block, pictured, side_by_side, stacked, tag
from dedale.worksheet.sheets import BETWEEN, listed_rules
from dedale.worksheet.topics.problem import Task, TopicProblem
from dedale.worlds import NONE
from dedale.worlds.maze.generators.dice import Dice
from dedale.worlds.puzzles import StatePuzzle
from dedale.worlds.puzzles.of_states import Tiles

POSITIONS, MAX_MOVES = 4, 4  # no state of any puzzle has more moves
NEARBY = 60  # the first states met, among which positions are chosen
MAX_NODES, MAX_DEPTH = 13, 3
TILE, BOX_WIDTH, BOX_HEIGHT = 6.5, 28, 9
ARROW = Block(tag("p", "→", style="align-self:center"), 0)


@dataclass(frozen=True)
class Reached:
    state: Hashable
    parent: int
    depth: int


def states_problem(puzzle: StatePuzzle, dice: Dice, from_start: bool) -> TopicProblem:
    nearby = [node.state for node in explored(puzzle, puzzle.rules["START"])]
    root = nearby[0] if from_start else nearby[dice.below(len(nearby))]
    tree = first_levels(explored(puzzle, root))
    # The tree's shape would tell how many moves its inner states have.
    inner = {tree[node.parent].state for node in tree[1:]}
    places = [place for place, state in enumerate(nearby) if state not in inner]
    positions = [nearby[dice.take(places)] for _ in range(min(POSITIONS, len(places)))]

    tasks = {"next": next_task(puzzle, positions), "states": tree_task(puzzle, tree)}
    difficulty = len(tree) + sum(len(puzzle.rules["moves"](state)) for state in positions)
    title, given = say(puzzle.language, f"{puzzle.name}.name"), [rules_block(puzzle, positions[0])]
    return TopicProblem(title, puzzle.language, given, tasks, difficulty, not puzzle.obstacle())


def explored(puzzle: StatePuzzle, root: Hashable) -> list[Reached]:
    """These are the first states that are met, breadth first."""
    nodes, met = [Reached(root, NONE, 0)], {root}
    for number, node in enumerate(nodes):
        for near in puzzle.rules["moves"](node.state):
            if near not in met and len(nodes) < NEARBY:
                met.add(near)
                nodes.append(Reached(near, number, node.depth + 1))
    return nodes


def first_levels(nodes: list[Reached]) -> list[Reached]:
    """A level is shown whole, or not at all."""
    too_deep = nodes[MAX_NODES].depth if len(nodes) > MAX_NODES else MAX_DEPTH + 1
    return [node for node in nodes if node.depth < min(too_deep, MAX_DEPTH + 1)]


def rules_block(puzzle: StatePuzzle, example: Hashable) -> Block:
    language, written = puzzle.language, puzzle.written(example)
    figure = draw_state(puzzle.picture(), written)
    rules = [
        puzzle.statement().text(language),
        say(language, f"worksheet.moves_{puzzle.name}"),
        say(language, f"worksheet.state_{puzzle.name}", state=written.replace(" ", "\xa0")),
    ]
    text = listed_rules(rules, language, WIDTH - BETWEEN - figure.width)
    return side_by_side(stacked([text], "text"), pictured(figure, written))


def state_box(puzzle: StatePuzzle, state: Hashable | None, is_given: bool = False) -> Figure:
    """With no state, it is a blank."""
    fill = PALE if is_given else WHITE
    if isinstance(puzzle, Tiles):
        tiles = [""] * 9 if state is None else list(str(state))
        return draw_table([tiles[:3], tiles[3:6], tiles[6:]], TILE, TILE, fill)
    text = "" if state is None else puzzle.written(state)
    return draw_table([[text]], BOX_WIDTH, BOX_HEIGHT, fill)


def next_task(puzzle: StatePuzzle, positions: list[Hashable]) -> Task:
    def row(position: Hashable, following: list[Hashable | None]) -> Block:
        boxes = [state_box(puzzle, position, is_given=True)]
        boxes += [state_box(puzzle, state) for state in following]
        label = say(puzzle.language, "worksheet.state")
        first, *others = (pictured(with_margin(box), label) for box in boxes)
        return side_by_side(first, ARROW, *others)

    blank = [row(position, [None] * MAX_MOVES) for position in positions]
    answer = [row(position, puzzle.rules["moves"](position)) for position in positions]
    return Task(say(puzzle.language, "worksheet.next"), [spaced(blank)], [spaced(answer)])


def with_margin(figure: Figure) -> Figure:
    """Its outer lines are then not cut in half."""
    return replace(figure, view=(-0.2, -0.2, figure.width + 0.4, figure.height + 0.4))


def spaced(rows: list[Block]) -> Block:
    gap = Block(tag("div", style="height:2mm"), 2)
    return stacked([block for row in rows for block in (gap, row)])


def tree_task(puzzle: StatePuzzle, tree: list[Reached]) -> Task:
    parents, label = [node.parent for node in tree], say(puzzle.language, "question.states")
    root = state_box(puzzle, tree[0].state, is_given=True)
    blanks = [state_box(puzzle, None) for _ in tree[1:]]
    answers = [state_box(puzzle, node.state) for node in tree[1:]]
    blank = pictured(draw_tree(parents, [root, *blanks]), label)
    answer = pictured(draw_tree(parents, [root, *answers]), label)
    return Task(say(puzzle.language, "worksheet.states"), [blank], [answer])
