"""What one picture says, before any drawing."""

from dataclasses import dataclass
from typing import NamedTuple

from dedale.language import Sentence


class Face(NamedTuple):
    """How a cell looks."""

    colour: str  # a name in the theme
    mark: str = "none"  # "square", "ring", "frame", "dot" or "cross"
    cost: int = 1
    numbers: tuple[float, ...] = ()


Legend = list[tuple[Sentence, Face]]


class Bar(NamedTuple):
    label: Sentence
    value: int
    full: int
    colour: str


class Chip(NamedTuple):
    text: str
    colour: str = "waiting"
    numbers: tuple[tuple[str, float], ...] = ()


@dataclass(frozen=True)
class Frontier:
    title: Sentence
    count: int
    chips: list[Chip]  # the first few, in the order they will be taken
    slots: int = 0  # for a call stack, its greatest depth


@dataclass(frozen=True)
class Still:
    faces: dict[int, Face]  # of the cells that may have changed since the previous still
    path: list[int]  # the cells to draw a line through
    halo: int
    bars: list[Bar]
    frontier: Frontier | None
    sentences: list[Sentence]
    mood: str  # "exploring", "retreating" or "found"


def ground_face(cost: int) -> Face:
    return Face("wall", "square") if cost == 0 else Face("free" if cost == 1 else "mud", cost=cost)
