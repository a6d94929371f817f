"""Nodes that have no name of their own are given letters."""


def lettered(number: int) -> str:
    """They run from A to Z, then AA, AB, as a spreadsheet names its columns."""
    before, last = divmod(number, 26)
    return (lettered(before - 1) if before else "") + chr(ord("A") + last)
