import json
import subprocess
import sys

import pytest

from dedale import DedaleError, Graph, Maze, load
from dedale.hosts.engine.listings import as_program
from dedale.hosts.engine.requests import answer
from dedale.hosts.jobs import courses
from dedale.language import LANGUAGES, catalogue
from dedale.programs.watching.choosing import Choice
from dedale.trace.recorder import record
from dedale.worlds.maze import Moves
from dedale.worlds.maze.generators import generate
from tests.jobs import check, watch, within_folder
from tests.mazes import BASIC
from tests.names import assert_translates
from tests.traces import rows_of

TO_H = {"A": 4, "B": 3, "C": 4, "D": 2, "E": 2, "F": 1, "G": 3, "H": 0}
BOARDS = {
    "maze": load("trap"),
    "mud": load("marsh"),
    "no way out": load("island"),
    "thin walls": generate(5, 6, seed=1, loops=True, thin=True),
    "weighted": load("lettered"),
    "unweighted": load("friends").with_ends(None, "H").with_estimates(TO_H),
}

each_search = pytest.mark.parametrize("search", BASIC)
each_language = pytest.mark.parametrize("language", LANGUAGES)


def copied(board, search, **options):
    usual = {"diagonal": False, "order": "RDLU", "alphabetical": False, "language": "en"}
    request = json.loads(answer(board)) | {"searches": [search], "lines": True} | usual | options
    return as_program(json.dumps(request).encode()).decode()


def visits(trace):
    return [trace.world.name(row.node) for row in rows_of(trace, "visited")]


def printed_by(source):
    """With -S, it cannot import Dédale."""
    command = [sys.executable, "-I", "-S", "-"]
    return subprocess.run(command, input=source.encode(), capture_output=True, check=True).stdout


@each_search
@pytest.mark.parametrize("name", ["maze", "weighted"])
def test_it_holds_the_listing_and_prints_our_path_under_plain_python(name, search):
    source, ours = copied(BOARDS[name], search, language="fr"), record(BOARDS[name], search)
    assert "\n".join(ours.source_in("fr")) in source
    place = ours.world.place if name == "maze" else ours.world.name
    assert printed_by(source).decode().strip() == str([place(node) for node in ours.path])


@each_search
@pytest.mark.parametrize("name", BOARDS)
@pytest.mark.parametrize("own_data_first", [False, True])
@each_language
def test_it_is_watched_with_the_visits_of_our_own_search(name, search, own_data_first, language):
    board = BOARDS[name]

    def course(program):
        return courses.watching(program, [board], own_data_first, Choice(), {})

    source = copied(board, search, language=language)
    run, ours = within_folder(course, source, None, {}), record(board, search)
    assert (type(run.trace.world), visits(run.trace)) == (type(ours.world), visits(ours))


@each_search
@pytest.mark.parametrize(("name", "language"), [("maze", "fr"), ("weighted", "en")])
def test_it_is_right_for_all_that_its_search_promises(name, search, language):
    minimises = BASIC[search].minimises
    task = "cheapest" if minimises == "cost" else "path"
    source = copied(BOARDS[name], search, language=language)
    verdict = check(source, task=task, shortest=minimises == "steps")
    assert verdict.kind == "right"


@each_search
def test_it_follows_a_maze_that_is_drawn_after_the_copy(search):
    other = Maze.from_text("S.3.\n.#9.\n...E")
    run = watch(copied(BOARDS["maze"], search), other)
    assert visits(run.trace) == visits(record(other, search))


def test_estimates_that_mislead_astar_do_so_on_their_own_graph_only():
    roads = {"A": {"B": 1, "C": 5}, "B": {"A": 1, "C": 1}, "C": {"A": 5, "B": 1}}
    graph = Graph.from_dict(roads, {"A": 0, "B": 50, "C": 0}).with_ends("A", "C")
    assert watch(copied(graph, "astar"), graph).visits == ["A", "C"]
    assert watch(copied(graph, "astar"), graph.with_ends("C", "A")).visits == ["C", "B", "A"]


def test_the_order_of_neighbours_and_of_pushes_comes_along():
    maze = BOARDS["maze"]
    run = watch(copied(maze, "dfs", order="ULDR", push="listed"), maze)
    ours = record(maze.with_moves(Moves(order="ULDR")), "dfs", push="listed")
    assert visits(run.trace) == visits(ours)


def test_it_says_that_it_makes_no_diagonal_moves():
    assert "no diagonal moves" in copied(BOARDS["maze"], "bfs", diagonal=True)


@each_search
@pytest.mark.parametrize("name", BOARDS)
def test_in_french_it_is_the_same_program_with_french_names(name, search):
    assert_translates(copied(BOARDS[name], search), copied(BOARDS[name], search, language="fr"))


def test_vertices_that_bear_the_names_of_our_variables_keep_them():
    graph = Graph.from_dict({"é start": ["goal"], "goal": ["é start"]}).with_ends("é start", "goal")
    assert printed_by(copied(graph, "bfs", language="fr")).endswith(b" start', 'goal']\n")


def test_any_name_of_a_vertex_can_be_written():
    graph = Graph.from_dict({'l"$é': ["a\\b"], "a\\b": ['l"$é']}).with_ends('l"$é', "a\\b")
    names = {}
    exec(copied(graph, "bfs"), names)
    assert names["GRAPH"] == graph.to_dict()


@pytest.mark.parametrize("language", LANGUAGES)
def test_its_comments_fit_on_a_line(language):
    comments = [text for key, text in catalogue(language).items() if key.startswith("listing.")]
    assert max(map(len, comments)) <= 58


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"language": "de"}, "error.request"),
        ({"searches": ["bfs", "dfs"]}, "error.request"),
        ({"searches": ["astar"]}, "error.needs_goal"),
    ],
)
def test_what_could_not_be_traced_is_refused(options, key):
    with pytest.raises(DedaleError) as refusal:
        copied(load("friends"), "bfs", **options)
    assert refusal.value.sentence.key == key
