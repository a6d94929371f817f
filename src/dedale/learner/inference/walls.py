"""Tells the walls of a learner's grid from where the search went, and where it would not go."""

from collections import Counter
from collections.abc import Callable, Iterator
from enum import Enum
from typing import Any

from dedale.learner.inference.boards import GridBoard, Node
from dedale.learner.inference.fit import Fit
from dedale.learner.inference.parts import is_whole
from dedale.maze.sides import DOWN_WALL, RIGHT_WALL
from dedale.programs.recording.objects import attributes_of
from dedale.programs.recording.texts import describe

Symbols = dict[Node, str]
Trust = Callable[[object], bool]
USUAL_WALLS = {"0", "1", "-1", "#", "X", "x", "True", "False", "█"}
MAX_SYMBOLS = 8  # of an attribute that tells walls


def symbol_of(value: Any) -> str:
    return value if type(value) is str else describe(value, [], 1).removesuffix(".0")


def symbols_of(board: GridBoard, fit: Fit, trust: Trust) -> Symbols:
    """Where cells are objects, those of the attribute that best explains the search."""
    cells = {(r, c): value for r, row in enumerate(board.table) for c, value in enumerate(row)}
    if not board.places:
        known: dict[int, str] = {}
        return {
            cell: known.get(id(value)) or known.setdefault(id(value), symbol_of(value))
            for cell, value in cells.items()
        }
    sample = next(iter(cells.values()))
    readings = [
        {cell: symbol_of(attributes_of(value).get(name)) for cell, value in cells.items()}
        for name, value in attributes_of(sample).items()
        if isinstance(value, int | str | Enum) and trust((type(sample), name))
    ]
    readings = [one for one in readings if len(set(one.values())) <= MAX_SYMBOLS]
    best = max(readings, key=lambda one: explained(board, fit, one), default={})
    return best if explained(board, fit, best) == 1 else dict.fromkeys(cells, "")


def floor_symbols(fit: Fit, symbols: Symbols) -> set[str | None]:
    """The start tells little: it may be marked already, and marks are often the walls' symbol."""
    return {symbols.get(cell) for cell in (fit.expanded - fit.seeds or fit.expanded)}


def met_cells(board: GridBoard, fit: Fit) -> set[Node]:
    return {near for cell in fit.expanded for near in board.neighbours(cell)} - fit.seeds


def explained(board: GridBoard, fit: Fit, symbols: Symbols) -> float:
    """Of the cells that the search came up against and left, the share whose symbol says why."""
    floor, around = floor_symbols(fit, symbols), met_cells(board, fit) - fit.expanded
    walls = {cell for cell in around if symbols.get(cell) not in floor}
    return len(walls) / max(1, len(walls | (around - fit.reached)))


def wall_symbols(
    board: GridBoard,
    fit: Fit,
    symbols: Symbols,
    entered: list[Node],
    marked: Callable[[Node], bool],
) -> set[str]:
    """Those that the search never went on from, but for a goal's, and a dead end's own.

    `entered` has what was taken or called, which in many programs includes the walls.
    """
    counts, floor = Counter(symbols.values()), floor_symbols(fit, symbols)
    tried: dict[str | None, list[Node]] = {}
    for cell in dict.fromkeys([*entered, *fit.reached]):
        if cell not in fit.seeds:
            tried.setdefault(symbols.get(cell), []).append(cell)
    met = {symbols[cell] for cell in met_cells(board, fit)}
    is_simple = (
        len({symbol for symbol in floor if counts[symbol or ""] > 1}) <= 1 and len(floor) <= 3
    )
    walls, was_entered = set(), set(entered)
    for symbol in counts.keys() - floor:
        cells = tried.get(symbol, [])
        if counts[symbol] == 1 and symbol not in USUAL_WALLS:
            continue
        left = [cell for cell in cells if cell in was_entered]  # and gone no further from
        is_goal = len(cells) == 1 and (entered[-1:] == cells or not left)
        is_refused = (len(left) > 2 and len(floor) <= 2) or not any(map(marked, cells))
        is_only_late = bool(cells) and not left  # listed, but the search ended before its turn
        is_likely = symbol in USUAL_WALLS or (is_simple and not is_only_late)
        if symbol in met and not is_goal and is_refused and is_likely:
            walls.add(symbol)
    return walls


def thin_walls_of(board: GridBoard, fit: Fit, trust: Trust) -> bytes | None:
    """Each cell may tell its own four walls, in whatever words. Two neighbours then agree about
    the one between them, and every move that was made finds it open."""
    cols = len(board.table[0])
    if any(len(row) != cols for row in board.table):
        return None
    facts = [dict(facts_of(value, trust)) for row in board.table for value in row]
    walls = bytearray(len(facts))
    for bit, (down, right) in ((RIGHT_WALL, (0, 1)), (DOWN_WALL, (1, 0))):
        shift = down * cols + right
        inner = [i for i in range(len(facts) - shift) if down or i % cols < cols - 1]
        made = {min(move) for move in fit.moves if is_along(move, down, right)}
        crossed = [row * cols + col for row, col in made if board.holds((row, col))]
        side = side_between(facts, inner, shift)
        states = {facts[i].get(side, False) for i in crossed}
        if side is None or len(states) != 1:
            return None
        for index in inner:
            walls[index] |= bit * (facts[index].get(side, False) not in states)
    return bytes(walls)


def is_along(move: tuple[Node, Node], down: int, right: int) -> bool:
    (row, col), other = sorted(move)
    return bool(other == (row + down, col + right))


def side_between(facts: list[dict[str, bool]], inner: list[int], shift: int) -> str | None:
    names = list(dict.fromkeys(name for cell in facts for name in cell))
    for one in names:
        mine = [facts[i].get(one, False) for i in inner]
        for other in names:
            theirs = (facts[i + shift].get(other, False) for i in inner)
            if one != other and len(set(mine)) == 2 and all(map(bool.__eq__, mine, theirs)):
                return one
    return None


def facts_of(value: Any, trust: Trust, name: str = "") -> Iterator[tuple[str, bool]]:
    """All the yes-or-no answers in a cell: its flags, its bits, its letters."""
    if isinstance(value, bool) or (name and value in (0, 1)):
        yield name, bool(value)
    elif is_whole(value) and not name:
        yield from ((f"bit {bit}", bool(value >> bit & 1)) for bit in range(4))
    elif isinstance(value, str | set) and len(value) <= 4:
        yield from ((f"{name} has {item}", True) for item in value)
    elif isinstance(value, list | tuple | dict) and len(value) <= 6 and trust(value):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(inner, int):
                yield f"{name}[{key}]", bool(inner)
    elif not name:
        for attribute, inner in attributes_of(value).items():
            if trust((type(value), attribute)) and isinstance(inner, int | list | dict | set):
                yield from facts_of(inner, trust, attribute)
