"""Colours a source as the page does, and folds its lines into the rows of a panel."""

import keyword
import tokenize
from contextlib import suppress
from io import StringIO
from itertools import groupby
from typing import NamedTuple

from dedale.trace import Trace

TAB = 4
HANGING_INDENT = 6  # no block's, or the rest of a folded line would read as a statement
MAX_ROWS_A_LINE = 3  # a longer line is data, and would push the code out of sight


class SourceFile(NamedTuple):
    name: str  # empty for one of our listings
    start: int  # of its lines, in the trace's source
    lines: list[str]


class Letter(NamedTuple):
    sign: str
    colour: str


class Piece(NamedTuple):
    column: int
    text: str
    colour: str


class CodeRow(NamedTuple):
    line: int  # in the trace's source
    is_first: bool  # of its line's rows
    pieces: list[Piece]


def files_of(trace: Trace, language: str) -> list[SourceFile]:
    lines = [line.expandtabs(TAB).rstrip() for line in trace.source_in(language)]
    starts = trace.files
    names = sorted(starts, key=lambda name: starts[name])
    ends = [*(starts[name] for name in names[1:]), len(lines)]
    return [
        SourceFile(name, starts[name], lines[starts[name] : end])
        for name, end in zip(names, ends, strict=True)
    ]


def rows_of(file: SourceFile, columns: int) -> list[CodeRow]:
    rows = []
    for number, letters in enumerate(coloured(file.lines), file.start):
        for place, part in enumerate(folded(letters, columns)):
            rows.append(CodeRow(number, place == 0, pieces_of(part)))
    return rows


def coloured(lines: list[str]) -> list[list[Letter]]:
    letters = [[Letter(sign, "text") for sign in line] for line in lines]
    with suppress(tokenize.TokenError, SyntaxError):  # what cannot be read stays plain
        for token in tokenize.generate_tokens(StringIO("\n".join(lines)).readline):
            if token.type == tokenize.COMMENT:
                colour = "muted"
            elif token.type == tokenize.NAME and keyword.iskeyword(token.string):
                colour = "link"
            else:
                continue
            (number, first), (_, end) = token.start, token.end
            letters[number - 1][first:end] = [Letter(sign, colour) for sign in token.string]
    return letters


def folded(letters: list[Letter], columns: int) -> list[list[Letter]]:
    """A long line breaks at a space if it can, and goes on further to the right."""
    text = "".join(letter.sign for letter in letters)
    indent = min(len(text) - len(text.lstrip()) + HANGING_INDENT, columns // 2)
    parts: list[list[Letter]] = []
    while len(letters) > columns:
        if len(parts) == MAX_ROWS_A_LINE - 1:
            return [*parts, [*letters[: columns - 1], Letter("…", "muted")]]
        spaces = [at for at in range(indent + 1, columns + 1) if letters[at].sign == " "]
        end, resumes = (spaces[-1], spaces[-1] + 1) if spaces else (columns, columns)
        parts.append(letters[:end])
        letters = [Letter(" ", "text")] * indent + letters[resumes:]
    return [*parts, letters]


def pieces_of(letters: list[Letter]) -> list[Piece]:
    """It gives the runs of one colour, without the spaces round them."""
    pieces, column = [], 0
    for colour, run in groupby(letters, key=lambda letter: letter.colour):
        text = "".join(letter.sign for letter in run)
        if text.strip():
            pieces.append(Piece(column + len(text) - len(text.lstrip()), text.strip(), colour))
        column += len(text)
    return pieces
