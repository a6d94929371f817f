"""Records any of our own runs: a search on a board or on a puzzle, or a puzzle's backtracking."""

from dedale.language import DedaleError
from dedale.trace import Trace
from dedale.trace.recorder import record
from dedale.trace.recorder.tree import with_tree
from dedale.worlds.boards import Searchable
from dedale.worlds.puzzles import ChoicePuzzle, StatePuzzle


def our_run(where: Searchable | ChoicePuzzle, algorithm: str | None, push: str) -> Trace:
    if isinstance(where, ChoicePuzzle):
        from dedale.programs.puzzles import record_puzzle  # slow to import

        if algorithm not in (None, "backtracking"):
            raise DedaleError("error.own_listing", name=where.name)
        return record_puzzle(where)
    trace = record(where, algorithm, push=push)
    return with_tree(trace) if isinstance(where, StatePuzzle) else trace
