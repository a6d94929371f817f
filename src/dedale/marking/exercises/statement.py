"""Reads an exercise's docstring as a title, a statement and hints, all in Markdown."""

import re
from textwrap import dedent
from typing import NamedTuple

HEADING = re.compile(r"#{1,6} +(.+)")
HINTS = re.compile(r"#{1,6} +(hints?|indices?)\W*", re.IGNORECASE)
ITEM = re.compile(r"(?:\d+[.)]|[-*+]) +")
FENCE = "```"


class Words(NamedTuple):
    title: str
    statement: str
    hints: list[str]


def words_in(docstring: str) -> Words:
    title, statement, hints = "", list[str](), list[str]()
    section, is_code = statement, False
    for line in docstring.splitlines():
        is_code ^= line.lstrip().startswith(FENCE)
        heading = None if is_code else HEADING.fullmatch(line)
        if heading and HINTS.fullmatch(line):
            section = hints
        elif heading and not title:
            title, section = heading[1].strip(), statement
        else:
            section = statement if heading else section
            section.append(line)
    return Words(title, "\n".join(statement).strip("\n"), items_in(hints))


def items_in(lines: list[str]) -> list[str]:
    """Words that come before any item of the list make a hint too."""
    items: list[list[str]] = [[""]]
    for line in lines:
        if mark := ITEM.match(line):
            items.append([line[mark.end() :]])
        else:
            items[-1].append(line)
    texts = ("\n".join([first, dedent("\n".join(rest))]).strip() for first, *rest in items)
    return [text for text in texts if text]
