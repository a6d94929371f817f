"""Runs the very listing that is printed, and reads its calls from the recorded tree."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache

from dedale.trace.growth import TableHistory
from dedale.trace.recorder.renaming import puzzle_program
from dedale.trace.tree import FIELD, MAX_COLUMNS, NO_POSITION, PARENT, Tree
from dedale.worlds import NONE
from dedale.worlds.puzzles import Puzzle
from dedale.worlds.puzzles.of_choices import Queens, Sudoku

MAX_RECORDED = 2000  # calls, among which a sheet's first is chosen


@dataclass(frozen=True)
class SheetCall:
    parent: int
    name: str
    arguments: str
    answer: str | None  # None if it makes calls beyond those that are shown
    choice: str  # what was chosen just before it, where its arguments do not tell


class RecordedCalls:
    def __init__(self, puzzle: Puzzle, source: str, tree: Tree) -> None:
        self.puzzle, self.source, self.tree = puzzle, source, tree
        table = tree.table  # a list that only grows and shrinks is no board
        self.board = TableHistory(table) if table and not table.is_flat else None
        self.sizes = [1] * len(tree)  # of each call's subtree
        parents = tree.column(PARENT)
        for call in reversed(range(1, len(tree))):
            self.sizes[parents[call]] += self.sizes[call]

    def calls_from(self, root: int, count: int) -> list[SheetCall]:
        """These are the first calls of a subtree. They are numbered from its root."""
        tree, end = self.tree, root + count
        next_opened = tree.node(end).opened if end < len(tree) else NO_POSITION
        calls = []
        for number in range(root, end):
            node = tree.node(number)
            name, *arguments = tree.texts[node.label].split(FIELD)
            answer = tree.texts[node.answer] if node.closed < next_opened else None
            parent, choice = NONE, ""
            if number != root:
                parent, choice = node.parent - root, self.choice_before(number)
            calls.append(SheetCall(parent, name, ", ".join(arguments), answer, choice))
        return calls

    def choice_before(self, call: int) -> str:
        """The calls of these two puzzles have the same arguments whatever was chosen."""
        if not self.board or not isinstance(self.puzzle, Queens | Sudoku):
            return ""
        node = self.tree.node(call)
        so_far = self.board.writes[: bisect_right(self.board.positions, node.opened)]
        write = next(write for write in reversed(so_far) if write.owner == node.parent)
        if isinstance(self.puzzle, Queens):
            return str(write.cell % MAX_COLUMNS)
        return self.tree.texts[write.text]

    def rows_at(self, call: int) -> list[list[str]]:
        """This is the board as that call begins."""
        assert self.board
        rows = [[""] * self.board.cols for _ in range(self.board.rows)]
        for write in self.board.at(self.tree.node(call).opened):
            row, col = divmod(write.cell, MAX_COLUMNS)
            rows[row][col] = self.tree.texts[write.text]
        return rows


@lru_cache(maxsize=16)
def recorded_calls(puzzle: Puzzle) -> RecordedCalls | None:
    """There are none if the first call makes no other."""
    from dedale.programs.call_tree import record_calls  # slow to import

    source = puzzle_program(puzzle)
    tree = record_calls(source, MAX_RECORDED)
    return RecordedCalls(puzzle, source, tree) if tree else None
