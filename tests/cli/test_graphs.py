"""The commands on graphs, and with no goal."""

import gzip
import json
import re
from base64 import b64decode
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from dedale import Graph
from dedale.cli import options
from dedale.cli.main import commands
from dedale.cli.visits import MAX_PRINTED
from dedale.formats.examples import graph_names
from dedale.formats.reading import FileReading
from dedale.language import LANGUAGES, say
from tests.running import in_process

ODD_NAMES = {"[bold]Ève": {"a <b>": 0.125}, "a <b>": {":smile: [/]": 0.25}}


def printed(*arguments):
    """Its lines, with single plain spaces."""
    with patch("sys.argv", ["dedale", *arguments]):  # where --lang is read
        run = CliRunner().invoke(commands, arguments, catch_exceptions=False, standalone_mode=False)
    return [" ".join(line.split()) for line in run.stdout.splitlines()]


def as_json(*arguments):
    return json.loads(printed(*arguments, "--json")[0])


@pytest.fixture
def opens(monkeypatch):
    """Makes any file's name open that graph."""

    def use(graph):
        monkeypatch.setattr(options, "read_named", lambda *_: FileReading(graph))

    return use


def test_solve_prints_the_order_and_the_path():
    lines = printed("solve", "lettered")
    assert lines[2] == (
        "Order of visits (neighbours as listed; in a tie, the oldest entry): A, C, B, D, F, E, G."
    )
    assert lines[4:6] == [
        "Path found: A → C → B → D → E → G (5 steps, cost 15).",
        "Vertices visited 7",
    ]


def test_with_no_goal_it_prints_the_tree():
    lines = printed("solve", "towns", "--start", "Cap-Fée", "--all", "--lang", "fr")
    assert lines[4:7] == ["Sommet Parent Coût", "Cap-Fée - 0", "Valsoie Cap-Fée 19"]
    assert "Il ne reste rien à explorer : 9 sommets visités." in lines


def test_the_depth_in_a_tree_is_not_called_a_distance():
    assert printed("solve", "fork", "-a", "dfs")[4] == "Vertex Parent Depth"


def test_json_with_no_goal():
    result = as_json("solve", "arrows", "--start", "D")
    assert (result["found"], result["visits"]) == (False, ["D", "E"])
    assert (result["parents"], result["distances"]) == ({"D": None, "E": "D"}, {"D": 0, "E": 1})


def test_visits_come_in_json_when_asked_for_and_with_their_convention():
    assert "visits" not in as_json("solve", "ring")
    result = as_json("solve", "ring", "-a", "dfs", "--push", "listed", "--visits")
    assert result["visits"] == ["A", "H"]
    assert "pushed in that order" in result["convention"]


def test_the_order_of_neighbours_is_chosen_and_stated(opens):
    opens(Graph.from_dict({"A": ["C", "B"]}))
    assert printed("solve", "file")[2].endswith("as listed; marked on joining the queue): A, C, B.")
    line = printed("solve", "file", "--order", "alphabetical")[2]
    assert line.endswith("alphabetical order; marked on joining the queue): A, B, C.")


def test_names_stay_text_and_decimals_stay_whole(opens):
    opens(Graph.from_dict(ODD_NAMES))
    lines = printed("solve", "file", "--lang", "fr")
    assert lines[5:8] == ["[bold]Ève - 0", "a <b> [bold]Ève 0,125", ":smile: [/] a <b> 0,375"]
    assert as_json("solve", "file")["distances"] == {
        "[bold]Ève": 0,
        "a <b>": 0.125,
        ":smile: [/]": 0.375,
    }


def test_a_long_name_is_not_cut(opens):
    opens(Graph.from_dict({"x" * 90: ["z" * 90]}))
    table = "".join(printed("solve", "file")[5:-6])
    assert (table.count("x"), table.count("z")) == (180, 90)


def test_a_long_order_is_cut_and_says_so(opens):
    opens(Graph.from_dict({number: [number + 1] for number in range(MAX_PRINTED + 4)}))
    assert printed("solve", "file")[2].endswith("199, and 5 more, which --json --visits gives.")
    assert len(as_json("solve", "file")["visits"]) == MAX_PRINTED + 5


def test_all_drops_the_goal_of_a_maze():
    lines = printed("solve", "corridor", "--all")
    assert {"# Wall . Free o Visited", "(5, 5) (4, 5) 10"} <= set(lines)
    result = as_json("solve", "corridor", "--all")
    assert (result["parents"]["5,5"], result["distances"]["5,5"]) == ([4, 5], 10)


def test_faults_in_the_estimates_are_told_once():
    lines = printed("compare", "misled")
    assert "A* ★ 3 8 4 2" in lines
    assert [line[:20] for line in lines[-2:]] == ["The estimate of B (h", "A* misses the cheape"]
    assert sum("too high" in line for line in lines) == 1
    assert len(as_json("solve", "misled", "-a", "astar")["remarks"]) == 2
    assert "remarks" not in as_json("solve", "towns", "-a", "astar")


def test_compare_with_no_goal_gives_the_orders_and_says_who_cannot_run():
    run = in_process("compare", "fork", "--push", "listed")
    assert (run.returncode, run.stderr.count("heads for a goal")) == (0, 2)
    assert "on leaving the stack): A, D, F, C, E, B." in run.stdout
    assert "Steps" not in run.stdout


def test_with_a_negative_weight_no_path_is_called_the_cheapest(opens):
    opens(Graph.from_dict({"A": {"B": 1, "C": 2}, "C": {"B": -5}}).with_ends(goal="B"))
    assert printed("compare", "file")[-1].endswith("the lowest cost is not known.")
    assert [row["cheapest"] for row in as_json("compare", "file")] == [False] * 5


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", graph_names())
def test_every_example_is_told_of_vertices(name, language):
    for command in ("solve", "compare"):
        for option in ("--visits", "--all"):
            text = " ".join(printed(command, name, option, "--lang", language)).lower()
            assert say(language, "convention.listed") in text
            assert not any(word in text for word in ("cell", "case", "visitée", "voisine"))


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("solve archipelago", 1, "No path. 5 vertices visited"),
        ("solve archipelago --all", 0, "Nothing is left to explore"),
        ("solve towns --goal port-lutn --lang fr", 2, "«\xa0Port-Lutin\xa0»"),
        ("solve towns --all --goal Rocmiel", 2, "cannot go together"),
        ("solve friends -a astar --goal H", 2, "this graph has none"),
        ("solve towns --diagonal", 2, "applies to a maze"),
    ],
)
def test_exit_statuses(arguments, status, words):
    run = in_process(*arguments.split())
    assert run.returncode == status
    assert words in run.stdout + run.stderr


def test_a_maze_file_with_no_goal_needs_all():
    assert in_process("solve", "-", input="S.\n..").returncode == 2
    assert in_process("solve", "-", "--all", input="S.\n..").returncode == 0


def test_export_follows_the_options(tmp_path):
    pages = set()
    for more in (
        [],
        ["--all"],
        ["--push", "listed"],
        ["--order", "alphabetical"],
        ["--lang", "fr"],
    ):
        printed("export", "towns", "-a", "dfs", "-o", str(tmp_path / "run.html"), *more)
        pages.add((tmp_path / "run.html").read_bytes())
    assert len(pages) == 5


def test_a_name_cannot_become_markup_in_an_export(opens, tmp_path):
    opens(Graph.from_dict({"</script><b>Ève": ["a b"]}))
    printed("export", "file", "-o", str(tmp_path / "run.html"))
    page = (tmp_path / "run.html").read_text(encoding="utf-8")
    packed = max(re.findall(r"H4sI[\w+/=]+", page), key=len)  # gzip, in base 64
    assert "<b>Ève" not in page
    assert json.dumps("</script><b>Ève").encode() in gzip.decompress(b64decode(packed))
