"""Following a message's advice leads to the maze that the file's author meant."""

import json
import re
import tomllib
from pathlib import Path

import pytest

import dedale.language
from dedale import DedaleError, Maze
from dedale.formats.hints import Hints
from dedale.formats.reading import read
from dedale.language import LANGUAGES, Sentence, catalogue
from dedale.language.sentence import BLANK
from tests import running
from tests.formats.samples import DRAWING, TEXTS, opened

INVERTED = "00000\n02110\n00010\n03110\n00000"
WALLED = "##.##\n#...#\n##.##"


def refusal(text):
    with pytest.raises(DedaleError) as caught:
        opened(text)
    return caught.value.sentence


@pytest.mark.parametrize(
    ("text", "message", "hints", "same"),
    [
        ("S.S\n..E", "line 1, column 3: a second start", {"start": (0, 2)}, "..S\n..E"),
        ("AAS\n..E", "marks A, E and S", {"wall": "A"}, "##S\n..E"),
        ("AA.\n..A\n.AA", "a second start “A”", {"wall": "A"}, "##.\n..#\n.##"),
        ("S.G\n..E", "marks E, G and S", {"goal": (0, 2)}, "S.E\n..."),
        ("SHH\n..E", "line 1, column 2: the meaning of “H”", {"wall": "h"}, "S##\n..E"),
        ("@.#\n..$", "the meaning of “@”", {"start": (0, 0), "goal": (1, 2)}, "S.#\n..E"),
        ("S*#\n##E", "column 2: is “\\*” a wall", {"wall": "#"}, "S.#\n##E"),
        ("S  X\n## E", "is “X” a wall", {"wall": "# X"}, "S..#\n##.E"),
        ("S,-1,0\n1,0,E", "is “-1” a wall", {"wall": "-1 1"}, "S#.\n#.E"),
        ("S,-1,0\n1,0,E", "is “-1” a wall", {"wall": "-1"}, "S#.\n..E"),
        ("S,255\n0,E", "line 1, field 2: “255” cannot be a cost", {"wall": "255"}, "S#\n.E"),
        ("S|.\n..E", "what is “\\|”", {"wall": "|"}, "S#.\n..E"),
        ("SOO\n..E", "is “O” a wall", {"wall": "O"}, "S##\n..E"),
        ("S0E\n 0 \n   ", "is “0” a wall", {"wall": "0"}, "S#E\n.#.\n..."),
        ("S0E\n.0.\n...", "is “0” a wall", {"wall": "0"}, "S#E\n.#.\n..."),
        ("211\n113", "grid is 1s", {"format": "numbers"}, "S##\n##E"),
        ("211\n113", "grid is 1s", {"format": "costs"}, "2..\n..3"),
        ("0220\n0001\n1111", "several 2s", {"wall": "12"}, ".##.\n...#\n####"),
        ("0220\n0001\n1111", "several 2s", {"wall": "1", "format": "costs"}, ".22.\n...#\n####"),
        ("0220\n0000", "several 2s", {"format": "costs"}, ".22.\n...."),
        ("8888\n8218\n8838\n8888", "“8” goes all round", {"wall": "8"}, "####\n#S.#\n##E#\n####"),
        ("888\n818\n888", "“8” goes all round", {"format": "costs"}, "888\n8.8\n888"),
        ("4444\n2103\n4114", "the meaning of “4”", {"wall": "04"}, "####\nS.#E\n#..#"),
        (INVERTED, "0s or the 1s", {"wall": "0"}, "#####\n#S..#\n###.#\n#E..#\n#####"),
        ("# # #\nS   E\n# # #", "every other", {"format": "separated"}, "###\nS.E\n###"),
        ("# # #\nS   E\n# # #", "every other", {"format": "text"}, "#.#.#\nS...E\n#.#.#"),
    ],
)
def test_the_option_that_a_message_names_settles_the_doubt(text, message, hints, same):
    said = refusal(text).text("en")
    assert re.search(message, said)
    for option, value in hints.items():
        assert (f"--format {value}" if option == "format" else f"--{option}") in said
    assert opened(text, **hints) == Maze.from_text(same)


@pytest.mark.parametrize(
    ("text", "message", "mended", "same"),
    [
        ("S,0,1\n0\n0,0,E", "line 2, field 2: this row has 1 cell instead of 3", "S,0,1\n0,1,1\n0,0,E", "S.#\n.##\n..E"),
        ("S,0,1,0\n0,0,1,E\n0,0", "line 3, field 3: this row has 2", "S,0,1,0\n0,0,1,E", "S.#.\n..#E"),
        ("S,0,1\n0,1,\n0,0,E", "line 2, field 3: this row has 2", "S,0,1\n0,1,0\n0,0,E", "S.#\n.#.\n..E"),
        ("S.#\n..#.\n#.E", "line 2, column 4: this row has 4", "S.#\n..#\n#.E", "S.#\n..#\n#.E"),
        ("#S#\n#  #\n# #\n#E#", "line 2, column 4: this row has 4", "#S#\n# #\n# #\n#E#", "#S#\n#.#\n#.#\n#E#"),
        ("59415\n17\n88231", "line 2, column 3: this row has 2", "59415\n88231", "594.5\n8823."),
        ("[[2,0,1],[1,0],[1,0,3]]", r"cell \(1, 2\): this row has 2", "[[2,0,1],[1,0,0],[1,0,3]]", "S.#\n#..\n#.E"),
        ("S#E\n.#.\n\n...\n.#.", "line 4: a second block", "S#E\n.#.", "S#E\n.#."),
        ("S.#\n..E\n\nS*#\n.*E", "line 4: a second block", "S.#\n..E", "S.#\n..E"),
        ("S #\n  #\n\n# E", "line 4: a second block", "S #\n  #\n...\n# E", "S.#\n..#\n...\n#.E"),
        ("2,1,3\n0,1,0\n\n0,0,0", "line 4: a second block", "2,1,3\n0,1,0\n0,0,0", "S#E\n.#.\n..."),
        ("S,x,E\n,x,\n\n,,x\nx,,", "line 4: a second block", "S,x,E\n,x,", "S#E\n.#."),
        ("[2, 1, 3]\n[0, 1, 0]\n\n[0, 0, 0]", "line 4: a second block", "[2, 1, 3]\n[0, 1, 0]", "S#E\n.#."),
        (f"{WALLED}\n\n{WALLED}", "line 5: a second block", WALLED, "##S##\n#...#\n##E##"),
        (f"{DRAWING}\n\n{DRAWING}", "line 7: a second block", DRAWING, DRAWING),
        ("```\nS#E\n.#.\n```\n```\n...\n```", "line 6: a second block", "```\nS#E\n.#.\n```", "S#E\n.#."),
        ("S#E\n.#.\nLevel two\n...", "line 3: there is text", "S#E\n.#.\nLevel two", "S#E\n.#."),
        ('[{"row": ["S", "#"]},\n{"row": [".", "E"]}]', "no list of rows", '[["S", "#"], [".", "E"]]', "S#\n.E"),
        ('[{"x": 0, "y": 1}, {"x": 1, "y": 1}]', "no list of rows", "[[2, 0, 1], [1, 0, 3]]", "S.#\n#.E"),
        ("a = [2, 0, 1]\nb = [1, 0, 3]", "no list of rows", "[[2, 0, 1], [1, 0, 3]]", "S.#\n#.E"),
        ("|S|#|\n|.|E|", "replace it with commas", ",S,#,\n,.,E,", "S#\n.E"),
        ("2020\n1103", "keep only one", "2000\n1103", "S...\n##.E"),
        (" S \n ##\n E ", "make them dots", ".S \n.##\n.E ", ".S.\n.##\n.E."),
        (" S \n ##\n E ", "Remove those spaces", "S \n##\nE ", "S.\n##\nE."),
    ],
)  # fmt: skip
def test_the_change_that_a_message_asks_for_settles_the_doubt(text, message, mended, same):
    assert re.search(message, refusal(text).text("en"))
    assert opened(mended) == Maze.from_text(same)


def test_giving_the_ends_does_not_hide_a_doubt():
    for text in (" S \n ##\n E ", "S#.\n.#E\n\nS..\n..E"):
        with pytest.raises(DedaleError, match=r"indentation|second block"):
            opened(text, start=(0, 0), goal=(0, 2) if "\n\n" in text else (2, 0))


def test_text_in_python_is_not_padded_either():
    with pytest.raises(DedaleError, match="line 2, column 2: this row has 1 cell"):
        Maze.from_text("S.#\n.\n#.E")


@pytest.mark.parametrize(
    ("text", "takes_marks"),
    [("...\n.#.", True), ("...\n.#.\nstart: none", False), (TEXTS["moving ai"].replace("G", "@"), False)],
)  # fmt: skip
def test_marks_are_advised_only_where_they_would_be_read(text, takes_marks):
    said = running.in_process("solve", "-", input=text).stderr
    assert ("--start" in said, "mark the start S" in said) == (True, takes_marks)


def test_the_ends_are_given_as_the_message_says():
    assert "row,column counted from 0" in running.in_process("solve", "-", input="...\n.#.").stderr
    run = running.in_process(
        "solve", "-", "--start", "1,0", "--goal", "0,1", "--json", input="...\n.#."
    )
    assert json.loads(run.stdout)["path"] == [[1, 0], [0, 0], [0, 1]]


def keys_about_files():
    folder = Path(dedale.language.__file__).with_name("en")
    for name in ("files.toml", "pictures.toml"):
        for section, templates in tomllib.loads((folder / name).read_text("utf-8")).items():
            yield from (f"{section}.{key}" for key in templates)


def test_no_message_sent_to_the_page_names_an_option():
    with_options = [key for key in keys_about_files() if re.search("--[a-z]", catalogue("en")[key])]
    assert len(with_options) > 10
    for key in keys_about_files():
        blanks = {blank[0]: 1 for blank in BLANK.findall(catalogue("en")[key])}
        inside = Sentence("error.as_read", {"problem": Sentence(key, blanks), "notice": ""})
        assert not re.search("--[a-z]", " ".join(inside.translations().values())), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_s_messages_quote_controls_that_it_has(language):
    words = catalogue(language)
    labels = {text for key, text in words.items() if key.startswith(("open.", "format."))}
    on_page = {key: text for key, text in words.items() if key.startswith("error_on_page.")}
    quoted = re.findall(r"[“«]\s?(\w[^{}“«»”]+?)\s?[”»]", " ".join(on_page.values()))
    assert words["open.settle"] in quoted
    assert set(quoted) - labels == set()
    assert {key.replace("_on_page", "") for key in on_page} <= set(words)


def test_on_the_page_a_doubt_on_the_ends_keeps_its_advice():
    reading = read(b"AAS\n..E", Hints(can_ask=True))
    assert reading.content.start is None
    assert "If one of them is a wall, choose “Read it" in reading.notice.translations()["en"]
