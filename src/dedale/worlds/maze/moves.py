"""The moves a search may try, in which order, and what a diagonal one costs."""

from dataclasses import dataclass
from functools import cache, lru_cache

from dedale.language import DedaleError

Cell = tuple[int, int]
Path = list[Cell]

# Right, down, left, up, then the diagonals. Direction i is bit i of a cell's open sides.
DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1))
USUAL_ORDER = "RDLU"
FRENCH_INITIALS = "DBGH"

# Sums of floats depend on their order, which would break ties by chance. So with diagonals,
# costs are whole numbers of a tiny unit. DIAGONAL / STRAIGHT is a convergent of √2, close
# enough that any two costs in a maze of the largest size compare as their exact values do.
STRAIGHT = 1_311_738_121
DIAGONAL = 1_855_077_841


@dataclass(frozen=True)
class Moves:
    diagonal: bool = False
    order: str = USUAL_ORDER

    def __post_init__(self) -> None:
        order = str(self.order).upper()
        if sorted(order) == sorted(FRENCH_INITIALS):
            order = order.translate(str.maketrans(FRENCH_INITIALS, USUAL_ORDER))
        if sorted(order) != sorted(USUAL_ORDER):
            raise DedaleError("error.order", order=str(self.order))
        object.__setattr__(self, "order", order)

    @property
    def directions(self) -> list[int]:
        """Indexes into DIRECTIONS, in the order they are tried."""
        straight = [USUAL_ORDER.index(letter) for letter in self.order]
        return [*straight, 4, 5, 6, 7] if self.diagonal else straight

    @property
    def unit(self) -> int:
        """It tells what a straight move into a plain cell costs."""
        return STRAIGHT if self.diagonal else 1


@lru_cache(maxsize=256)
def moves_of(diagonal: bool, order: str) -> Moves:
    """Moves that are made once, for a program that asks thousands of queries."""
    return Moves(diagonal, order)


@cache
def shifts_by_sides(moves: Moves) -> list[list[Cell]]:
    """Each byte of open sides gives the shifts that lead to the neighbours, in order."""
    directions = moves.directions
    return [[DIRECTIONS[i] for i in directions if sides >> i & 1] for sides in range(256)]
