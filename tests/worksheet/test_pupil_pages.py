"""What a pupil's page holds, and what it must not."""

from dataclasses import replace

import pytest

from dedale import Graph, Maze, load
from dedale.language import DedaleError
from dedale.worksheet import Recipe, document, generated_problems, problem_on
from tests.mazes import BASIC
from tests.worksheet.reading import markup, pages, text


def with_another_run(problem, other):
    """The same board and rules, but the trace and the distances of another board."""
    forged = replace(problem)
    steps = [*problem.steps[:1], *other.steps[1:]]  # the start's row is given
    vars(forged).update(trace=other.trace, steps=steps)
    if not problem.search.informed:
        vars(forged).update(distances=other.distances)
    return forged


@pytest.mark.parametrize("search", BASIC)
@pytest.mark.parametrize(
    ("board", "other"),
    [
        (Maze.from_text("S.3.\n.#..\n2..E"), Maze.from_text("S9..\n.#E5\n....")),
        (load("lettered"), load("lettered").with_ends(goal="E").with_order("alphabetical")),
    ],
    ids=["maze", "graph"],
)
def test_not_a_byte_of_a_pupils_page_depends_on_the_answers(board, other, search):
    problem = problem_on(board, search, "fr")
    forged = with_another_run(problem, problem_on(other, search, "fr"))
    questions = ["table", "order", "path"]
    questions += ["frontier"] if search != "greedy" else []  # it is over too soon on these boards
    questions += ["distances"] if search in ("bfs", "dijkstra") else []
    true, false = (document([one], questions) for one in (problem, forged))
    first_key = '<section class="page key">'
    assert true.partition(first_key)[0] == false.partition(first_key)[0]
    assert true.partition(first_key)[2] != false.partition(first_key)[2]


def test_only_the_drawing_tells_the_dictionary_and_the_matrix():
    def without_drawing(adjacency):
        problem = problem_on(Graph.from_dict(adjacency), None, "en")
        (page,) = pages(document([problem], ["dictionary", "matrix"]), "pupil")
        page.remove(page.find("figure"))
        return markup(page)

    sparse = {"A": ["B"], "B": [], "C": []}
    dense = {"A": ["C", "B"], "B": ["C", "A"], "C": ["A"]}
    assert without_drawing(sparse) == without_drawing(dense)


def test_an_order_that_the_drawing_cannot_show_is_listed_but_never_beside_the_dictionary():
    graph = Graph.from_dict({"A": ["C", "B"], "B": ["A"], "C": ["A"]})
    (page,) = pages(document([problem_on(graph, "bfs", "en")]), "pupil")
    assert "in the order given in brackets: A (C, B)." in text(page)
    with pytest.raises(DedaleError, match="would give away its dictionary"):
        document([problem_on(graph, "bfs", "en")], ["order", "dictionary"])
    sorted_graph = graph.with_order("alphabetical")
    html = document([problem_on(sorted_graph, "bfs", "en")], ["order", "dictionary"])
    assert "in alphabetical order" in text(pages(html, "pupil")[0].find(".//ul"))


@pytest.mark.parametrize("question", ["order", "dictionary"])
def test_alphabetical_order_settles_r2_against_r10_where_they_occur(question):
    def sheet(last):
        graph = Graph.from_dict({"R1": ["R2", last], "R2": ["R1"], last: ["R1"]})
        (page,) = pages(document([problem_on(graph, "bfs", "en")], [question]), "pupil")
        return text(page)

    assert "alphabetical order. Numbers go by their value: R2 comes before R10." in sheet("R10")
    assert "by their value" not in sheet("R3")


def test_the_keys_come_last_and_alone_show_the_seed():
    html = document(generated_problems(Recipe(), 3, 98765, "fr"), seed=98765)
    headers = [text(page.find("header")) for page in pages(html, "page")]
    assert headers[:3] == [f"Parcours en largeurSujet {number}Nom :" for number in (1, 2, 3)]
    assert set(headers[3:]) == {"Corrigé : Parcours en largeurgraine 98765"}
    assert "98765" not in html.partition('class="page key"')[0]


def test_names_stay_text():
    name = '<b x="1">&amp;'
    graph = Graph.from_dict({name: ["z"], "z": [name]}).with_ends(name, "z")
    html = document([problem_on(graph, "dijkstra", "en")], ["table", "order", "dictionary"])
    assert name not in html
    assert all(name in text(page) for page in pages(html, "page"))


@pytest.mark.parametrize(
    ("name", "search", "questions", "words"),
    [
        ("tree", "bfs", None, "too big for paper"),
        ("welcome", "bfs", ["order"], "at most 60 free cells"),
        ("corridor", "dijkstra", ["table"], "at most 14 free cells"),
        ("corridor", "dfs", ["distances"], "needs breadth-first search or Dijkstra’s"),
        ("corridor", "bfs", ["matrix"], "needs a graph"),
        ("friends", "bfs", ["path"], "needs a goal"),
        ("friends", "bfs", ["queue"], "The questions are table, order"),
        ("friends", "bfs", [], "no question to ask"),
    ],
)
def test_what_cannot_be_asked_is_refused(name, search, questions, words):
    with pytest.raises(DedaleError, match=words):
        document([problem_on(load(name), search, "en")], questions)


def test_the_step_that_is_asked_for_is_not_moved_to_suit_a_short_search():
    problem = problem_on(Maze.from_text("SE..\n....\n...."), "bfs", "en")
    with pytest.raises(DedaleError, match="needs a longer search"):
        document([problem], ["frontier"])


def test_a_graph_whose_weights_would_be_hidden_is_refused():
    names = "ABCDEFGHI"
    graph = Graph.from_dict({one: {near: 1234 for near in names if near != one} for one in names})
    with pytest.raises(DedaleError, match="would hide others"):
        document([problem_on(graph, "bfs", "en")])
