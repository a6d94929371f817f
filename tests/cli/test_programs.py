"""Where confinement is not the subject, a program is trusted: that starts several times sooner."""

import json
import shlex

import pytest
from PIL import Image

from tests.guessing.corpus import FOLDER, wrong
from tests.guessing.test_checking import TRAVERSAL
from tests.running import dedale, in_process

RUNS = FOLDER.with_name("runs")


def test_watch_prints_the_world_the_visits_and_the_output():
    run = json.loads(in_process("watch", RUNS / "edge_pairs.py", "--json", "--trust").stdout)
    assert (run["world"], run["visits"], run["output"]) == (
        "graph",
        list("24531"),
        "2\n4\n5\n3\n1\n",
    )
    run = json.loads(
        in_process("watch", FOLDER / "rings.py", "--grid", "S#/.E", "--json", "--trust").stdout
    )
    assert (run["world"], run["visits"][:2]) == ("grid", [[0, 0], [1, 0]])


def test_watch_feeds_input_from_a_file(tmp_path):
    (tmp_path / "ask.py").write_text("print(input()[::-1])")
    (tmp_path / "typed.txt").write_bytes("été !\r\n".encode("cp1252"))
    run = in_process("watch", tmp_path / "ask.py", "--input", tmp_path / "typed.txt", "--json")
    assert json.loads(run.stdout)["output"] == "! été\n"


def test_a_failure_is_explained_with_a_command_that_replays_it(tmp_path):
    file = tmp_path / "it's $(mine).py"
    file.write_text(wrong("largeur").source, encoding="utf-8")
    lines = in_process("check", file, "--shortest", "--trust").stdout.splitlines()
    assert lines[0].endswith("$(mine).py: wrong")
    assert lines[1:-1] == [
        "The path takes 4 steps, where the shortest takes 2.",
        "",
        "The smallest maze that breaks it:",
        "",
        "    S .",
        "    . .",
        "    E .",
        "",
        "Start (0, 0), goal (2, 0).",
        "Your answer: [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]",
        "A right answer: [(0, 0), (1, 0), (2, 0)], which is 2 steps",
        "",
        "Likely cause: on line 14, pop() takes the last item, as a stack does. With the first item, pop(0) or popleft(), the program was right.",
        "",
        "It is called as “résoudre(grid, start, goal)”.",
        "The grid is a list of lists, with 0 for floor and 1 for a wall.",
        "A cell is (row, column).",
        "Its answer is a path, which it returns.",
        "",
        "To watch it on this maze:",
    ]
    assert shlex.split(lines[-1]) == ["dedale", "watch", str(file), "--grid", "S./../E."]


def test_the_command_that_replays_a_graph_shows_the_same_fault(tmp_path):
    file = tmp_path / "visit.py"
    file.write_text(TRAVERSAL.replace("END", "0").replace("KEEP", "here in graph[v]"))
    lines = in_process("check", file, "--task", "bfs", "--directed", "--trust").stdout.splitlines()
    replay = json.loads(in_process(*shlex.split(lines[-1])[1:], "--json", "--trust").stdout)
    assert replay["outcome"].endswith(lines[1]) and "leaves out" in lines[1]


def test_the_starter_follows_the_task_and_never_overwrites(tmp_path):
    file = tmp_path / "mine.py"
    assert in_process("watch", file, "--starter", "--task", "dfs", "--lang", "fr").returncode == 0
    assert "def parcours_profondeur(graphe, depart)" in file.read_text(encoding="utf-8")
    file.write_text("precious")
    assert (in_process("check", file, "--starter").returncode, file.read_text()) == (2, "precious")


def test_export_films_a_program_on_our_maze_or_on_its_own(tmp_path):
    in_process(
        "export",
        "corridor",
        "--program",
        FOLDER / "recursif.py",
        "-o",
        tmp_path / "film.gif",
        "--trust",
    )
    in_process("export", "--program", RUNS / "edge_pairs.py", "-o", tmp_path / "own.gif", "--trust")
    with Image.open(tmp_path / "film.gif") as film, Image.open(tmp_path / "own.gif") as own:
        assert (film.width, film.n_frames > 30, own.n_frames > 5) == (650, True, True)


def test_export_of_a_file_that_cannot_run_fails_with_the_cause(tmp_path):
    (tmp_path / "broken.py").write_text("x = 1\nwhile x\n    pass\n")
    run = in_process(
        "export",
        "corridor",
        "--program",
        tmp_path / "broken.py",
        "-o",
        tmp_path / "f.html",
        "--trust",
    )
    assert (run.returncode, "cannot run" in run.stderr, "Line 2" in run.stderr) == (2, True, True)
    assert not (tmp_path / "f.html").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["watch", FOLDER / "rings.py", "--host", "0.0.0.0"], "“--host” is unknown"),
        (["watch", FOLDER / "rings.py", "swamp", "--trust"], "no mud"),
        (["watch", FOLDER / "structures.py", "corridor", "--trust"], "give this program a grid"),
        (["watch", RUNS / "thread.py", "--json", "--trust", "--search", "4"], "It can be: 1."),
        (
            ["watch", RUNS / "node_heap.py", "--json", "--trust", "--frontier", "zz"],
            "It can be: heap.",
        ),
        (
            ["watch", RUNS / "node_heap.py", "--json", "--trust", "--world", "zz"],
            "be: seen, LAND, Step.cell or none.",
        ),
        (["check", FOLDER / "rings.py", "--call", "x ="], "ends with an expression"),
        (["check", FOLDER / "rings.py", "--csv", "rings.py"], "a name in .csv"),
        (["check", FOLDER / "rings.py", "--report", "rings.py"], "a name in .html"),
        (["check", "nowhere.py"], "cannot be read"),
        (["check"], "FILE.py is missing"),
        (["export", "-o", "film.gif"], "MAZE is missing"),
    ],
)
def test_bad_input(arguments, message):
    run = dedale(*arguments)  # with its timeout, in case it serves instead of refusing
    assert (run.returncode, message in run.stderr) == (2, True)
