import re

import pytest

from tests.running import dedale, in_process
from tests.worksheet.reading import answer_lines, pages, text


def test_the_seed_that_was_chosen_gives_the_same_file_again(tmp_path):
    first, second = tmp_path / "first.html", tmp_path / "second.html"
    options = ("--grid-size", "4x5", "-a", "dfs", "--copies", 3, "--lang", "fr")
    seed = re.search(r"Graine (\d+)", dedale("worksheet", *options, "-o", first).stderr)[1]
    assert dedale("worksheet", *options, "--seed", seed, "-o", second).stderr == ""
    assert first.read_bytes() == second.read_bytes()


def test_copies_of_a_maze_are_one_sheet_with_one_key(tmp_path):
    file = tmp_path / "sheet.html"
    options = ("-a", "dfs", "--order", "DRUL", "--goal", "2,3", "--questions", "order")
    assert in_process("worksheet", "corridor", *options, "--copies", 4, "-o", file).returncode == 0
    html = file.read_text(encoding="utf-8")
    assert (len(pages(html, "pupil")), len(pages(html, "key"))) == (4, 1)
    assert answer_lines(html, "order") == ["A, G, I, J, N, P, Q, R, S, T, V, O, U, K, L"]


def test_a_puzzle_with_settings_comes_first_and_other_copies_differ(tmp_path):
    file = tmp_path / "sheet.html"
    assert in_process("worksheet", "gcd:84:60", "--copies", 3, "-o", file).returncode == 0
    html = file.read_text(encoding="utf-8")
    numbers = [re.search(r"A = (\d+)\nB = (\d+)", text(page)) for page in pages(html, "pupil")]
    assert numbers[0].groups() == ("84", "60")
    assert len({found.groups() for found in numbers}) == 3


def test_a_file_is_replaced_only_when_forced(tmp_path):
    file = tmp_path / "sheet.html"
    file.write_text("mine")
    assert (in_process("worksheet", "-o", file).returncode, file.read_text()) == (2, "mine")
    assert in_process("worksheet", "-o", file, "--force").returncode == 0
    assert "<svg" in file.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("corridor --seed 0", "--seed is for generated boards"),
        ("--graph --start B", "--start does not apply to generated boards"),
        ("--graph --grid-size 4x4", "--graph"),
        ("--grid-size 40x40", "4 to 6 rows"),
        ("--all --questions path", "needs a goal"),
        ("jugs -a dfs", "--algorithm is for a maze or a graph"),
        ("jugs --no-pruning", "is for queens"),
        ("queens --questions path", "The questions are calls"),
        ("fibonacci:40", "from 2 to 6"),
        ("hanoi:3:AAB", "three different letters"),
        ("subset-sum:1,2:50", "too few calls"),
        ("-o sheet.pdf", "must end in .html"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    done = in_process("worksheet", "-o", "sheet.html", *arguments.split())
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert words in done.stderr
