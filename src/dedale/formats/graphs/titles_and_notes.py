"""Parts a graph's lines from its titles, counts and notes, which must be unlike any edge."""

import re
from collections import Counter
from functools import cached_property

from dedale.formats.graphs.neighbours import ARROW, DASH
from dedale.formats.graphs.notations import SPACE, Line, Lines, Notation, Texts, undressed
from dedale.formats.graphs.numbers import is_number, measure_in
from dedale.formats.graphs.rows import MAX_MARGIN_LINES
from dedale.formats.graphs.synonyms import loosely
from dedale.language import DedaleError

MAX_TITLE_LENGTH = 1000  # of what is looked at
WORD = re.compile(r"[^\W\d_]{3}")
FIELD = re.compile(r'"[^"]*"|[^\s,;:|()]+')


class Names(Counter[str]):
    """Counts how often each vertex is named."""

    @cached_property
    def shapes(self) -> set[str]:
        return set(map(shape_of, self))

    def are_alone(self, line: Line) -> bool:
        if any(self[name] > 1 for name in line.names):
            return False
        spellings = Counter(map(loosely, self))
        return all(spellings[loosely(name)] == 1 for name in line.names)

    def stands_out(self, line: Line) -> bool:
        """`The end` has a word that is written unlike the vertices that come again."""
        usual = [name for name in self if self[name] > 1] or self.keys() - line.names
        shapes = set(map(shape_of, usual))
        return any(WORD.search(name) and shape_of(name) not in shapes for name in line.names)


def shape_of(name: str) -> str:
    """`Dax` and `Le Mans` have one shape, and `A` and `R10` have another."""
    if is_number(name):
        return "number"
    if not WORD.search(name):
        return "label" if any(map(str.isalnum, name)) else "signs"
    if name.isupper():
        return "capitals"
    return "word" if name[0].islower() else "proper name"


def margins_of(texts: Texts, lines: Lines, notation: Notation, names: Names) -> list[int]:
    """It numbers the lines above and below the graph. Any other that is no edge is refused."""
    first, last = min(lines), max(lines)
    margins = [number for number in texts if number not in lines]
    for place, number in enumerate(margins):
        text = texts[number]
        is_counts = number < first and could_be_counts(fields_of(text), len(lines), len(names))
        if first < number < last or place > 2 * MAX_MARGIN_LINES:
            raise refusal(number, notation)
        if not is_counts and could_be_edge(text, notation, names):
            raise refusal(number, notation)
    return margins


def refusal(line: int, notation: Notation) -> DedaleError:
    if notation.listing:
        return DedaleError("error.neighbours_line", line=line)
    return DedaleError("error.edge_line", line=line)


def fields_of(text: str) -> list[str]:
    return [field.strip('"') for field in FIELD.findall(text[:MAX_TITLE_LENGTH])]


def could_be_edge(text: str, notation: Notation, names: Names) -> bool:
    """A line that does not fit may be a slip: it has an arrow, a vertex, or two names like them."""
    text = undressed(text[:MAX_TITLE_LENGTH])
    parts = [part.strip() for part in re.split(rf"{notation.link}|{DASH}|[;\t|]", text)]
    parts = [part for part in parts if part]
    if re.search(ARROW, text):
        return True
    if len(parts) > 1:
        if parts[0] in names or (parts[1] in names and not is_number(parts[1])):
            return True
        if shape_of(parts[0]) in names.shapes and any(end in names for end in fields_of(parts[1])):
            return True
        has_two_ends = len(parts) == 2 or measure_in(parts[2])
        if has_two_ends and all(shape_of(part) in names.shapes for part in parts[:2]):
            return True
    match fields_of(text):
        case [first, second, *_] if first in names and shape_of(second) in names.shapes:
            return True  # it has another link than the file's
        case [_, *_, last] if notation.link == SPACE and last in names and not is_number(last):
            return True  # `Le Mans Paris`
        case [_, *_, last, weight] if not is_number(last) and measure_in(weight):
            return last in names or (notation.link == SPACE and shape_of(last) in names.shapes)
    return False


def could_be_counts(row: list[str], edges: int, vertices: int) -> bool:
    """`5 7`, or `7 5`, may count seven edges between five vertices at most."""
    if len(row) < 2 or not all(field.isdecimal() and len(field) < 20 for field in row):
        return False
    one, other = map(int, row[:2])
    return (other == edges and one >= vertices) or (one == edges and other >= vertices)
