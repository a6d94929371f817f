"""Looks among a program's variables for the board that its search ran on."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any

from dedale.guessing import rules
from dedale.guessing.boards.built import built_graphs
from dedale.guessing.boards.grids import widened
from dedale.guessing.boards.held import Held, held_by
from dedale.guessing.boards.proof import explains_search
from dedale.guessing.boards.showing import shown_built, shown_searched
from dedale.guessing.boards.walls import Walls, explained, symbols_of, wall_cells
from dedale.programs.following.boards import Board, GraphBoard, GridBoard, Node
from dedale.programs.following.candidates import Candidate
from dedale.programs.following.ground import Guesses
from dedale.programs.following.history import History
from dedale.programs.following.lookups import count_near, lookups_in, orientation
from dedale.programs.following.parts import part_of
from dedale.programs.following.roles import Roles, Sample, merit
from dedale.programs.following.shown import ShownBoard
from dedale.programs.following.traversal import Traversal
from dedale.programs.recording.log import Variable
from dedale.programs.recording.objects import attributes_of
from dedale.programs.recording.shadows import UNKNOWN

MAX_BOARDS = 10  # that are read in full


def guesses() -> Guesses:
    return Guesses(rules.FRONTIERS, rules.LAST_RESORTS, OwnGround)


def boards_in(held: Held) -> list[Board]:
    return [board for rule in rules.BOARDS for board in rule(held)] if held.items else []


class OwnGround:
    def __init__(self, history: History) -> None:
        self.history = history
        self.known: dict[tuple[int, int], list[Board]] = {}  # by container, and by its version
        self.walls_of, self.names_read = cache(self.find_walls), cache(history.names_read)

    def roles_for(self, candidate: Candidate, strict: bool) -> list[Roles]:
        sample = Sample(candidate, self.history)
        boards = [*self.named_boards(candidate, sample, strict), *self.linked(candidate, sample)]
        fitting = [roles for board in boards for roles in sample.best_on(board, strict)]
        fitting.sort(key=lambda roles: (merit(roles)[:-1], self.is_used(roles)), reverse=True)
        return [widened(replace(roles, candidate=candidate)) for roles in fitting[:MAX_BOARDS]]

    def named_boards(self, candidate: Candidate, sample: Sample, strict: bool) -> Iterator[Board]:
        """If `strict`, these are only the variables that the search's own lines name."""
        used = self.names_read(sample.since, candidate.end)
        tables = self.history.tables_at(sample.since)
        seen = set(map(id, candidate.shadows))
        for variable in sorted(tables, key=lambda table: not is_named(table.name, used)):
            identity = id(variable.shadow or variable.value)
            if identity not in seen and (is_named(variable.name, used) or not strict):
                seen.add(identity)
                yield from self.boards_of(variable, sample.since)

    def boards_of(self, variable: Variable, time: int) -> list[Board]:
        changes = variable.shadow.changes if variable.shadow else []
        key = id(variable.shadow or variable.value), sum(change.time <= time for change in changes)
        if key not in self.known:
            self.known[key] = boards_in(held_by(variable, time, self.history))
        return self.known[key]

    def linked(self, candidate: Candidate, sample: Sample) -> Iterator[Board]:
        """The entries themselves may be objects that hold their neighbours."""
        trust = partial(self.history.unchanged_since, sample.since)
        for way in sample.ways:
            parts = (part_of(event.value, way) for event in candidate.events)
            objects = {id(part): part for part in parts if attributes_of(part)}
            if len(objects) > 1:
                held = Held("", [(UNKNOWN, vertex) for vertex in objects.values()], trust)
                yield from (board for board in boards_in(held) if board.name)

    def is_used(self, roles: Roles) -> bool:
        return is_named(roles.board.name, self.names_read(roles.since, roles.candidate.end))

    def rank(self, roles: Roles) -> tuple[Any, ...]:
        """Between boards that the search fits equally well, the one that best explains it wins."""
        board, fit = roles.board, roles.fit
        if isinstance(board, GridBoard):
            share = round(explained(board, fit, self.walls_of(roles).symbols), 1)
            lookups = count_near(roles, lookups_in(roles, self.history))
            is_inside = all(map(board.holds, fit.expanded))
            is_upright = is_inside and orientation(roles, self.history) >= 0
            details = share == 1, lookups > 0, share, lookups
        else:
            around = {near for vertex in fit.expanded for near in board.arcs[vertex]}
            share = round(1 - len(around - fit.reached - fit.expanded) / max(1, len(around)), 1)
            is_weighted = any(weight is not None for weight in board.arcs[0].values())
            is_upright, details = True, (share == 1, True, share, is_weighted)
        return (
            fit.passes,
            *merit(roles)[:-1],
            is_upright,
            self.is_used(roles),
            *details,
            merit(roles),
        )

    def proves(self, roles: Roles) -> bool:
        if not roles.fit.passes or roles.fit.misses:
            return False
        return explains_search(roles, self.walls_of(roles), self.history)

    def find_walls(self, roles: Roles) -> Walls:
        board, trust = roles.board, partial(self.history.unchanged_since, roles.since)
        if not isinstance(board, GridBoard):
            return Walls()
        symbols = symbols_of(board, roles.fit, trust)
        if cells := wall_cells(roles, symbols, self.history):
            return Walls(symbols, cells)
        thin = (rule(board, roles.fit, trust) for rule in rules.THIN_WALLS)
        return Walls(symbols, thin=next(filter(None, thin), None))

    def walls(self, roles: Roles) -> set[Node]:
        return set(self.walls_of(roles).cells)

    def shown(self, roles: Roles, traversal: Traversal) -> ShownBoard:
        return shown_searched(roles.board, self.walls_of(roles), next(iter(traversal.visits)))

    def unsearched(self) -> dict[str, tuple[Board, bool]]:
        proven, possible = built_graphs(self.history, boards_in)
        boards: dict[str, tuple[Board, bool]] = {}
        for board in (*proven, *possible):
            boards.setdefault(board.key, (board, board in proven))
        return boards

    def shown_alone(self, board: Board) -> ShownBoard:
        assert isinstance(board, GraphBoard)
        return shown_built(board)


def is_named(variable: str, used: set[str]) -> bool:
    """Python keeps `self.__table` as `_Maze__table`."""
    last = variable.rpartition(".")[2]
    return last in used or any(name.startswith("__") and last.endswith(name) for name in used)
