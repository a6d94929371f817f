"""Each kind of text file, however it was saved."""

import re
from textwrap import indent

import pytest

from dedale import Maze
from tests.formats.samples import BLOCKS, GRID, PYAMAZE, ROOMS, TEXTS, THIN_TEXTS, opened, written

SAVINGS = {
    "as it is": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "other case": str.swapcase,
    "indented": lambda text: indent(text, "    "),
    "indented by a tab": lambda text: indent(text, "\t"),
    "trailing spaces": lambda text: re.sub(r"$", "  ", text, flags=re.MULTILINE),
    "stripped": lambda text: re.sub(r" +$", "", text, flags=re.MULTILINE),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n") + "\n\n",
    "title": lambda text: f"Labyrinthe n° 2 : l'été\n=======================\n\n{text}",
    "short title": lambda text: f"Exo 2\n{text}",
    "banner": lambda text: f"#### TP 3 #######\n{text}\n(c) 2024",
    "comment": lambda text: f"# my maze\n{text}",
    "markdown": lambda text: f"# TP\n\n| a | b |\n\n```text\n{text}\n```\n\n- 1\n",
    "notes": lambda text: f"{text}\n\nS = start, E = exit\n# : mur\npath: [(1, 0), (1, 1)]",
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("kind", [*TEXTS, *THIN_TEXTS])
def test_how_a_file_was_saved_changes_nothing(kind, saving):
    text, maze = (TEXTS[kind], BLOCKS) if kind in TEXTS else (THIN_TEXTS[kind], ROOMS)
    assert opened(SAVINGS[saving](text)) == maze


@pytest.mark.parametrize("saving", SAVINGS)
def test_pyamaze(saving):
    assert opened(SAVINGS[saving](PYAMAZE), start=(0, 0), goal=(1, 2)) == ROOMS


@pytest.mark.parametrize("size", ["7", "5 7", "7,5", "5\n7", "5x7"])
@pytest.mark.parametrize(
    "kind", ["ours", "spaced", "packed numbers", "numbers and spaces", "semicolons"]
)
def test_a_size_line_is_not_a_row(kind, size):
    assert opened(f"{size}\n{TEXTS[kind]}") == BLOCKS


@pytest.mark.parametrize("above", ["5 7\n1 0\n3 6", "7\n5\n0,1\n6,3", "1 0\n3 6"])
@pytest.mark.parametrize("kind", ["ours", "packed numbers", "numbers and spaces", "semicolons"])
def test_coordinates_are_not_rows(kind, above):
    assert opened(f"{above}\n{TEXTS[kind]}") == opened(f"{TEXTS[kind]}\n{above}") == BLOCKS


def labelled(text, separator, first, sides):
    """With its rows numbered on the left or the right, and its columns above or below."""
    lines = text.split("\n")
    ruler = separator.join(str(first + col) for col in range(BLOCKS.cols))
    gap = separator or " "
    if "left" in sides:
        lines = [f"{first + row}{gap}{line}" for row, line in enumerate(lines)]
        ruler = f" {gap}{ruler}"
    if "right" in sides:
        lines = [f"{line}{gap}{first + row}" for row, line in enumerate(lines)]
    return "\n".join([ruler] * ("above" in sides) + lines + [ruler] * ("below" in sides))


@pytest.mark.parametrize("sides", ["left", "right", "above", "below", "left above", "left below"])
@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("separator", ["", " ", ";"])
@pytest.mark.parametrize("symbols", ["#.SE", "1023", "10SE"])
def test_row_and_column_numbers_are_not_cells(symbols, separator, first, sides):
    assert opened(labelled(written(*symbols, separator), separator, first, sides)) == BLOCKS


@pytest.mark.parametrize("label", ["{} ", "{:>2} ", "{:<3}", "{:02}: ", "{:>2}|"])
def test_row_numbers_past_nine(label):
    rows = ["S ##", *["  ##"] * 10, "   E"]
    text = "\n".join(label.format(number) + row for number, row in enumerate(rows))
    assert opened(text) == Maze.from_text("\n".join(rows))


@pytest.mark.parametrize(
    ("rule", "text", "same"),
    [
        ("underline", "Title\n---\nS-#-\n---E", "S.#.\n...E"),
        ("caption", "#### TP 3 ####\nS.#\n..E", "S.#\n..E"),
        ("short word", "S..#.#\n.....E\n#.End.#", "S..#.#\n.....E"),
        ("size as wide as a row", "3 2\nS .\n# .\nE .", "S.\n#.\nE."),
        ("size as wide as a packed row", "3 3\n201\n101\n103", "S.#\n#.#\n#.E"),
        ("size of a square", "3\n2,0,1\n1,0,1\n1,0,3", "S.#\n#.#\n#.E"),
        ("coordinates", "0 1\n1 2\n1 2 0 1\n1 1 3 1", "#S.#\n##E#"),
        ("a lone wall is a row", "1,,,\n2,,1,3\n,,,1", "#...\nS.#E\n...#"),
        ("a lone start is a row", "2,,,\n1,,1,3\n,,,1", "S...\n#.#E\n...#"),
        ("short count", "0,1,2,3\n0,0,0,0\n0,1,1,0", "....\n.##."),
        ("count above costs", "0,1,2\n5,1,9\n1,7,1", "5.9\n.7."),
        ("tens", "          1\n01234567890\nS....#.....\n..........E", "S....#.....\n..........E"),
        ("digits that count by chance", "0001\n0002\n0003", "...#\n...S\n...E"),
        ("a floor above a wall", "0S0\n10E", ".S.\n#.E"),
        ("letters", "ABC\nS.#\n..E", "S.#\n..E"),
        ("walled, with a blank line", "#####\n#S..#\n\n#..E#\n#####", "#####\n#S..#\n#..E#\n#####"),
        ("spaces fill out a row", "S..\n.# \n..E", "S..\n.#.\n..E"),
        ("a command in Markdown", "S.#\n..E\n\nType this:\n```sh\ndedale solve maze\n```", "S.#\n..E"),
    ],
)  # fmt: skip
def test_each_guess_has_its_example(rule, text, same):
    assert opened(text) == Maze.from_text(same)


def test_swamp_is_floor_and_water_is_a_wall():
    text = "type octile\nheight 2\nwidth 3\nmap\nSWS\nGST"
    assert opened(text) == Maze.from_text(".#.\n..#")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("rows", [1, 3, 40])
def test_full_blocks_in_any_encoding(encoding, rows):
    text = "█████\n█S E█\n" + "█ █ █\n" * rows + "█████"
    assert opened(text.encode(encoding)) == Maze.from_text(text.replace("█", "#"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["S█E", "S█\n E", "█S\n█E"])
def test_a_text_too_short_to_have_a_language(encoding, text):
    assert opened(text.encode(encoding)) == Maze.from_text(text.replace("█", "#"))


def test_a_title_in_a_windows_encoding():
    assert opened(f"Départ à gauche\n{GRID}".encode("cp1252")) == BLOCKS


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("  #A\n# #\n  B", "..#S\n#.#.\n..E."),
        ("  #E\nS # \n    \n", "..#E\nS.#.\n...."),
        ("0123456\n" + GRID, GRID),
        (f"-------\n{GRID}\n-------", GRID),
        (f'lab = """\n{GRID}\n"""', GRID),
        ('"","V1","V2"\n"1",2,1\n"2",0,1\n"3",0,3', "S#\n.#\n.E"),
        ("   0  1  2\n0  2  0  1\n1  1  0  1\n2  1  0  3", "S.#\n#.#\n#.E"),
        (" E\n+  +--+\n|     |\n+--+  +\n    S", "+--+--+\n|E  S |\n+--+--+"),
        ('{"maze": [[1,0,1],[1,0,0],[1,1,1]], "start": [1,2]}', "#.#\n#..\n###"),
        ("S #\n   \n# E", "S.#\n...\n#.E"),
        ("S,x,,\n,x,,\n,,E,", "S#..\n.#..\n..E."),
        (",,\nS,x,E\n,x,", "...\nS#E\n.#."),
        (",,,,,\n,x,x,x,x,\n,x,S,E,x,\n,x,x,x,x,\n,,,,,", "####\n#SE#\n####"),
        (",A,B,C\n1,S,x,\n2,,x,\n3,,,E", "S#.\n.#.\n..E"),
        (",0,1,2\n0,2,1,0\n1,0,1,0\n2,0,0,3", "S#.\n.#.\n..E"),
        ("1;2;3\nS;x;o\no;x;o\no;o;E", "S#.\n.#.\n..E"),
        ("0,1,2\n0,1,0\n3,0,0", ".#S\n.#.\nE.."),
        ("[[0, 2], [3, 1]]", ".S\nE#"),
        ("S 23\n#. E", "S.23\n#..E"),
        ("S023\n100E", "S.23\n#..E"),
        ("1239\n4511", ".239\n45.."),
        ("1 2 3 4 5\n9 1 1 1 7\n2 2 8 1 1", ".2345\n9...7\n228.."),
        ("#2#\n#3#\n#.#", "#2#\n#3#\n#.#\nstart: 0,1\ngoal: 2,1"),
    ],
)
def test_floor_labels_and_digits(text, same):
    assert opened(text) == Maze.from_text(same)


def test_a_python_literal_is_never_run(tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')\nlab = [\n{written(*'1023', ',', '[{}],')}]"
    assert opened(trap) == BLOCKS
    assert list(tmp_path.iterdir()) == []
