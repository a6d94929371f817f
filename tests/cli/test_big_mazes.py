import json
import os
import re

import pytest
from PIL import Image, ImageColor

from dedale.page import themes
from dedale.worlds.maze.generators import generate
from tests.mazes import open_grid
from tests.running import dedale, in_process, on_terminal

MAP = "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n"


@pytest.fixture(scope="module")
def big(tmp_path_factory):
    file = tmp_path_factory.mktemp("big") / "big.txt"
    file.write_text(open_grid(600, 1000, (300, 100), (300, 400)).to_text())
    return file


def test_the_terminal_gets_a_scaled_down_view(big):
    lines = dedale("solve", big).stdout.splitlines()
    assert len(lines) < 60 and max(map(len, lines)) <= 120
    assert "o S * * " in "".join(lines) and "* * E . " in "".join(lines)
    assert any(line.startswith("Scaled down: a square for 18 × 18") for line in lines)


def test_the_first_compile_says_so_and_is_cached(big, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    first, second = (dedale("solve", big, "--json") for _ in range(2))
    assert ("Compiling" in first.stderr, "Compiling" in second.stderr) == (True, False)
    assert json.loads(first.stdout)["steps"] == 300


def test_without_the_extra_a_big_maze_shows_progress_and_mentions_it(big, tmp_path, monkeypatch):
    with_kernels = dedale("solve", big, "--json").stdout.strip()
    (tmp_path / "numba.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    screen = on_terminal("solve", big, "--json")
    assert all(part in screen for part in [" numba", "Searching", with_kernels])


def test_a_maze_too_big_to_replay_is_still_drawn(big, tmp_path):
    assert dedale("export", big, "-o", tmp_path / "x.png", "--board-only").returncode == 0
    picture = Image.open(tmp_path / "x.png")
    colours = {name: ImageColor.getrgb(code) for name, code in themes()["dark"].items()}
    assert picture.size == (1000, 600)
    assert (picture.getpixel((250, 300)), picture.getpixel((900, 300))) == (
        colours["solution"],
        colours["free"],
    )
    assert picture.getpixel((100, 320)) == pytest.approx(colours["waiting"], abs=4)
    assert picture.getpixel((100, 598)) == pytest.approx(colours["visited"], abs=4)
    assert "draw it as a .png" in dedale("export", big, "-o", tmp_path / "x.gif").stderr


def test_a_big_maze_of_thin_walls_is_drawn_with_them(tmp_path):
    (tmp_path / "thin.txt").write_text(generate(4, 600, "prim", thin=True).to_text())
    dedale("export", tmp_path / "thin.txt", "-o", tmp_path / "x.png")
    used = {colour for _, colour in Image.open(tmp_path / "x.png").getcolors(10**6)}
    assert ImageColor.getrgb(themes()["dark"]["wall"]) in used


def scenarios(folder, *lines):
    (folder / "a.map").write_text(MAP)
    (folder / "a.scen").write_text("\n".join(["version 1", *lines]))
    return in_process("scenarios", folder / "a.scen")


def test_scenarios_that_match(tmp_path):
    run = scenarios(tmp_path, "0\tmaps/x/a.map\t4\t2\t0\t0\t1\t1\t1.41421", "0 a.map 4 2 3 0 3 1 1")
    assert (run.returncode, run.stdout.splitlines()[0]) == (
        0,
        "Lengths that match, to their published decimals: 2 of 2.",
    )


def test_scenarios_that_do_not(tmp_path):
    run = scenarios(tmp_path, "0 a.map 4 2 0 0 1 1 1.416", "0 a.map 4 2 0 1 3 0 4")
    assert run.returncode == 1
    assert run.stdout.splitlines()[:2] == [
        "line 2, from (0, 0) to (1, 1): published 1.416, found 1.414",
        "line 3, from (1, 0) to (0, 3): published 4, found no path",
    ]


def test_a_length_is_compared_to_its_own_decimals(tmp_path):
    right, wrong = ["1.4", "1.41", "1,414", "1.41421354"], ["1", "1.42", "1.4140", "1.41422000"]
    run = scenarios(tmp_path, *(f"0 a.map 4 2 0 0 1 1 {length}" for length in right + wrong))
    assert re.findall(r"published ([\d.]+),", run.stdout) == wrong


def test_a_query_on_a_wall_is_reported_and_the_others_are_run(tmp_path):
    run = scenarios(
        tmp_path, "0 a.map 4 2 2 0 1 1 1", "0 a.map 4 2 0 0 9 0 9", "0 a.map 4 2 0 0 1 0 1"
    )
    assert run.returncode == 1
    assert run.stdout.splitlines()[:4] == [
        "line 2, from (0, 2) to (1, 1): not run, since an end is on a wall or on water",
        "line 3, from (0, 0) to (0, 9): not run, since an end is off the map",
        "Lengths that match, to their published decimals: 1 of 3.",
        "2 queries were not run, for an end on a wall, on water or off the map.",
    ]
    report = json.loads(in_process("scenarios", tmp_path / "a.scen", "--json").stdout)
    assert [mismatch["fault"] for mismatch in report["mismatches"]] == ["wall", "outside"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("0 a.map 4 2 0 0 1 1", "line 2: a scenario has nine fields"),
        ("0 b.map 4 2 0 0 1 1 1", "“b.map” cannot be found"),
        ("0 a.map 2 4 0 0 1 1 1", "2 rows and 4 columns"),
    ],
)
def test_a_bad_scenario_is_named(tmp_path, line, message):
    run = scenarios(tmp_path, line)
    assert (run.returncode, message in run.stderr) == (2, True)
