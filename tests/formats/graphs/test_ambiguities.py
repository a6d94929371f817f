"""Whether a file is a maze or a graph, and whether a graph is directed."""

import json

import pytest

from dedale import DedaleError, Graph, Maze, load
from dedale.formats.hints import Hints
from dedale.formats.reading import read
from tests import running

EITHER = "1 2 1\n2 3 4\n3 4 2\n4 5 1"


@pytest.mark.parametrize(
    "text",
    [
        "Dax Pau 3\nPau Agen 2",
        "Dax Pau 3\nPau Dax 4",
        '{"A": ["B"], "B": ["C"]}',
        '{"A": ["B"], "B": ["A", "C"]}',
        "A: B, C\nB: C",
        ",Dax,Pau,Agen\nDax,0,12,0\nPau,0,0,15\nAgen,0,0,0",
    ],
)
@pytest.mark.parametrize("can_ask", [False, True])
def test_it_asks_when_the_direction_matters(text, can_ask):
    with pytest.raises(DedaleError) as caught:
        read(text.encode(), Hints(can_ask=can_ask))
    assert caught.value.sentence.key == "error.directed"


@pytest.mark.parametrize(
    ("text", "directed"),
    [
        ('{"A": ["B"], "B": ["A"]}', False),
        ("Dax Pau 3\nPau Dax 3", False),
        ('{"A": {"B": 1}, "B": {"A": 2}}', True),
        ('graph = {"A": ["B"], "B": ["A"]}\ndirected = True', True),
        ("A -> B\nB -> C", True),
        ("graph { a -- b }", False),
    ],
)
def test_it_does_not_ask_when_the_file_tells(text, directed):
    assert read(text.encode(), Hints()).content.directed is directed


def test_what_reads_both_ways_is_a_maze_until_a_sign_says_otherwise():
    plain = read(EITHER.encode(), Hints())
    assert isinstance(plain.content, Maze)
    assert plain.could_be_graph
    assert isinstance(read(EITHER.encode(), Hints(directed=True)).content, Graph)
    assert not read(b"S.#\n..E", Hints()).could_be_graph


def test_the_terminal_names_the_way_out_and_it_works():
    assert "--format graph" in running.in_process("solve", "-", input=EITHER).stderr
    ends = ["--start", "1", "--goal", "3"]
    assert "--undirected" in running.in_process("solve", "-", *ends, input=EITHER).stderr
    run = running.in_process("solve", "-", *ends, "--directed", "--json", input=EITHER)
    assert json.loads(run.stdout)["path"] == ["1", "2", "3"]


def test_load_takes_names_and_numbers_as_ends(tmp_path):
    file = tmp_path / "file"
    file.write_text(EITHER)
    graph = load(file, start=1, goal="5", directed=False)
    assert (graph.start, graph.goal, graph.directed) == ("1", "5", False)
    assert load(file, directed=True).start is None
    assert load(file, start=(0, 1)).start == (0, 1)
    with pytest.raises(DedaleError, match="applies to a graph"):
        load("corridor", directed=True)
