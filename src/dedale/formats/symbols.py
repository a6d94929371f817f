"""The one place that decides what a sketch's symbols mean: wall, floor, cost or mark of an end."""

import re
from dataclasses import dataclass

from dedale.formats.alphabet import BLANKS, CAPITALS, DIGITS, END_LETTERS, FILL, FLOORS, WALLS
from dedale.formats.border import rim
from dedale.formats.hints import Hints
from dedale.language import DedaleError
from dedale.worlds.maze.maze import WALL
from dedale.worlds.maze.sketch import PAD, Sketch, check_row_lengths
from dedale.worlds.maze.text import NOT_OURS

COST_DIGITS = DIGITS - set("01")
PACMAN_FLOORS = frozenset("GO1234")  # ghosts and capsules
NUMBER = re.compile(r"-?\d[\d.,]+|-\d")  # which one digit cannot write
MAX_COMPARED_SYMBOLS = 50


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
    if hints.wall:
        walls = named_walls(sketch, present, hints.wall)
    else:
        walls = usual_walls(sketch, present, hints)
    if len(walls) > 1 and not hints.wall:
        raise question("error.two_walls", sketch, walls)
    walls |= present & {FILL}
    floors = present & (FLOORS | {" "})
    if not walls and len(floors) > 1 and floors != {".", " "}:
        raise question("error.no_wall", sketch, floors - {".", " "})

    rest = present - walls
    if walls == {"%"} and "P" in rest:
        marks, costs, rest = rest & set("P."), set[str](), rest - PACMAN_FLOORS
    else:
        marks, costs = marks_and_costs(sketch, rest, walls, hints)
    unknown = rest - marks - costs - FLOORS - BLANKS - {"1"}
    # A symbol that stands only where the user puts an end is that end's mark.
    given = [row * sketch.cols + col for row, col in filter(None, (hints.start, hints.goal))]
    unknown -= {s for at in given if (s := symbols[at : at + 1]) and symbols.count(s) == 1}
    if unknown and not hints.wall:
        raise unknown_symbol(sketch, unknown)
    check_row_lengths(sketch, not_floor=walls | marks)
    return Meaning(symbols, walls, marks, costs)


def question(key: str, sketch: Sketch, candidates: set[str]) -> DedaleError:
    """It asks about the rarest of some symbols, where that first stands."""
    symbols = sketch.symbols.translate(CAPITALS)
    compared = sorted(candidates)[:MAX_COMPARED_SYMBOLS]
    at = min((symbols.count(symbol), symbols.find(symbol)) for symbol in compared)[1]
    return DedaleError(key, place=sketch.place(at), symbol=sketch.spelling(at))


def unknown_symbol(sketch: Sketch, unknown: set[str]) -> DedaleError:
    """Naming the walls would turn these into plain floor, which bars and numbers seldom are."""
    if "|" in unknown:
        return question("error.bars", sketch, {"|"})
    if numbers := {symbol for symbol in unknown if NUMBER.fullmatch(sketch.words.get(symbol, ""))}:
        return question("error.number", sketch, numbers)
    return question("error.symbol", sketch, unknown)


def named_walls(sketch: Sketch, present: set[str], names: str) -> set[str]:
    """Walls are named as `#X`, `# X` or `-1 wall`. A space is itself one only at either end."""
    walls = {" "} if names != names.strip(" ") else set()
    listed = [names.upper()] if names in sketch.words.values() else names.split()
    for name in listed:
        spelt = {symbol for symbol, word in sketch.words.items() if word.upper() == name.upper()}
        walls |= spelt or set(name.translate(CAPITALS))
    if not walls & present:
        raise DedaleError("error.wall_absent", symbol=names[:20])
    return walls & present


def usual_walls(sketch: Sketch, present: set[str], hints: Hints) -> set[str]:
    if sketch.thin_walls is not None:
        return present & set("#█")
    minus_one = {symbol for symbol, word in sketch.words.items() if word == "-1"}
    walls = present & (WALLS | minus_one)
    if "1" not in present or hints.format == "costs":
        return walls
    is_number_grid = present & DIGITS <= set("0123")
    if walls:  # 1 is then a cost, unless it stands beside 0 as in a number grid
        return walls | {"1"} if "0" in present and is_number_grid else walls
    has_floor = "0" in present or (present & (FLOORS | {" "}) and is_number_grid)
    return {"1"} if has_floor or hints.format == "numbers" else set()


def marks_and_costs(
    sketch: Sketch, rest: set[str], walls: set[str], hints: Hints
) -> tuple[set[str], set[str]]:
    """2 and 3 are the ends only where there are no letter ends, and never in our own form."""
    symbols = sketch.symbols
    letters, digits = rest & END_LETTERS, rest & COST_DIGITS
    ours = not NOT_OURS.search(symbols) and not hints.wall and hints.format != "numbers"
    if letters or ours or hints.format == "costs":
        return letters, digits
    only_costs = not walls and "0" not in rest and hints.format != "numbers"
    if only_costs:
        if digits == set("23") and symbols.count("2") == symbols.count("3") == 1:
            raise DedaleError("error.ones")
        if border := border_digit(sketch):
            raise question("error.border_digit", sketch, {border})
        return set(), digits
    if not digits <= set("23"):
        # Among 0 and 1, a 4 could be anything: it is left unknown, for the user to settle.
        bare = walls == {"1"} and not hints.wall
        return (digits & set("23"), set()) if bare else (set(), digits)
    if "2" not in digits or symbols.count("2") == 1 or picks_a_two(sketch, hints):
        return digits, set()
    if hints.wall or (hints.start and hints.goal):
        return set(), digits
    raise question("error.twos", sketch, {"2"})


def border_digit(sketch: Sketch) -> str | None:
    """An 8 all round a grid of digits is more likely a wall than a cost."""
    edge = {sketch.symbols[cell] for cell in rim(len(sketch.symbols), sketch.cols)}
    has_inside = min(sketch.rows, sketch.cols) > 2
    return min(edge) if has_inside and len(edge) == 1 and edge <= COST_DIGITS else None


def picks_a_two(sketch: Sketch, hints: Hints) -> bool:
    """Of several 2s, the user names one as the start, and leaves the goal to the file."""
    if hints.start is None or hints.goal is not None:
        return False
    at = hints.start[0] * sketch.cols + hints.start[1]
    return sketch.symbols[at : at + 1] == "2"
