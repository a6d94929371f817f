"""Reads the walls that stand between cells, where each cell tells its own four."""

from collections.abc import Iterator
from typing import Any

from dedale.guessing.boards.held import Trust
from dedale.programs.following.boards import GridBoard, Node
from dedale.programs.following.fit import Fit
from dedale.programs.following.parts import is_whole
from dedale.programs.recording.objects import attributes_of
from dedale.worlds.maze.sides import DOWN_WALL, RIGHT_WALL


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
    for name in names:
        mine = [facts[i].get(name, False) for i in inner]
        for other in names:
            theirs = (facts[i + shift].get(other, False) for i in inner)
            if name != other and len(set(mine)) == 2 and all(map(bool.__eq__, mine, theirs)):
                return name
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
