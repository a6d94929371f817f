"""The one place that decides what a sketch's symbols mean: wall, floor, cost or mark of an end."""

from dataclasses import dataclass

from dedale.formats.alphabet import BLANKS, CAPITALS, DIGITS, END_LETTERS, FLOORS, WALLS
from dedale.formats.hints import Hints
from dedale.language import DedaleError
from dedale.maze.maze import WALL
from dedale.maze.sketch import PAD, Sketch
from dedale.maze.text import NOT_OURS

COST_DIGITS = DIGITS - set("01")
PACMAN_FLOORS = frozenset("GO1234")  # ghosts and capsules


@dataclass(frozen=True)
class Meaning:
    symbols: str  # the sketch's, in capitals
    walls: set[str]
    marks: set[str]
    costs: set[str]

    def grid(self) -> bytes:
        table = dict.fromkeys(map(ord, set(self.symbols)), 1)
        table |= {ord(digit): int(digit) for digit in self.costs}
        table |= dict.fromkeys(map(ord, self.walls), WALL)
        return self.symbols.translate(table).encode("ascii")


def interpret(sketch: Sketch, hints: Hints) -> Meaning:
    symbols = sketch.symbols.translate(CAPITALS)
    present = set(symbols) - {PAD}

    def refuse(key: str, candidates: set[str]) -> DedaleError:
        """About the rarest of some symbols, where it first stands."""
        at = symbols.find(
            min(sorted(candidates)[:50], key=lambda s: (symbols.count(s), symbols.find(s)))
        )
        return DedaleError(key, place=sketch.place(at), symbol=sketch.spelling(at))

    if hints.wall:
        spelt = {symbol for symbol, word in sketch.words.items() if word == hints.wall}
        walls = spelt or set(hints.wall.translate(CAPITALS)) & present
        if not walls:
            raise DedaleError("error.wall_absent", symbol=hints.wall[:20])
    else:
        walls = usual_walls(present, hints, thin=sketch.thin_walls is not None)
        if len(walls) > 1:
            raise refuse("error.two_walls", walls)
        if not walls and len(present & (FLOORS | {" "})) > 1 and present & set("-=O"):
            raise refuse("error.no_wall", present & FLOORS)
    rest = present - walls
    if walls == {"%"} and "P" in rest:
        marks, costs, rest = rest & set("P."), set[str](), rest - PACMAN_FLOORS
    else:
        marks, costs = marks_and_costs(symbols, rest, walls, hints)
    unknown = rest - marks - costs - FLOORS - BLANKS - {"1"}
    # A symbol that stands only where the user puts an end is that end's mark.
    given = [row * sketch.cols + col for row, col in filter(None, (hints.start, hints.goal))]
    unknown -= {s for at in given if (s := symbols[at : at + 1]) and symbols.count(s) == 1}
    if unknown and not hints.wall:
        raise refuse("error.symbol", unknown)
    return Meaning(symbols, walls, marks, costs)


def usual_walls(present: set[str], hints: Hints, thin: bool) -> set[str]:
    walls = present & (set("#█") if thin else WALLS)
    if "1" not in present or hints.format == "costs" or thin:
        return walls
    if walls:  # 1 is then a cost, unless it stands beside 0 as in a number grid
        return walls | {"1"} if present & DIGITS == set("01") else walls
    has_floor = "0" in present or (present & (FLOORS | {" "}) and present & DIGITS <= set("123"))
    return {"1"} if has_floor or hints.format == "numbers" else set()


def marks_and_costs(
    symbols: str, rest: set[str], walls: set[str], hints: Hints
) -> tuple[set[str], set[str]]:
    """2 and 3 are the ends only where there are no letter ends, and never in our own form."""
    letters, digits = rest & END_LETTERS, rest & COST_DIGITS
    ours = not NOT_OURS.search(symbols) and not hints.wall and hints.format != "numbers"
    if letters or ours or hints.format == "costs":
        return letters, digits
    only_costs = not walls and "0" not in rest and hints.format != "numbers"
    if only_costs:
        if digits == set("23") and symbols.count("2") == symbols.count("3") == 1:
            raise DedaleError("error.ones")
        return set(), digits
    if digits <= set("23") and (symbols.count("2") < 2 or not (hints.start and hints.goal)):
        return digits, set()
    # Among 0 and 1, a 4 could be anything: it is left unknown, for the user to settle.
    bare = walls == {"1"} and not hints.wall and not digits <= set("23")
    return (digits & set("23"), set()) if bare else (set(), digits)
