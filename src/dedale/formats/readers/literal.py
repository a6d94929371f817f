"""Lists of lists or of strings, in JSON or in a program. They are matched, never run."""

import re
from typing import NamedTuple
from weakref import WeakKeyDictionary

from dedale.formats.field_rows import Symbols
from dedale.formats.source import Source
from dedale.language import DedaleError, Sentence
from dedale.worlds.maze.limits import MAX_SIDE, check_side
from dedale.worlds.maze.sketch import Sketch, padded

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
MESSAGE = re.compile(r"""["'].{0,200}?[hijklmnqrtuvyz]\w""")
GRID_ROW = re.compile(r"^[ \t]*#\S*#", re.MULTILINE)  # which must not pass for a comment
FIELD = re.compile(rf"{STRING}|[^,\s]+")
ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
TOO_DEEP = re.compile(rf"(?:{OPEN}\s*+){{20}}")
KEY = re.compile(r"""\{\s*["']?\w+["']?\s*:""")
FLAT_LIST = re.compile(r"\[(?:[^\[\](){},\n]{1,8},){2}")
MAX_BRACKETS = 50 * MAX_SIDE


class WrittenTable(NamedTuple):
    line: int
    rows: list[str]  # as they are written
    row_lines: list[int]  # where only the layout holds them together, the line of each


Tables = list[WrittenTable]
# Recognising a list is most of reading it. What was found is kept only as long as its file.
FOUND: WeakKeyDictionary[Source, Tables] = WeakKeyDictionary()


def tables_in(source: Source) -> Tables:
    if source not in FOUND:
        FOUND[source] = find_tables(source.text)
    return FOUND[source]


def find_tables(text: str) -> Tables:
    """It gives each list that could be a maze."""
    brackets = sum(map(text.count, "[({"))
    if not brackets:
        return []
    if brackets > MAX_BRACKETS or TOO_DEEP.search(text):
        raise DedaleError("error.nesting", limit=MAX_SIDE)
    code = CODE_OR_COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    loose = "[[" not in code and LOOSE_ROWS.search(code)
    code = LOOSE_ROWS.sub(r"[\g<0>]", code) if loose else code
    tables = []
    for found in TABLE.finditer(code):
        rows = []
        for row in ROW.finditer(code, found.start() + 1, found.end() - 1):
            rows.append(row[0])
            check_side(len(rows))
        alone = 2 * len(found[0]) > len(code.strip()) and not GRID_ROW.search(text)
        if not are_not_rows(rows) and (alone or not (are_pairs(rows) or are_messages(rows))):
            line = code.count("\n", 0, found.start()) + 1
            lines = enumerate(found[0].split("\n"), line) if loose else ()
            tables.append(
                WrittenTable(line, rows, [number for number, row in lines if row.strip()])
            )
        if len(tables) > 1:
            break
    if not tables:
        check_other_lists(code)
    return tables


def are_not_rows(rows: list[str]) -> bool:
    """`["#", "S", "#"]` is a single row, and `[{"x": 0, "y": 1}]` holds records."""
    return all(len(row) == len('"#"') and row[0] in "\"'" for row in rows) or bool(
        KEY.match(rows[0])
    )


def are_pairs(rows: list[str]) -> bool:
    """Pairs such as `[(0, 1), (1, 0)]` are a program's directions, or a path in a note."""
    return all(row[0] in "[({" and row.count(",") == 1 for row in rows)


def are_messages(rows: list[str]) -> bool:
    """Messages such as `["You win", "Try again"]` have letters that no maze uses."""
    return len(rows) < 2 or any(MESSAGE.match(ESCAPE.sub("", row[:200])) for row in rows)


def check_other_lists(code: str) -> None:
    """Lists that cannot be read must not be taken for a grid of brackets and commas."""
    if computed := COMPUTED.search(code):
        raise DedaleError("error.computed", line=code.count("\n", 0, computed.start()) + 1)
    lines = [line for line in code.split("\n") if line.strip()]
    a_list_a_line = 2 * sum(bool(FLAT_LIST.search(line)) for line in lines) > len(lines)
    if a_list_a_line or KEY.match(code.lstrip("[ \t\n")):
        raise DedaleError("error.not_one_list")


def recognises(source: Source) -> bool:
    return bool(tables_in(source))


def read(source: Source) -> Sketch:
    tables = tables_in(source)
    if not tables:
        raise DedaleError("error.not_that_kind", kind="list")
    if len(tables) > 1:
        raise DedaleError("error.two_lists", first=tables[0].line, second=tables[1].line)
    (line, texts, row_lines), symbols = tables[0], Symbols()
    rows = [row_of(ESCAPE.sub(lambda code: chr(int(code[1], 16)), text), symbols) for text in texts]

    def locate(row: int, col: int) -> Sentence:
        return Sentence("place.list", {"line": line, "cell": (row, col)})

    # Coordinates beside the list may be x,y or row,column; either way, gaps must not stand in.
    beside = source.text[:10_000] + source.text[-10_000:]
    gaps: list[int] | None = [] if NAMES_AN_END.search(beside) else None
    return Sketch(*padded(rows), locate, gaps=gaps, words=symbols.words, lines=row_lines)


def row_of(text: str, symbols: Symbols) -> str:
    if text[0] in "\"'":
        return text[1:-1].removesuffix("\\n")
    check_side(text.count(","))
    fields = FIELD.findall(text, 1, min(len(text) - 1, 100 * MAX_SIDE))
    whole_row = len(fields) == 1 and fields[0][0] in "\"'"  # as in [["#S#"]]
    return fields[0][1:-1] if whole_row else symbols.row(fields)
