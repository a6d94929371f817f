"""Tells the lines that are written for people: titles, notes, and Markdown round a code block."""

import re

from dedale.formats.alphabet import END_LETTERS, FLOORS, TRUTHS, WALLS
from dedale.worlds.maze.limits import check_side
from dedale.worlds.maze.sketch import Lines

MAX_PROSE_LENGTH = 400
WORD = re.compile(r"[^\W\d_]{3,}")
CELL_LETTERS = WALLS | FLOORS | END_LETTERS


def words_of(line: str) -> list[str]:
    return WORD.findall(line[:MAX_PROSE_LENGTH].upper())


def is_word(word: str) -> bool:
    """`Maze` is a word. `wwwdw`, `HHSHH` and `TRUE` are cells."""
    letters = set(word)
    unusual = letters - CELL_LETTERS
    if word in TRUTHS or not unusual:
        return False
    return len(unusual) >= 2 or len(letters) >= 4


def has_words(line: str) -> bool:
    return any(map(is_word, words_of(line)))


def prose_of(lines: Lines) -> set[int]:
    """It numbers the lines of prose. Too many lines that are too long for that are refused."""
    check_side(sum(len(line) > MAX_PROSE_LENGTH for line in lines.values()) - 1)
    return {number for number, line in lines.items() if has_words(line)}


def without_markdown(lines: Lines) -> Lines:
    """It keeps what lies between ``` and ```, unless that is only words, such as a command."""
    code: Lines = {}
    rest: Lines = {}
    inside = False
    for number, line in lines.items():
        if line.lstrip().startswith("```"):
            inside = not inside
        else:
            (code if inside else rest)[number] = line
    holds_cells = any(line.strip() and not has_words(line) for line in code.values())
    return code if holds_cells else rest
