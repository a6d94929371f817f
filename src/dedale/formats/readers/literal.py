"""Lists of lists or of strings, in JSON or in a program. They are matched, never run."""

import re
from weakref import WeakKeyDictionary

from dedale.formats.source import Source
from dedale.formats.table import Symbols
from dedale.language import DedaleError, Sentence
from dedale.maze.limits import MAX_SIDE, check_side
from dedale.maze.sketch import Sketch, padded

OPEN, CLOSE, INSIDE = r"[\[({]", r"[\])}]", r"[^\[\](){}]"
STRING = r"""(?:"[^"\n]*+"|'[^'\n]*+')"""
# What is kept comes in long runs, so that a huge list takes few matches.
CODE_OR_COMMENT = re.compile(
    rf"""((?:[^"'#/]++|{STRING})++)|(?:#|//)[^\n]*+|/\*(?:.*?\*/|.*)""", re.DOTALL
)
ROW = re.compile(rf"{OPEN}{INSIDE}*+{CLOSE}|{STRING}")
TABLE = re.compile(rf"{OPEN}(?:\s*+(?:{ROW.pattern})\s*+,?+)++\s*+{CLOSE}")
LOOSE_ROWS = re.compile(
    rf"^[ \t]*+\[{INSIDE}*+\](?:[ \t]*+\n\s*+\[{INSIDE}*+\])++", re.MULTILINE
)  # printed one by one
COMPUTED = re.compile(r"=\s*\[\s*\[")
NAMES_AN_END = re.compile(r"(?:start|goal|end|exit|d[eé]part|arriv[eé]e)\W{1,9}\d", re.IGNORECASE)
FIELD = re.compile(rf"{STRING}|[^,\s]+")
ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
TOO_DEEP = re.compile(rf"(?:{OPEN}\s*+){{20}}")
MAX_BRACKETS = 50 * MAX_SIDE


Tables = list[tuple[int, list[str]]]  # each one's line, and the text of its rows
# Recognising a list is most of reading it. What was found is kept only as long as its file.
FOUND: WeakKeyDictionary[Source, Tables] = WeakKeyDictionary()


def tables_in(source: Source) -> Tables:
    if source not in FOUND:
        FOUND[source] = find_tables(source.text)
    return FOUND[source]


def find_tables(text: str) -> Tables:
    """Each list that could be a maze."""
    brackets = sum(map(text.count, "[({"))
    if not brackets:
        return []
    if brackets > MAX_BRACKETS or TOO_DEEP.search(text):
        raise DedaleError("error.nesting", limit=MAX_SIDE)
    code = CODE_OR_COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    code = LOOSE_ROWS.sub(r"[\g<0>]", code) if "[[" not in code else code
    tables = []
    for found in TABLE.finditer(code):
        rows = []
        for row in ROW.finditer(code, found.start() + 1, found.end() - 1):
            rows.append(row[0])
            check_side(len(rows))
        # A program also holds its directions and its messages, and a note may hold a path.
        pairs = all(row[0] in "[({" and row.count(",") == 1 for row in rows)
        words = len(rows) < 2 or any(
            re.match(r"""["'].{0,200}?[hijklmnqrtuvyz]\w""", ESCAPE.sub("", row[:200]))
            for row in rows
        )
        alone = 2 * len(found[0]) > len(code.strip()) and not re.search(
            r"^\s*#\S*#", text, re.MULTILINE
        )
        if alone or not (pairs or words):
            tables.append((code.count("\n", 0, found.start()) + 1, rows))
        if len(tables) > 1:
            break
    if not tables and (computed := COMPUTED.search(code)):
        raise DedaleError("error.computed", line=code.count("\n", 0, computed.start()) + 1)
    return tables


def recognises(source: Source) -> bool:
    return bool(tables_in(source))


def read(source: Source) -> Sketch:
    tables = tables_in(source)
    if not tables:
        raise DedaleError("error.not_that_kind", kind="list")
    if len(tables) > 1:
        raise DedaleError("error.two_lists", first=tables[0][0], second=tables[1][0])
    (line, texts), symbols = tables[0], Symbols()
    rows = [row_of(ESCAPE.sub(lambda code: chr(int(code[1], 16)), text), symbols) for text in texts]

    def locate(row: int, col: int) -> Sentence:
        return Sentence("place.list", {"line": line, "cell": (row, col)})

    # Coordinates beside the list may be x,y or row,column; either way, gaps must not stand in.
    beside = source.text[:10_000] + source.text[-10_000:]
    gaps: list[int] | None = [] if NAMES_AN_END.search(beside) else None
    return Sketch(*padded(rows), locate, gaps=gaps, words=symbols.words)


def row_of(text: str, symbols: Symbols) -> str:
    if text[0] in "\"'":
        return text[1:-1].removesuffix("\\n")
    check_side(text.count(","))
    fields = FIELD.findall(text, 1, min(len(text) - 1, 100 * MAX_SIDE))
    whole_row = len(fields) == 1 and fields[0][0] in "\"'"  # as in [["#S#"]]
    return fields[0][1:-1] if whole_row else symbols.row(fields)
