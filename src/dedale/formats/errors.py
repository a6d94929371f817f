"""Whoever reads a file tells these refusals apart from the others."""

from dedale.language import DedaleError


class NoGrid(DedaleError):
    """The text has no lines that could be a maze's rows."""


class BadWorkbook(DedaleError):
    """The workbook cannot be read, as a maze or as a graph."""


class Ambiguity(DedaleError):
    """The file holds a graph, but it could be read in two ways."""


class DirectionUnknown(DedaleError):
    """The user must say whether the graph is directed."""
