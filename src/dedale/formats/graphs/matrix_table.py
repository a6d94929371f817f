"""Finds a matrix in a table, with names above it, beside it, both or neither."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from dedale.formats.graphs import matrix, synonyms
from dedale.formats.graphs.draft import Draft, lines_left_out
from dedale.formats.graphs.numbers import (
    INFINITY,
    amount_in,
    counts_up,
    is_number,
    measure_in,
    remarks_on_weights,
)
from dedale.formats.graphs.rows import MAX_MARGIN_LINES, MAX_SAMPLED_LINES, Row, Rows, trimmed
from dedale.language import DedaleError, Sentence
from dedale.worlds.graph.matrices import Square, has_no_loop

NUMBERED_EDGE = re.compile(r"[0-9]+ (?:--?|[\N{EN DASH}\N{EM DASH}]) [0-9]+(?: [0-9.,]+)?")


class MatrixBlock(NamedTuple):
    names: Sequence[str]
    entries: list[Row]
    height: int  # how many rows of the table it takes
    labels: int  # on how many sides it has names


def recognises(sample: Rows, asked: bool) -> bool:
    """Unless a graph is asked for, a square of plain numbers is a maze."""
    if line_of_names(sample):
        return True
    if not any(sum(map(is_entry, row)) > 1 for row in sample.values()):
        return False
    return asked or any(
        len(cell) > 1 or not cell.isdigit() for row in sample.values() for cell in row
    )


def line_of_names(table: Rows) -> int | None:
    """The names on this line begin the rows below it, and are in none of their other cells."""
    filled = islice((number for number, row in table.items() if any(row)), MAX_SAMPLED_LINES)
    rows = {number: [cell.lower() for cell in table[number]] for number in filled}
    for number, head in islice(rows.items(), MAX_MARGIN_LINES):
        names = {title for title in head if not is_entry(title)}
        body = [row for line, row in rows.items() if line > number][: len(head)]
        shared = names & {row[0] for row in body}
        cells = {cell for row in body for cell in row[1:]}
        if any(map(is_number, head)) or names & cells:
            continue
        if len(shared) > 2 or (len(shared) == 2 and all(map(is_entry, cells))):
            return number
    return None


def read(table: Rows, asked: bool, surely: bool, separator: str | None) -> Draft | None:
    for block, around in blocks_in(table):
        square = square_of(block)
        if could_be_edges(block, square) and not surely:
            continue
        if not (asked or block.labels or any(INFINITY in row for row in square)):
            return None
        inside = {number: table[number] for number in sorted(table.keys() - around)}
        if block.labels == 2:
            check_no_gaps(inside, len(square))
        first_line = {field: number for number, row in reversed(inside.items()) for field in row}
        written = {field: first_line[field] for row in block.entries for field in row}
        names = [name.removesuffix(":") for name in block.names]
        draft = matrix.draft_of(names, square, line=min(inside))
        if not block.labels:
            draft.remarks.append(Sentence("read.numbered"))
        draft.remarks += lines_left_out([number for number in around if any(table[number])])
        draft.remarks += remarks_on_weights(written, commas_separate=separator == ",")
        return draft
    if line := line_of_names(table):
        raise fault_under(line, table)
    if surely:
        filled = {number: trimmed(row) for number, row in table.items() if any(row)}
        faulty = (number for number, row in filled.items() if len(row) != len(filled))
        raise DedaleError("error.matrix", line=next(faulty, 1))
    return None


def is_entry(field: str) -> bool:
    return field.lower() in matrix.BLANKS or measure_in(field) is not None


def square_of(block: MatrixBlock) -> Square:
    size = len(block.names)
    return [[*map(amount_in, row), *[None] * (size - len(row))] for row in block.entries]


def could_be_edges(block: MatrixBlock, square: Square) -> bool:
    """Three lines such as `1 2 5` make a square, and so do four such as `1 - 2 5`."""
    if block.labels == 2:
        return False
    if not block.labels and are_numbered_edges(block.entries):
        return True
    could_be_lists = block.names[0].endswith(":")  # as in `0: 1 2 3`
    return (len(square) <= 3 or could_be_lists) and not has_no_loop(square)


def are_numbered_edges(rows: list[Row]) -> bool:
    return len(rows) > 1 and all(NUMBERED_EDGE.fullmatch(" ".join(row)) for row in rows)


def check_no_gaps(rows: Rows, size: int) -> None:
    """A short row does not tell which of its cells are blank, unless the rows make a triangle."""
    body = {number: row for number, row in list(rows.items())[1:] if any(row)}
    lengths = [len(trimmed(row)) - 1 for row in body.values()]
    if lengths in (list(range(size)), list(range(1, size + 1))):
        return
    for number, row in body.items():
        if len(row) <= size:
            raise DedaleError("error.matrix_gaps", line=number, count=len(row) - 1, size=size)


def blocks_in(table: Rows) -> Iterator[tuple[MatrixBlock, list[int]]]:
    """It finds each square of numbers with only titles and notes around it, and their lines."""
    numbers, rows = list(table), list(table.values())
    for top in range(min(len(rows), MAX_MARGIN_LINES)):
        mirrored = named_beside([trimmed(row)[::-1] for row in rows[top : top + MAX_SAMPLED_LINES]])
        if mirrored and len(mirrored.names) > 2 and holds_numbers(mirrored):
            raise DedaleError("error.matrix", line=numbers[top])  # its names are on the right
        for find in (named_both_ways, named_above, named_beside, bare):
            block = find(rows[top:])
            if block and (word := unknown_word_in(block)):
                line = next(number for number in numbers[top:] if word in table[number])
                raise DedaleError("error.matrix", line=line)
            if block and holds_numbers(block):
                around = numbers[:top] + numbers[top + block.height :]
                if not any(belongs_to(block, table[number]) for number in around):
                    yield block, around


def holds_numbers(block: MatrixBlock) -> bool:
    fields = {field for row in block.entries for field in row}
    if "x" in map(str.lower, fields) and not any(map(amount_in, fields)):
        return False  # the crosses may be its edges
    return all(map(is_entry, fields)) and any(map(measure_in, fields))


def unknown_word_in(block: MatrixBlock) -> str | None:
    """Numbers with one sign all along the diagonal were meant as a matrix, despite `INT_MAX`."""
    diagonal = {row[place : place + 1] for place, row in enumerate(block.entries)}
    cells = {cell for row in block.entries for cell in row}
    match [cell for cell in cells if not is_entry(cell)]:
        case [word] if len(word) > 1 and len(diagonal) == 1 and len(block.names) > 2:
            return word
    return None


def belongs_to(block: MatrixBlock, row: Row) -> bool:
    """A row outside the square may be one more of its rows, or hold nearly all its names."""
    size = len(block.names)
    shared_names = len(set(row) & set(block.names)) if block.labels else 0
    if shared_names >= max(2, size - 1):
        return True
    is_named_row = len(row) > size and all(map(is_entry, row[1:])) and any(map(is_number, row[2:]))
    return is_named_row or sum(map(is_number, row)) >= size or len(trimmed(row)) == size <= 3


def are_names(fields: Sequence[str]) -> bool:
    """Words that all differ, or the numbers in order from 0 or from 1."""
    if len(fields) < 2 or not all(fields) or len(set(fields)) < len(fields):
        return False
    if not any(is_number(field) for field in fields):
        return all(any(map(str.isalnum, field)) for field in fields)
    return counts_up(fields)


def written(rows: list[Row], count: int) -> tuple[list[Row], int]:
    """It gives the first rows that are not empty, and how many rows that spans."""
    found: list[Row] = []
    for height, row in enumerate(rows, 1):
        if any(row):
            found.append(trimmed(row))
        if len(found) == count:
            return found, height
    return [], 0


def named_both_ways(rows: list[Row]) -> MatrixBlock | None:
    head = trimmed(rows[0])
    has_corner = bool(head) and not is_number(head[0])
    namings = [head[1:], head] if has_corner else [head]
    for names in namings:
        body, height = written(rows[1:], len(names))
        beside = [row[0] for row in body]
        are_labels = has_corner and (are_names(beside) or are_numbered_freely([head, *body]))
        if not (are_names(names) or are_labels):  # `2 1 3` may stand above `1 2 3`
            continue
        by_name = {row[0]: row[1:] for row in body if len(row) <= len(names) + 1}
        if len(by_name) == len(names) and by_name.keys() == set(names):
            return MatrixBlock(names, [by_name[name] for name in names], height + 1, labels=2)
    return None


def are_numbered_freely(rows: list[Row]) -> bool:
    """A symmetric matrix with no names also has the same numbers in its first row and column."""
    if not all(map(str.isdecimal, rows[0][1:])) or len(rows) < 3:
        return False
    columns = [trimmed(column) for column in zip_longest(*rows, fillvalue="")]
    diagonal = {"".join(row[place : place + 1]) for place, row in enumerate(rows)}
    return columns != rows or len(diagonal) > 1


def named_above(rows: list[Row]) -> MatrixBlock | None:
    names = trimmed(rows[0])
    body = rows[1 : len(names) + 1]
    if are_names(names) and is_square(body, len(names)) and not synonyms.edge_columns(names):
        return MatrixBlock(names, [trimmed(row) for row in body], len(names) + 1, labels=1)
    return None


def named_beside(rows: list[Row]) -> MatrixBlock | None:
    size = len(trimmed(rows[0])) - 1
    body = [row for row in rows[: max(size, 0)] if row]
    names, entries = [row[0] for row in body], [row[1:] for row in body]
    if are_names(names) and not is_number(names[0]) and is_square(entries, size):
        return MatrixBlock(names, [trimmed(row) for row in entries], size, labels=1)
    return None


def bare(rows: list[Row]) -> MatrixBlock | None:
    for size in (len(rows[0]), len(trimmed(rows[0]))):
        body = rows[:size]
        if size > 1 and is_square(body, size) and any(map(any, body)):
            names = [str(number) for number in range(size)]
            return MatrixBlock(names, [trimmed(row) for row in body], size, labels=0)
    return None


def is_square(rows: list[Row], size: int) -> bool:
    return len(rows) == size and all(len(trimmed(row)) <= size <= len(row) for row in rows)


def fault_under(line: int, table: Rows) -> DedaleError:
    """A table with the same names above and beside it was meant as a matrix."""
    body = {number: trimmed(row) for number, row in table.items() if number > line and any(row)}
    for number, row in body.items():
        if row[0] not in table[line] or not all(map(is_entry, row[1:])):
            return DedaleError("error.matrix", line=number)
    names = {row[0] for row in body.values()}
    for title in table[line][1:]:  # the first title may be the corner's
        if title and title not in names:
            return DedaleError("error.column_without_row", name=title)
    for number, row in body.items():
        if len(row) - 1 > len(names):
            return DedaleError("error.matrix_row", line=number, count=len(row) - 1, size=len(names))
    return DedaleError("error.matrix", line=min(body))
