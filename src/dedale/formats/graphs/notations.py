"""The ways to write a graph line by line. In each, a line is a vertex, a link and neighbours.

An edge is a line with one neighbour. A new way of writing is one more row of `NOTATIONS`.
"""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from dedale.formats.graphs import synonyms
from dedale.formats.graphs.neighbours import (
    ARROW,
    DASH,
    UP_TO,
    Heads,
    Neighbour,
    name_in,
    neighbour_in,
)
from dedale.formats.graphs.synonyms import plain
from dedale.worlds.graph.limits import check_size

Texts = Mapping[int, str]  # by the number of their line

BULLET = re.compile(r"\A(?:[-*•\N{EN DASH}]|[a-z]\)|[0-9]+[.)](?!\s+[0-9]+\.))\s+")
# `(A, B, 3)` or `{A, B} : 3`
IN_BRACKETS = re.compile(r"[({\[]((?:[^(){}\[\]]|\([^()]*\))+)[)}\]]([^()]*)")
TWO_CELLS = re.compile(rf"({UP_TO}),(.*)")
BETWEEN_COMMAS = re.compile(
    r"""(?: "[^"]*" | \([^()]*\)
          | (?<=[^\s,;]) [\s:=]++ [0-9]+,[0-9]+ (?=\s*(?:[,;]|$|[^\W\d]))  # a decimal comma
          | [^,;] )+""",
    re.VERBOSE,
)
# A number stays with the word before it, so that `B 3` is never taken for two neighbours.
BETWEEN_SPACES = re.compile(r'[0-9]\S*|(?:"[^"]*"|\S+)(?:\s+[-+]?[0-9]\S*)?')
BLANK_TO_FILL = re.compile(r"…|\.\.\.|___")
NOTHING = {"", *synonyms.among("none aucun aucune aucunvoisin rien neant vide ø")}


class Line(NamedTuple):
    vertex: str
    neighbours: tuple[Neighbour, ...]

    @property
    def names(self) -> list[str]:
        return [self.vertex, *(name for name, _ in self.neighbours)]

    @property
    def is_weighted(self) -> bool:
        return bool(self.neighbours and self.neighbours[0][1])


Lines = dict[int, Line]


def names_in(lines: Lines) -> Iterator[str]:
    """Each name comes as often as it is written."""
    for vertex, neighbours in lines.values():
        yield vertex
        for name, _ in neighbours:
            yield name


@dataclass(frozen=True)
class Notation:
    link: str  # the pattern of what follows the line's vertex
    forbidden: str = ","  # in a name, beside the signs that no name holds
    listing: re.Pattern[str] | None = None  # finds each neighbour, if a line may have several
    in_cells: bool = False  # the link is a table's separator


COLON = ":(?!//)"  # not that of a web address
COMMA, SPACE = ",", r"\s"
COMMAS = Notation(COMMA, in_cells=True)
TABS = Notation(r"\t", forbidden="", in_cells=True)
NOTATIONS = [
    Notation(ARROW, listing=BETWEEN_COMMAS),  # Dax -> Le Mans (3), Pau (1)
    Notation(ARROW, ", ", listing=BETWEEN_SPACES),  # A -> B C
    Notation(COLON, ", ", listing=BETWEEN_SPACES),  # A: B C
    Notation(COLON, listing=BETWEEN_COMMAS),  # Dax : Le Mans, Pau
    Notation(DASH),  # Dax - Le Mans : 3 km
    Notation(";", forbidden="", in_cells=True),  # Dax;Le Mans;1,5
    TABS,
    Notation(r"\|", forbidden="", in_cells=True),  # | Dax | Le Mans | 3 |
    COMMAS,  # Dax,Le Mans,3 and (A, B, 3)
    Notation(SPACE, ", "),  # A B 3
    Notation("  "),  # Dax    Le Mans    3
]


def likeliest(sample: Texts, notations: Iterable[Notation]) -> tuple[Notation, Lines]:
    """It gives the first notation that explains the most lines, with those lines."""
    tabbed = sum("\t" in text and " " not in text for text in sample.values())
    if 2 * tabbed >= len(sample):  # spaces would explain those lines, and a title too
        notations = [notation for notation in notations if notation.link != SPACE]
    readings = [(notation, explained(sample, notation)) for notation in notations]
    return max(readings, key=lambda reading: merit_of(reading[1]))


def merit_of(lines: Lines) -> tuple[int, ...]:
    """A line counts twice if it leads to another's vertex, which a title or a misreading won't."""
    uses = Counter(names_in(lines))
    sections = {name for name in uses if uses[name] == 1 and plain(name) in synonyms.SECTIONS}
    kept = [line for line in lines.values() if line.vertex not in sections]
    heads = {line.vertex for line in kept}
    met_again = [sum(name in heads for name, _ in line.neighbours) for line in kept]
    weighted = sum(line.is_weighted for line in kept)
    return len(kept) + sum(map(bool, met_again)), sum(met_again), weighted, len(lines)


def explained(texts: Texts, notation: Notation) -> Lines:
    """These lines fit the notation. Either all their neighbours have a weight, or none has."""
    halves = halves_of(texts, notation)
    heads = Heads(vertex for vertex, _ in halves.values())
    check_size(len(heads.names) - 4, 0)  # a title and a note may have passed for vertices
    # In a table's cell, `Room 3` is a name, unless such cells begin with a vertex.
    rests = (rest for _, rest in halves.values())
    bare_weights = not notation.in_cells or any(map(heads.is_followed_by_number, rests))
    lines, arcs = {}, 0
    for number in list(halves):
        vertex, rest = halves.pop(number)  # so that a big file is not held twice
        neighbours = neighbours_in(rest, notation, heads, bare_weights)
        if neighbours is not None:
            lines[number] = Line(vertex, neighbours)
            arcs += len(neighbours)
            check_size(0, arcs)
    return all_or_none_weighted(lines)


def halves_of(texts: Texts, notation: Notation) -> dict[int, tuple[str, str]]:
    """It gives each line's vertex, and what follows its link."""
    halving = re.compile(rf"({UP_TO})(?:{notation.link})(.*)")
    halves = {}
    for number, text in texts.items():
        found = halving.fullmatch(undressed(text))
        if found and (vertex := name_in(found[1], notation.forbidden)):
            halves[number] = vertex, found[2].strip()
    return halves


def undressed(text: str) -> str:
    """A line means the same with a bullet, empty cells at its ends, or brackets round it."""
    text = BULLET.sub("", text.strip(";|, \t\xa0").removesuffix(" {}"))
    found = IN_BRACKETS.fullmatch(text)
    return found[1].strip() + found[2] if found else text


def with_third_cell(text: str) -> str:
    """Among commas, `2,5` is a vertex and a weight, and `B,1,5` has a cell too many."""
    found = TWO_CELLS.fullmatch(text)
    if found and name_in(found[1], COMMA):
        return found[1] + ";" + (found[2] if '"' in found[2] else found[2].replace(",", ";"))
    return text


def neighbours_in(
    text: str, notation: Notation, heads: Heads, bare_weights: bool
) -> tuple[Neighbour, ...] | None:
    if notation.link == COMMA:
        text = with_third_cell(text)
    neighbours: list[Neighbour] = []
    parts = listed_in(text, notation.listing, heads.names) if notation.listing else [text]
    for part in parts:
        neighbour = neighbour_in(part, heads, notation.forbidden, bare_weights)
        if neighbour is None or (neighbours and bool(neighbour[1]) != bool(neighbours[0][1])):
            return None
        neighbours.append(neighbour)
    return tuple(neighbours)


def listed_in(text: str, listing: re.Pattern[str], known: Container[str]) -> list[str]:
    """A list may say that it is empty, be in brackets, or end with a full stop that no name has."""
    if text in known:
        return [text]
    if plain(text.replace("(", "")) in NOTHING and not BLANK_TO_FILL.search(text):
        return []
    parts = [part.strip() for part in listing.findall(text.removesuffix("}.").strip("[]{} "))]
    return [part if part in known else part.rstrip(".") for part in parts if part.strip(".")]


def all_or_none_weighted(lines: Lines) -> Lines:
    """The lines that are unlike most others in this do not fit."""
    counts = Counter(line.is_weighted for line in lines.values() if line.neighbours)
    weighted, bare = counts[True], counts[False]
    if not (weighted and bare):
        return lines
    return {
        number: line
        for number, line in lines.items()
        if not line.neighbours or line.is_weighted == (weighted >= bare)
    }
