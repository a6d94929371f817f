"""Proposes where the cells lie: the regular lattices that most edges of the walls follow."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest
from statistics import mode

from PIL import ImageChops

from dedale.formats.pictures.masks import FULL, Mask, column_shares, runs, turned
from dedale.formats.pictures.outline import inner_faces

MAX_EDGES = 100  # the longest say enough
MAX_STRETCH = 1.8  # of a picture that was made to fit a page
MIN_EXPLAINED = 0.75  # the other edges may belong to letters
MIN_ROOM_PITCH = 4
ROUNDING = 1e-6

Band = tuple[float, float]
Edges = dict[int, float]  # by column, the share of its height that differs from the one before


@dataclass(frozen=True)
class Axis:
    """These are the columns of a lattice, or its rows. All lengths are in pixels."""

    start: float  # of the first cell
    pitch: float
    count: int
    thickness: int = 0  # of the thin walls between the cells; blocks have none
    rough: bool = False  # whether edges may stray, as they do in a resized picture

    @property
    def slack(self) -> float:
        """An edge may stray only a little in a small cell, or any lattice would fit."""
        spare = self.pitch - 2 * self.thickness
        if not self.rough or spare < 2.5:
            return 0
        return 0.55 if spare < 5 else max(1, spare / 8)

    def cells(self) -> list[Band]:
        """It tells what surely belongs to each cell."""
        starts = (self.start + at * self.pitch for at in range(self.count))
        return [(x + self.slack, x + self.pitch - self.thickness - self.slack) for x in starts]

    def lines(self) -> list[Band]:
        """It tells where each thin wall may be, the outer ones included."""
        ends = (self.start + at * self.pitch for at in range(self.count + 1))
        return [(x - self.thickness - self.slack, x + self.slack) for x in ends]

    def nearest(self, position: float) -> int:
        at = int((position - self.start + self.thickness / 2) / self.pitch)
        return min(max(at, 0), self.count - 1)

    def explains(self, edges: Edges) -> bool:
        """All the edges must lie on the sides of cells, or most of them if it is rough."""
        slack, explained = self.slack + ROUNDING, 0.0
        for x, share in edges.items():
            past_start = (x - self.start + slack) % self.pitch
            past_end = (past_start + self.thickness) % self.pitch
            if min(past_start, past_end) <= 2 * slack:
                explained += share
        needed = MIN_EXPLAINED if self.rough else 1 - ROUNDING
        return explained >= needed * sum(edges.values())


def lattices(walls: Mask, may_be_rough: bool) -> Iterator[tuple[Axis, Axis]]:
    """Each kind gives its coarsest: exact before rough, and thin walls before blocks."""
    sideways = turned(walls)
    upright_edges, level_edges = edges_of(walls), edges_of(sideways)
    for rough in (False, True):
        if rough and not may_be_rough:
            return
        for kind in (rooms, blocks):
            across = next((a for a in kind(walls, rough) if a.explains(upright_edges)), None)
            down = next((a for a in kind(sideways, rough) if a.explains(level_edges)), None)
            if across and down and is_square_enough(across, down):
                yield across, down


def edges_of(walls: Mask) -> Edges:
    shares = column_shares(ImageChops.difference(walls, ImageChops.offset(walls, 1, 0)))
    columns = [x for x in range(1, walls.width) if shares[x]]
    return {x: shares[x] for x in nlargest(MAX_EDGES, columns, key=shares.__getitem__)}


def blocks(walls: Mask, rough: bool) -> list[Axis]:
    counts = range(1, walls.width // 2 + 1)
    return [Axis(0, walls.width / count, count, 0, rough) for count in counts]


def rooms(walls: Mask, rough: bool) -> list[Axis]:
    """Thin walls have the commonest thickness, and a room is wider than any wall."""
    start, end = inner_faces(walls)
    thickness = mode(runs(walls, FULL) or [walls.width])
    length = end - start + thickness
    widest_wall = max(start, walls.width - end)
    counts = range(2, int(length / max(MIN_ROOM_PITCH, 2.5 * thickness, widest_wall)) + 1)
    return [Axis(start, length / count, count, thickness, rough) for count in counts]


def is_square_enough(across: Axis, down: Axis) -> bool:
    stretch = max(across.pitch, down.pitch) / min(across.pitch, down.pitch)
    return stretch <= (MAX_STRETCH if across.rough else 1 + ROUNDING)
