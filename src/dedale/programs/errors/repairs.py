"""Recognises a syntax error by the small repair that gets Python past its line."""

import keyword
import re
from collections.abc import Iterator

from dedale.language import Sentence
from dedale.programs.errors.failure import parse
from dedale.programs.errors.names import closest
from dedale.programs.errors.rule import sentence

BLOCK_WORDS = (
    *("if", "elif", "else", "for", "while"),
    *("def", "class", "try", "except", "finally", "with"),
)
STATEMENT_WORDS = (*BLOCK_WORDS, "return", "import", "from", "global", "assert", "raise")
CONDITION_WORDS = ("if", "elif", "while", "assert", "return")
LONE_EQUALS = re.compile(r"(?<![=!<>:])=(?![=<>])")

# What learners bring from other languages or from mathematics, and how Python writes it.
SPELLINGS = [
    ("else if", "elif"),
    ("elseif", "elif"),
    ("elsif", "elif"),
    ("&&", "and"),
    ("||", "or"),
    ("++", "+= 1"),
    ("--", "-= 1"),
    ("===", "=="),
    ("=<", "<="),
    ("=>", ">="),
    ("<>", "!="),
    ("=!", "!="),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("×", "*"),
]


def explain_by_repair(lines: list[str], number: int, column: int) -> Sentence | None:
    for repaired, explanation in repairs(lines[number - 1], column):
        if repaired != lines[number - 1] and gets_past(lines, number, repaired):
            return explanation
    return None


def repairs(line: str, column: int) -> Iterator[tuple[str, Sentence]]:
    """It gives each way to rewrite a line, and what to say if it works."""
    word = first_word(line)
    if word in BLOCK_WORDS:
        yield with_colon(line), sentence("syntax_mistake.colon", word=word)
    for wrong, right in SPELLINGS:
        if wrong in line:
            repaired = line.replace(wrong, right if wrong[0].isalpha() else f" {right} ")
            explanation = sentence("syntax_mistake.spelling", wrong=wrong, right=right)
            yield repaired, explanation
            yield with_colon(repaired), explanation
    if word in CONDITION_WORDS and LONE_EQUALS.search(line):
        yield LONE_EQUALS.sub("==", line), sentence("syntax_mistake.equals")
        yield with_colon(LONE_EQUALS.sub("==", line)), sentence("syntax_mistake.equals")
    if word == "else":
        yield line.replace("else", "elif", 1), sentence("syntax_mistake.else_condition")
    if keyword.iskeyword(word) and line.lstrip().removeprefix(word).lstrip().startswith("="):
        yield line.replace(word, "name", 1), sentence("syntax_mistake.keyword", word=word)
    if not keyword.iskeyword(word) and (near := closest(word, STATEMENT_WORDS)):
        explanation = sentence("syntax_mistake.near_keyword", word=word, near=near)
        yield line.replace(word, near, 1), explanation
    if line[:column].endswith(" ") and line[column : column + 1].isalnum():
        yield f"{line[:column]},{line[column:]}", sentence("syntax_mistake.comma")


def gets_past(lines: list[str], number: int, repaired: str) -> bool:
    try:
        parse("\n".join([*lines[: number - 1], repaired, *lines[number:]]))
    except SyntaxError as error:
        return (error.lineno or 0) > number or error.msg.startswith("expected an indented block")
    return True


def with_colon(line: str) -> str:
    """The colon goes before a comment, but a maze's "#" starts none."""
    code = line
    for position, character in enumerate(line):
        before = line[:position]
        if character == "#" and before.count('"') % 2 == before.count("'") % 2 == 0:
            code = before
            break
    return code.rstrip() + ":"


def first_word(line: str) -> str:
    return re.split(r"\W", line.lstrip(), maxsplit=1)[0]
