"""Records a backtracking puzzle as a learner's program, and adds what the puzzle declares."""

from array import array
from contextlib import suppress
from dataclasses import replace
from typing import Any

from dedale.language import Sentence
from dedale.programs.watching.choosing import Choice, View
from dedale.programs.watching.session import Session
from dedale.programs.watching.telling import tell
from dedale.trace import Trace
from dedale.trace.recorder.renaming import puzzle_program
from dedale.trace.trace import Bar
from dedale.trace.tree import CLOSED, FATE, NO_POSITION, Fate, Tree
from dedale.worlds import NONE
from dedale.worlds.nowhere import Nowhere
from dedale.worlds.puzzles import ChoicePuzzle

MAX_CALLS_UNPRUNED = 20_000  # they only show that there are too many


class PuzzleBoard(Nowhere):
    """Its board is the table that its tree holds."""

    def __init__(self, puzzle: ChoicePuzzle) -> None:
        self.puzzle = puzzle

    def to_plain(self) -> dict[str, Any]:
        return {"puzzle": self.puzzle.to_text(), "names": []}


class EnoughCalls(Exception):
    pass


def record_puzzle(puzzle: ChoicePuzzle, lines_from: int = 0) -> Trace:
    source, path = puzzle_program(puzzle), f"{puzzle.name}.py"
    session = Session({path: source}, View(Choice(lines_from=lines_from)))
    if not puzzle.pruning:
        session.trees.timeline.max_nodes = MAX_CALLS_UNPRUNED
    session.follow(lambda: exec(compile(source, path, "exec"), {}), None)
    trace = tell(session, session.ending(session.error), []).trace
    assert trace.observed
    trace = replace(
        trace,
        world=PuzzleBoard(puzzle),
        search=puzzle.name,
        title=None,
        failed=False,
        opening=Sentence(f"{puzzle.name}.statement"),
        observed=replace(trace.observed, inferred=[], own_data=False),
    )
    if not trace.tree:  # the first call made no other
        is_solved, _ = replayed(puzzle, 1)
        return with_ending(trace, puzzle, is_solved, 1)
    return with_declarations(trace, trace.tree, puzzle)


def with_declarations(trace: Trace, tree: Tree, puzzle: ChoicePuzzle) -> Trace:
    is_solved, reasons = replayed(puzzle, len(tree))
    texts = list(dict.fromkeys(reasons.values()))
    numbers = {text: number for number, text in enumerate(texts, len(tree.texts))}
    tree = replace(
        tree,
        texts=tree.texts + texts,
        reasons=array("i", (numbers.get(reasons.get(node, ""), NONE) for node in range(len(tree)))),
        table=tree.table and replace(tree.table, box_side=puzzle.box_side),
        found=len(tree) - 1 if is_solved else NONE,
    )
    ends = zip(tree.column(CLOSED), tree.column(FATE), strict=True)
    undone = sum(at != NO_POSITION and fate == Fate.UNDONE for at, fate in ends)
    bars = [
        Bar("count", "counter.calls_made", "visited", len(tree)),
        Bar("closed", "counter.undone", "deadEnd", undone or 1),
        Bar("depth", "counter.calls", "halo", max(tree.depths())),
    ]
    return with_ending(replace(trace, tree=tree, bars=bars), puzzle, is_solved, len(tree))


def with_ending(trace: Trace, puzzle: ChoicePuzzle, is_solved: bool | None, calls: int) -> Trace:
    key = "puzzles.solved" if is_solved else "puzzles.no_solution"
    if is_solved is None:
        key = "puzzles.stopped" if puzzle.pruning else "puzzles.stopped_unpruned"
    status = "found" if is_solved else "retreating"
    return replace(trace, outcome=[Sentence(key, {"calls": calls})], status=status, blamed=[])


def replayed(puzzle: ChoicePuzzle, max_calls: int) -> tuple[bool | None, dict[int, str]]:
    """It runs again, untraced, so that each call that fails by itself can be asked why.

    This gives its answer, or None if it was stopped, and the reasons by the numbers of the calls.
    """
    definitions, _, last_line = puzzle.source().rstrip().rpartition("\n")
    names: dict[str, Any] = {"print": bool}
    exec(definitions, names)
    function, reasons, count = names[puzzle.function], {}, 0

    def numbered(*arguments: int) -> bool:
        nonlocal count
        if count == max_calls:
            raise EnoughCalls
        number, count = count, count + 1
        succeeds: bool = function(*arguments)
        if not succeeds and count == number + 1:
            reasons[number] = puzzle.why(names, *arguments).text(puzzle.language)
        return succeeds

    names[puzzle.function] = numbered
    with suppress(EnoughCalls):
        return eval(last_line, names), reasons
    return None, reasons
