"""The rules on what holds a maze's symbols, or a graph's arcs.

`words` are the names that the function mentions.
"""

from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec

from dedale.guessing.calls.clues import Clues
from dedale.marking.calls.forms import INDEXED, KEYED, GraphForm, GridForm


def strings(clues: Clues, words: set[str], form: GridForm) -> Iterator[GridForm]:
    if isinstance(form.floor, str) and is_spelt(form):
        yield replace(form, rows="strings")


def text(clues: Clues, words: set[str], form: GridForm) -> Iterator[GridForm]:
    if not words.isdisjoint({"split", "splitlines"}):
        yield from written_out(form, "text", clues)


def file(clues: Clues, words: set[str], form: GridForm) -> Iterator[GridForm]:
    if "open" in words:
        yield from written_out(form, "file", clues)


def array(clues: Clues, words: set[str], form: GridForm) -> Iterator[GridForm]:
    """It speaks of NumPy, or it reads a parameter as `grid[row, column]`."""
    is_wanted = not clues.words.isdisjoint({"np", "numpy", "shape"}) or clues.indexes_by_pair
    if is_wanted and not isinstance(form.floor, str) and find_spec("numpy"):
        yield replace(form, rows="array")


def written_out(form: GridForm, rows: str, clues: Clues) -> Iterator[GridForm]:
    separators = [example.separator for example in clues.examples if example.rows == "text"]
    for separator in dict.fromkeys([*separators, "", " "]):
        if separator or is_spelt(form):
            yield replace(form, rows=rows, separator=separator)


def is_spelt(form: GridForm) -> bool:
    """This says whether each of its symbols is one letter."""
    symbols = (form.floor, form.wall, form.start_mark, form.goal_mark)
    return all(len(str(symbol)) == 1 for symbol in symbols if symbol is not None)


def named_vertices() -> list[GraphForm]:
    return [GraphForm(shape) for shape in KEYED]


def numbered_vertices() -> list[GraphForm]:
    return [GraphForm(shape, numbered=True) for shape in (*INDEXED, *KEYED)]
