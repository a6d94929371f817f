"""Cuts a flat buffer, which holds a grid row after row, back into its rows."""

from typing import TypeVar

Flat = TypeVar("Flat", str, bytes, list[int])


def rows_of(cells: Flat, cols: int) -> list[Flat]:
    return [cells[at : at + cols] for at in range(0, len(cells), cols)]
