"""What one picture says, before any drawing."""

from dataclasses import dataclass
from typing import NamedTuple

from dedale.language import Sentence
from dedale.worlds import NONE
from dedale.worlds.graph.layout.geometry import MAX_LETTERS


class Appearance(NamedTuple):
    """This is how a node looks."""

    colour: str  # a name in the theme
    mark: str = "none"  # "square", "ring", "frame", "dot", "block" or "cross"
    numbers: tuple[float, ...] = ()
    cost: int = 1  # of its ground, which the board adds
    value: str = ""  # in a learner's grid, which the board adds too


Legend = list[tuple[Sentence, Appearance]]


class Gauge(NamedTuple):
    label: Sentence
    value: int
    full: int
    colour: str


class Chip(NamedTuple):
    text: str
    colour: str = "waiting"
    numbers: tuple[Sentence, ...] = ()


@dataclass(frozen=True)
class Frontier:
    title: Sentence
    count: int
    chips: list[Chip]  # the first few, in the order they will be taken
    slots: int = 0  # for a call stack, its greatest depth
    top: Sentence | None = None  # and its latest call
    below: str = "film.below"  # the key of the words for those that have no block
    is_stack: bool = False


class Lights(NamedTuple):
    """Lines of the trace's source, from 0."""

    line: int = NONE  # that has just run
    faulty: tuple[int, ...] = ()  # where a learner's program went wrong


@dataclass(frozen=True)
class Frame:
    # Of the nodes that may have changed since the previous frame; None for bare ground.
    appearances: dict[int, Appearance | None]
    links: dict[int, tuple[int, int]]  # on a graph, the arc along which each of those was reached
    path: list[int]  # the nodes to draw a line through
    halo: int
    gauges: list[Gauge]
    frontier: Frontier | None
    sentences: list[Sentence]
    status: str  # "exploring", "retreating" or "found"
    remarks: list[Sentence]  # said after the sentences, as far as there is room
    values: dict[int, str]  # in a learner's grid, of the cells that may have changed
    path_colour: str
    faulty_step: list[int]
    lights: Lights
    back_arcs: list[tuple[int, int]]  # each from a vertex to one that was then on the path


def short_name(name: str) -> str:
    return name if len(name) <= MAX_LETTERS else name[: MAX_LETTERS - 1] + "…"
