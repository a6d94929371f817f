"""What the page asks about a puzzle: its runs, and where some moves by hand lead."""

import json
from typing import Any

from dedale.hosts.engine.requests import parse
from dedale.language import LANGUAGES, DedaleError
from dedale.searches.table import choose_search
from dedale.trace import Trace
from dedale.trace.recorder import record_on, world_of
from dedale.trace.recorder.tree import state_label, with_tree
from dedale.worlds.puzzles import ChoicePuzzle, StatePuzzle, puzzle_from

MAX_MOVES = 10_000


def puzzle_of(request: object) -> StatePuzzle | ChoicePuzzle:
    match request:
        case {"puzzle": str(text), "pruning": bool(pruning), "language": str(language)} if (
            language in LANGUAGES
        ):
            return puzzle_from(text, language, pruning)
    raise DedaleError("error.request")


def puzzle_runs(request: Any, names: list[str], push: str, lines: bool) -> list[Trace]:
    puzzle, lines_from = puzzle_of(request), request.get("linesFrom", 0)
    if not isinstance(lines_from, int):
        raise DedaleError("error.request")
    if isinstance(puzzle, ChoicePuzzle):
        from dedale.programs.puzzles import record_puzzle  # slow to import

        return [record_puzzle(puzzle, lines_from)]
    world, searches = world_of(puzzle), [choose_search(str(name), puzzle, push) for name in names]
    return [with_tree(record_on(world, search, lines)) for search in searches]


def position(body: bytes) -> bytes:
    """Each move that was played is its place among those that were offered."""
    request = parse(body)
    puzzle, played = puzzle_of(request), request.get("played")
    if not isinstance(puzzle, StatePuzzle) or not isinstance(played, list):
        raise DedaleError("error.request")
    state, moves = puzzle.rules["START"], puzzle.rules["moves"]
    for place in played[:MAX_MOVES]:
        if not isinstance(place, int) or place not in range(len(moves(state))):
            raise DedaleError("error.request")
        state = moves(state)[place]
    answer = {
        "picture": puzzle.picture(),
        "label": state_label(puzzle.written(state)),
        "statement": puzzle.statement().text(puzzle.language),
        "isSolved": puzzle.is_solved(state),
        "moves": [puzzle.move_between(state, near).text(puzzle.language) for near in moves(state)],
    }
    return json.dumps(answer).encode()
