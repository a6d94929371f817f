"""The grammar of a name, and of a neighbour with its weight: `B`, `B 3`, `B (3 km)` or `B : 3`.

A name holds no separator, no dash and no weight, unless it is written between quotes.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from sys import intern

from dedale.formats.graphs import synonyms
from dedale.formats.graphs.numbers import measure_in
from dedale.worlds.graph.limits import MAX_NAME, MAX_VERTICES

Neighbour = tuple[str, str]  # a name, and its weight as it is written or ""

ARROW = r"[-\N{EN DASH}\N{EM DASH}=]{1,3}>|[→⟶⇒➔➜]"
TWO_WAY_ARROW = r"<[-=]{1,3}>|[↔⟷]"
# A hyphen with no spaces round it is part of a name, as in Saint-Malo.
DASH = rf"{TWO_WAY_ARROW}|\s[-\N{{MINUS SIGN}}]\s|-{{2,}}|[\N{{EN DASH}}\N{{EM DASH}}]"
SIGN = re.compile(rf'{ARROW}|{DASH}|\s-|-\s|:(?!//)|[;\t|=<>←"\[\]{{}}]')
QUOTED = re.compile(r'"[^"]+"|\'.+\'|“.+”|\u2018.+’|«.+»')
POINT = re.compile(r"\(\s*-?[0-9.]+\s*[,;]\s*-?[0-9.]+\s*\)")
PLAIN_NAME = re.compile(r"[^()]+(?:\([^()0-9,]+\)[^()]*)?")  # `Paris (Nord)`, but not `Paris (3)`
NUMBER_IN_NAME = re.compile(r"\s+[-+]?[0-9]")

# The shortest text that cuts no quotation and no bracket.
UP_TO = rf'(?:[^"(]|"[^"]*"|\([^()]*\)){{1,{2 * MAX_NAME}}}?'
MARK = rf"[:=;|\t]|(?<![0-9]),|,(?![0-9])|{DASH}"  # a comma between digits is a decimal one
LABEL = rf"""(?i:["']?(?:{"|".join(sorted(synonyms.WEIGHT))})["']?[\s:=]+)"""
MARKED_FORMS = [
    re.compile(rf"(?P<name>{UP_TO})(?:{MARK})(?P<weight>.+)"),  # B : 3
    re.compile(rf"(?P<name>.+)[(\[{{]{LABEL}?(?P<weight>[^()\[\]]+)[)\]}}]"),  # B (3), B (cost 3)
    re.compile(rf"\((?P<name>{UP_TO})[,;](?P<weight>[^()]+)\)"),  # (B, 3)
]
# The other forms read this too, but a big file has a million of them.
SIMPLE_FORM = re.compile(r"(?P<name>[^\W_]\w*)(?P<mark>[ ;\t])(?P<weight>[0-9]{1,15}(?:\.[0-9]+)?)")
BARE_FORM = re.compile(r"(?P<name>.+) (?P<weight>[-+.\N{MINUS SIGN}]?[0-9][^ ]*(?: \D+)?|∞|inf)")


@lru_cache(maxsize=MAX_VERTICES)  # a name is then checked once, and stored once
def name_in(text: str, forbidden: str) -> str | None:
    """`forbidden` holds the characters that separate things in this file, but not in all."""
    text = text.strip()
    if QUOTED.fullmatch(text):
        return text[1:-1].strip() or None
    if POINT.fullmatch(text):
        return text
    if SIGN.search(text) or any(character in text for character in forbidden):
        return None
    return text if PLAIN_NAME.fullmatch(text) and any(map(str.isalnum, text)) else None


def stem_of(name: str) -> str:
    """The stem of `Room 3` is `Room`."""
    return NUMBER_IN_NAME.split(name, maxsplit=1)[0]


class Heads:
    """The vertices that begin a line tell whether `Room 3` is a name, or has a weight."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = set(names)
        self.numbered = {stem_of(name) for name in self.names if stem_of(name) != name}
        self.has_points = any(map(POINT.fullmatch, self.names))

    def could_name(self, name: str) -> bool:
        if " " not in name:
            return True
        if self.names.issuperset(name.split()):  # `B C` names two vertices
            return False
        return stem_of(name) == name or stem_of(name) in self.numbered

    def is_followed_by_number(self, text: str) -> bool:
        return text not in self.names and stem_of(text) != text and stem_of(text) in self.names


def neighbour_in(text: str, heads: Heads, forbidden: str, bare_weights: bool) -> Neighbour | None:
    """Without `bare_weights`, a number that only a space sets off is part of the name."""
    text = text.strip()
    if text in heads.names or (heads.has_points and POINT.fullmatch(text)):
        return intern(text), ""
    if simple := SIMPLE_FORM.fullmatch(text):
        near, mark, amount = simple.groups()
        if mark != " " or (bare_weights and near not in heads.numbered):
            return intern(near), intern(amount)
    if len(text) > 3 * MAX_NAME:
        return None
    for form in MARKED_FORMS:
        if found := form.fullmatch(text):
            name, weight = name_in(found["name"], forbidden), found["weight"].strip('" \t')
            if name and measure_in(weight):
                return name, weight
    name = name_in(text, forbidden)
    if name and (QUOTED.fullmatch(text) or not bare_weights):
        return name, ""
    if found := BARE_FORM.fullmatch(text):
        before = name_in(found["name"], forbidden)
        is_quoted = QUOTED.fullmatch(found["name"].strip())
        if before and (is_quoted or heads.could_name(before)) and before not in heads.numbered:
            return (before, found["weight"]) if measure_in(found["weight"]) else None
    return (name, "") if name and heads.could_name(name) else None
