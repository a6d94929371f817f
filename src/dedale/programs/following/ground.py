"""Where a search is looked for: on the board that the program was given, or else on its own."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from dedale.programs.following.boards import Board, GridBoard, Node
from dedale.programs.following.candidates import Candidate
from dedale.programs.following.history import History
from dedale.programs.following.lookups import orientation
from dedale.programs.following.roles import Roles, Sample, merit
from dedale.programs.following.shown import ShownBoard, shown_as_given
from dedale.programs.following.traversal import Traversal


class Ground(Protocol):
    def roles_for(self, candidate: Candidate, strict: bool) -> list[Roles]:
        """Those that fit its beginning, the best first. Unless `strict`, even badly."""

    def rank(self, roles: Roles) -> tuple[Any, ...]:
        """Of several roles for one candidate, the highest is taken."""

    def proves(self, roles: Roles) -> bool:
        """Whether all that those roles would paint is true."""

    def walls(self, roles: Roles) -> set[Node]: ...

    def shown(self, roles: Roles, traversal: Traversal) -> ShownBoard: ...

    def unsearched(self) -> dict[str, tuple[Board, bool]]:
        """For a run with no search: the boards to offer, and whether each is shown unasked."""

    def shown_alone(self, board: Board) -> ShownBoard: ...


@dataclass
class GivenGround:
    """Nothing is guessed here. With no `boards`, nothing is painted."""

    history: History
    boards: list[Board] = field(default_factory=list)  # as handed over; then turned round

    def roles_for(self, candidate: Candidate, strict: bool) -> list[Roles]:
        sample = Sample(candidate, self.history)
        fitting = [roles for board in self.boards for roles in sample.best_on(board, strict)]
        fitting.sort(key=self.rank, reverse=True)
        return [replace(roles, candidate=candidate) for roles in fitting]

    def rank(self, roles: Roles) -> tuple[Any, ...]:
        is_inside = all(map(roles.board.holds, roles.fit.expanded))
        is_upright = is_inside and orientation(roles, self.history) >= 0
        return roles.fit.passes, *merit(roles)[:-1], is_upright, merit(roles)

    def proves(self, roles: Roles) -> bool:
        return roles.fit.passes

    def walls(self, roles: Roles) -> set[Node]:
        maze = roles.board.maze if isinstance(roles.board, GridBoard) else None
        return {maze.cell(n) for n, cost in enumerate(maze.costs) if not cost} if maze else set()

    def shown(self, roles: Roles, traversal: Traversal) -> ShownBoard:
        return shown_as_given(self.boards[0])

    def unsearched(self) -> dict[str, tuple[Board, bool]]:
        return {}

    def shown_alone(self, board: Board) -> ShownBoard:
        return shown_as_given(board)


Taken = list[tuple[int, int]]  # the times between which searches are known already


@dataclass(frozen=True)
class Guesses:
    """What guessing/ may add to the reading of a run. By default it adds nothing."""

    frontiers: Sequence[Callable[[History], Iterable[Candidate]]] = ()
    last_resorts: Sequence[Callable[[History, Taken], Iterable[Candidate]]] = ()
    own_ground: Callable[[History], Ground] = GivenGround
