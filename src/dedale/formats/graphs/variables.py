"""The variables of a text that is JSON, our saved form or a Python program."""

import json
import re
from decimal import Decimal
from textwrap import dedent

from dedale.formats.graphs.literals import (
    Assignment,
    ParsedProgram,
    dictionary_of,
    read_program,
)
from dedale.formats.graphs.numbers import number_in
from dedale.formats.graphs.rows import MAX_FIELDS
from dedale.language import DedaleError
from dedale.worlds.graph.limits import MAX_ARCS, check_size
from dedale.worlds.graph.text import HEADING, VERSION

MAX_PROGRAM_MEGABYTES = 1  # Python's parser takes hundreds of times a text's size in memory
SAVED = re.compile(rf"\s*{re.escape(HEADING)} ([0-9]{{1,9}})")
SAVED_ASSIGNMENT = re.compile(r"\s*+(\w+) = ")
FENCE_OR_COMMENT = re.compile(r"^(?:```|[ \t]*+//).*", re.MULTILINE)
STRING_OR_HARD_SPACE = re.compile(r"""("(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')|\xa0""")
JSON = json.JSONDecoder(
    parse_float=number_in, parse_constant=Decimal, object_pairs_hook=dictionary_of
)


def is_saved(text: str) -> bool:
    heading = SAVED.match(text)
    if heading and int(heading[1]) > VERSION:
        raise DedaleError("error.graph_version", version=heading[1], known=VERSION)
    return heading is not None


def variables_in(text: str) -> ParsedProgram:
    """Raises SyntaxError if the text is none of these."""
    if text.count(",") > MAX_FIELDS or text.count("[") + text.count("{") > 2 * MAX_ARCS:
        check_size(0, MAX_ARCS + 1)
    try:
        return (
            read_saved(text)
            if is_saved(text)
            else ParsedProgram([Assignment("", JSON.decode(text))])
        )
    except DedaleError:
        raise
    except (ValueError, RecursionError):
        pass  # Python allows more than JSON does
    if len(text) > MAX_PROGRAM_MEGABYTES * 2**20:
        raise DedaleError("error.program_too_big", limit=MAX_PROGRAM_MEGABYTES)
    try:
        return read_program(dedent(with_plain_spaces(FENCE_OR_COMMENT.sub("", text))))
    except (ValueError, RecursionError, MemoryError):
        raise SyntaxError from None


def with_plain_spaces(text: str) -> str:
    """Code copied from a web page has non-breaking spaces. Those in names stay."""
    return STRING_OR_HARD_SPACE.sub(lambda found: found[1] or " ", text)


def read_saved(text: str) -> ParsedProgram:
    """As we write it, each value is also JSON, which is far quicker to read."""
    program = ParsedProgram()
    place = text.index("\n")
    while assignment := SAVED_ASSIGNMENT.match(text, place):
        place = assignment.end()
        if text.startswith(("True", "False"), place):
            value = text.startswith("True", place)
            place += len(str(value))
        else:
            value, place = JSON.raw_decode(text, place)
        line = text.count("\n", 0, assignment.end()) + 1
        program.variables.append(Assignment(assignment[1], value, line))
    if text[place:].strip():
        raise ValueError("edited by hand")
    return program
