"""Gives our code the names of a language. Nothing else in it changes, so it runs the same."""

import tokenize
from collections.abc import Mapping
from io import StringIO
from itertools import pairwise

from dedale.language import catalogue
from dedale.searches import french
from dedale.searches.table import Search
from dedale.worlds.puzzles import Puzzle


def translated(code: str, search: Search, language: str) -> str:
    """Of a search's listing, or of a program that we wrote round it."""
    if language != "fr":
        return code
    shared = french.IN_MAZES if search.world == "maze" else french.IN_GRAPHS
    return renamed(code, shared | own_names(search.name, language))


def puzzle_program(puzzle: Puzzle) -> str:
    """It is the puzzle's file, with the names of its language."""
    shared = french.IN_GRAPHS if puzzle.language == "fr" else {}
    return renamed(puzzle.source(), shared | own_names(puzzle.name, puzzle.language))


def own_names(section: str, language: str) -> dict[str, str]:
    english, local = (catalogue(name).get(f"{section}.names", "") for name in ("en", language))
    return dict(zip(english.split(), local.split(), strict=True))


def renamed(code: str, names: Mapping[str, str]) -> str:
    """Strings, comments and attributes are left as they are."""
    lines = code.split("\n")
    tokens = list(tokenize.generate_tokens(StringIO(code).readline))
    attributes = {token.start for before, token in pairwise(tokens) if before.string == "."}
    # From the end, so that a longer name does not move those that are still to be replaced.
    for token in reversed(tokens):
        if token.type == tokenize.NAME and token.string in names and token.start not in attributes:
            (number, first), (_, end) = token.start, token.end
            line = lines[number - 1]
            lines[number - 1] = line[:first] + names[token.string] + line[end:]
    return "\n".join(lines)
