"""Finds a matrix in a table, with names above it, beside it, both or neither."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dedale.formats.graphs import matrix, words
from dedale.formats.graphs.draft import Draft, lines_left_out
from dedale.formats.graphs.matrix import entry_of, is_entry
from dedale.formats.graphs.numbers import INFINITY, is_number
from dedale.formats.graphs.rows import MAX_MARGIN_LINES, Row, Rows, trimmed
from dedale.graph.matrices import has_no_loop
from dedale.language import DedaleError, Sentence


class Block(NamedTuple):
    names: Sequence[str]
    entries: list[Row]
    height: int  # how many rows of the table it takes
    labels: int  # on how many sides it has names


def recognises(sample: list[Row], asked: bool) -> bool:
    """Unless a graph is asked for, a square of plain numbers is a maze."""
    if not any(len(row) > 1 and all(map(is_entry, row[1:])) for row in sample):
        return False
    return asked or any(len(field) > 1 or not field.isdigit() for row in sample for field in row)


def read(table: Rows, asked: bool, surely: bool) -> Draft | None:
    for block, around in blocks_in(table):
        size = len(block.names)
        square = [[*map(entry_of, row), *[None] * (size - len(row))] for row in block.entries]
        could_be_edges = size <= 3 and block.labels < 2 and not has_no_loop(square)
        if could_be_edges and not surely:
            continue
        if not (asked or block.labels or any(INFINITY in row for row in square)):
            return None
        draft = matrix.draft_of(block.names, square, line=min(table.keys() - around))
        if not block.labels:
            draft.remarks.append(Sentence("read.numbered"))
        draft.remarks += lines_left_out([number for number in around if any(table[number])])
        return draft
    check_not_broken(table, surely)
    return None


def blocks_in(table: Rows) -> Iterator[tuple[Block, list[int]]]:
    """Each square of numbers that has only titles and notes around it, with their lines."""
    numbers, rows = list(table), list(table.values())
    for top in range(min(len(rows), MAX_MARGIN_LINES)):
        for find in (named_both_ways, named_above, named_beside, bare):
            block = find(rows[top:])
            if block and holds_numbers(block):
                around = numbers[:top] + numbers[top + block.height :]
                if not any(belongs_to(block, table[number]) for number in around):
                    yield block, around


def holds_numbers(block: Block) -> bool:
    fields = {field for row in block.entries for field in row}
    return all(map(is_entry, fields)) and any(map(is_number, fields))


def belongs_to(block: Block, row: Row) -> bool:
    """Whether a row outside the square is one more of its rows, or holds nearly all its names."""
    size = len(block.names)
    shared_names = len(set(row) & set(block.names)) if block.labels else 0
    if shared_names >= max(2, size - 1):
        return True
    return sum(map(is_number, row)) >= size or len(trimmed(row)) == size <= 3


def are_names(fields: Sequence[str]) -> bool:
    """Words that all differ, or the numbers in order from 0 or from 1."""
    if len(fields) < 2 or not all(fields) or len(set(fields)) < len(fields):
        return False
    in_order = ([str(first + place) for place in range(len(fields))] for first in (0, 1))
    if not any(is_number(field) for field in fields):
        return all(any(map(str.isalnum, field)) for field in fields)
    return list(fields) in in_order


def written(rows: list[Row], count: int) -> tuple[list[Row], int]:
    """The first rows that are not empty, and how many rows that spans."""
    found: list[Row] = []
    for height, row in enumerate(rows, 1):
        if any(row):
            found.append(trimmed(row))
        if len(found) == count:
            return found, height
    return [], 0


def named_both_ways(rows: list[Row]) -> Block | None:
    head = trimmed(rows[0])
    has_corner = bool(head) and not is_number(head[0])
    for names in [head[1:], head] if has_corner else [head]:
        body, height = written(rows[1:], len(names))
        beside = [row[0] for row in body]
        if not (are_names(names) or (has_corner and are_names(beside))):  # `2 1 3` above `1 2 3`
            continue
        by_name = {row[0]: row[1:] for row in body if len(row) <= len(names) + 1}
        if len(by_name) == len(names) and by_name.keys() == set(names):
            return Block(names, [by_name[name] for name in names], height + 1, labels=2)
    return None


def named_above(rows: list[Row]) -> Block | None:
    names = trimmed(rows[0])
    body = rows[1 : len(names) + 1]
    if are_names(names) and is_square(body, len(names)) and not words.edge_columns(names):
        return Block(names, [trimmed(row) for row in body], len(names) + 1, labels=1)
    return None


def named_beside(rows: list[Row]) -> Block | None:
    size = len(trimmed(rows[0])) - 1
    body = [row for row in rows[: max(size, 0)] if row]
    names, entries = [row[0] for row in body], [row[1:] for row in body]
    if are_names(names) and not is_number(names[0]) and is_square(entries, size):
        return Block(names, [trimmed(row) for row in entries], size, labels=1)
    return None


def bare(rows: list[Row]) -> Block | None:
    for size in (len(rows[0]), len(trimmed(rows[0]))):
        body = rows[:size]
        if size > 1 and is_square(body, size) and any(map(any, body)):
            names = [str(number) for number in range(size)]
            return Block(names, [trimmed(row) for row in body], size, labels=0)
    return None


def is_square(rows: list[Row], size: int) -> bool:
    return len(rows) == size and all(len(trimmed(row)) <= size <= len(row) for row in rows)


def check_not_broken(table: Rows, surely: bool) -> None:
    """A table with the same names above and beside it was meant as a matrix."""
    lines = [(number, trimmed(row)) for number, row in table.items() if any(row)]
    for top, (_, head) in enumerate(lines[:MAX_MARGIN_LINES]):
        body = lines[top + 1 :]
        names = {name for name in head if name and not is_entry(name)}
        if len(names & {row[0] for _, row in body[: len(head)]}) >= 3 and is_entry(body[0][1][-1]):
            raise fault_in(head, names, body)
    if surely:
        faulty = (number for number, row in lines if len(row) != len(lines))
        raise DedaleError("error.matrix", line=next(faulty, 1))


def fault_in(head: Row, names: set[str], body: list[tuple[int, Row]]) -> DedaleError:
    for number, row in body:
        if row[0] not in names or not all(map(is_entry, row[1:])):
            return DedaleError("error.matrix", line=number)
    row_names = {row[0] for _, row in body}
    for name in head[1:]:  # the first title may be the corner's
        if name and name not in row_names:
            return DedaleError("error.column_without_row", name=name)
    for number, row in body:
        if len(row) - 1 > len(row_names):
            counts = {"count": len(row) - 1, "size": len(row_names)}
            return DedaleError("error.matrix_row", line=number, **counts)
    return DedaleError("error.matrix", line=body[-1][0])
