"""Each kind of graph file gives the graph that its author meant, and says how it was read."""

from decimal import Decimal
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from dedale import DedaleError, Graph
from dedale.formats.hints import Hints
from dedale.formats.reading import read
from dedale.language import LANGUAGES

EDGES = [("A", "B", Decimal("1.5")), ("A", "C", 4), ("B", "C", 2), ("C", "D", 7)]
KITE = Graph.from_arcs("ABCD", EDGES, directed=False)
MATRIX = ";A;B;C;D\nA;0;1,5;4;0\nB;1,5;0;2;0\nC;4;2;0;7\nD;0;0;7;0"
KITES = {
    "json": '{"A": {"B": 1.5, "C": 4}, "B": {"C": 2}, "C": {"D": 7}}',
    "pairs": "G = {'A': [('B', 1.5), ('C', 4)], 'B': [('C', 2)], 'C': [('D', 7)], 'D': []}",
    "records": '{"nodes": [{"id": "A"}], "links": [{"source": "A", "target": "B", "w": 1.5}, {"source": "A", "target": "C", "w": 4}, {"source": "B", "target": "C", "w": 2}, {"source": "C", "target": "D", "w": 7}]}',
    "triples": "aretes = [('A', 'B', 1.5), ('A', 'C', 4), ('B', 'C', 2), ('C', 'D', 7)]",
    "by index": "noms = ['A', 'B', 'C', 'D']\nL = [[(1, 1.5), (2, 4)], [(2, 2)], [(3, 7)], []]",
    "named list": "from math import inf\nvilles = ['A', 'B', 'C', 'D']\nM = [[0, 1.5, 4, inf], [1.5, 0, 2, inf], [4, 2, 0, 7], [inf, float('inf'), 7, 0]]",
    "spaces": "A B 1.5\nA C 4\nB C 2\nC D 7",
    "decimal comma": "Mon graphe\nA B 1,5\nA C 4\nB C 2\nC D 7\nEND OF INPUT",
    "counts": "4 4\nA B 1.5\nA C 4\nB C 2\nC D 7",
    "header": 'Routes,,,\nid,poids,de,vers\n1,"1,5",A,B\n2,4,A,C\n3,2,B,C\n4,7,C,D',
    "closed lines": "A B 1.5 ;\nA C 4 ;\nB C 2 ;\nC D 7 ;",
    "dashes": "A -- B : 1.5\nA -- C : 4\nB -- C : 2\nC -- D : 7",
    "matrix": MATRIX,
    "titled matrix": "Distances;;;;\n;;;;\n" + MATRIX,
    "blanks": ",A,B,C,D\nA,,1.5,4,\nB,1.5,,2,\nC,4,2,,7\nD,,,7,",
    "rows shuffled": "  A B C D\nD -1 -1 7 0\nA 0 1.5 4 -1\nB 1.5 0 2 -1\nC 4 2 0 7",
    "names above": "A\tB\tC\tD\n999\t1.5\t4\t999\n1.5\t999\t2\t999\n4\t2\t999\t7\n999\t999\t7\t999",
    "names beside": "A ∞ 1.5 4 ∞\nB 1.5 ∞ 2 ∞\nC 4 2 ∞ 7\nD ∞ ∞ 7 ∞",
    "markdown": "| | A | B | C | D |\n|---|---|---|---|---|\n| A | | 1.5 | 4 | |\n| B | | | 2 | |\n| C | | | | 7 |\n| D | | | | |",
    "lines": "Voisins :\nA : B (1,5), C (4)\nB : C (2)\nC : D (7)\nD :",
    "plain lines": "A: B 1.5, C 4\nB: C 2\nC: D 7",
    "dot": 'graph { A:n -- B [label="1.5"]; A -- C [label="4 km"]; { edge [label=2]; B -- C } C -- D [label=7]; edge [style=invis]; A -- D }',
}


def reading(text, **hints):
    return read(text if isinstance(text, bytes) else text.encode(), Hints(**hints))


def graph(text, **hints):
    return reading(text, **{"format": "graph", **hints}).content


@pytest.mark.parametrize("kind", KITES)
def test_every_kind_gives_the_same_graph(kind):
    assert reading(KITES[kind], directed=False).content.to_dict() == KITE.to_dict()


def test_a_workbook_holds_the_same_tables():
    book, file = Workbook(), BytesIO()
    for row in [["Routes"], [], [None, "de", "vers", "km"], *([None, *edge] for edge in EDGES)]:
        book.active.append(row)
    book.save(file)
    assert reading(file.getvalue(), directed=False).content.to_dict() == KITE.to_dict()


def test_an_undirected_list_gives_neighbours_in_the_order_of_its_lines():
    assert graph("A B\nB C\nD B", directed=False).to_dict()["B"] == ["A", "C", "D"]


def test_decimals_keep_every_digit():
    digits = "0.12345678901234567890123"
    for text in ("g = {'é': {'B': %s}}", '{"A": {"B": %s}}', "A B %s"):
        assert graph(text % digits, directed=True).weights[0] == (Decimal(digits),)


def test_a_program_gives_its_ends_and_estimates_and_is_not_run(tmp_path):
    program = f"""open({str(tmp_path / "ran")!r}, "w")
heuristique = {{"A": 2, "B": 0}}
graphe = {{"A": ["B"], "B": []}}
def parcours(g):
    debut = 0
depart = "A"
arrivée = "B"
oriente = True
"""
    found = reading(program).content
    assert (found.start, found.goal, found.estimates, found.directed) == ("A", "B", (2, 0), True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ('{"A": []}', {"A": []}),
        ('graph = {"A": {}, "B": {}}', {"A": [], "B": []}),
        ('{"start": ["g"], "g": ["goal"]}', {"start": ["g"], "g": ["goal"], "goal": []}),
        ("[[1, 2], [2], []]", {"0": ["1", "2"], "1": ["2"], "2": []}),
        ("voisins = [[1, 2], [0, 2], [0, 1]]", {"0": ["1", "2"], "1": ["0", "2"], "2": ["0", "1"]}),
        ("4\n3\n0 1\n1 2\n3 3", {"0": ["1"], "1": ["2"], "2": [], "3": ["3"]}),
        ("4\n2\n0 1\n1 2", {"0": ["1"], "1": ["2"], "2": [], "3": []}),
        ("u v\nv w", {"u": ["v"], "v": ["w"], "w": []}),
        ("P1 P2\nP2 P3", {"P1": ["P2"], "P2": ["P3"], "P3": []}),
        ("Dax: Le Mans\nLe Mans: Dax", {"Dax": ["Le Mans"], "Le Mans": ["Dax"]}),
        ("0 1 4\n1 2 3\n2 0 5", {"0": {"1": 4}, "1": {"2": 3}, "2": {"0": 5}}),
        ("0 1 0\n0 0 1\n1 0 0", {"0": ["1"], "1": ["2"], "2": ["0"]}),
        ("0 0 ∞\n∞ 0 5\n∞ ∞ 0", {"0": {"1": 0}, "1": {"2": 5}, "2": {}}),
        ("digraph { a -> {b c}; c -> d [dir=both] }", {"a": ["b", "c"], "b": [], "c": ["d"], "d": ["c"]}),
    ],
)  # fmt: skip
def test_small_files_are_read_as_meant(text, wanted):
    assert graph(text, directed=True).to_dict() == wanted


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (MATRIX, "Read: adjacency matrix, 4 vertices, 4 edges, undirected (no edge is written one way only), weighted, 0 taken for no edge, no start given (the first vertex, “A”, is the start), no goal."),
        ("undirected\nA B 3\nB A 2\nB C 1", "line 1 left out, 1 repeated edge merged (the lightest kept)"),
        ("directed\nA;B;1,200", "“1,200” taken for a decimal"),
        (KITES["dot"], "1 invisible edge left out"),
        ('{"A": [], "B": ["A"], "A": ["B"]}', "“A” written twice"),
        ("0 1 0\n0 0 1\n1 0 0", "directed (“0” leads to “1”, with no edge back)"),
    ],
)  # fmt: skip
def test_the_notice_says_what_was_inferred(text, said):
    assert said in reading(text, format="graph").notice.text("en")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('estimates = {"A": 3, "B": 0}', "no graph was found"),
        ('{"A": [0, 3], "B": [2, 1]}', "no graph was found"),
        ("1: (6, 4)\n6: (8, 4)\n8: (1, 1)\nE: (R, 8)", "no graph was found"),
        ("x,y\n37,20\n72,14", "no graph was found"),
        ("A;B;1.5\nB;C;1,200", "“1,200” a decimal, or thousands"),
        ('"A\nA",B,1\nB,C,2\nC,D,2', "line 1: a quotation mark"),
        ("A B 3\nB C\nC D 1\nD E 1", "line 2: this is not an edge"),
        ("A B 3\nB C 2\nC D trois", "line 3: this is not an edge"),
        (MATRIX.replace("D;0;0;7", "E;0;0;7"), "line 5: a matrix has"),
        ('g = {"A": ["B"]}\ng["A"].append("C")', "line 2: the graph is computed or changed"),
        ('g = {"A": ["B"],\n"B": ["A"}', "line 2: this is neither valid"),
        ('a = {"A": ["A"]}\nb = {"B": ["B"]}', "“a” on line 1 and “b” on line 2"),
        ("[[1, 2], [0, 2], [0, 1]]", "--format edges or --format neighbours"),
        ("graph { a -- }", "DOT cannot be read"),
        ("graph " + "{" * 30 + "}" * 30, "levels of braces"),
        (KITE.to_text().replace("version 1", "version 12"), "version 12"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(DedaleError, match=message):
        graph(text, directed=True)


AWKWARD = ["g", "edges", "weight", "start", "0", "1", "inf", "é", " a", '"', "\\", "#", "<b>", "a\xa0b", "x = [", "type octile"]  # fmt: skip
NAMES = st.sampled_from(AWKWARD) | st.text(st.characters(categories=["Lu", "P", "Sm"]), min_size=1, max_size=5)  # fmt: skip
WEIGHTS = st.integers(-9, 10**14) | st.decimals(0, 9, places=25)


@st.composite
def graphs(draw):
    names = Graph.from_arcs(draw(st.lists(NAMES, min_size=1, max_size=6)), [], False).vertices
    vertex, weight = st.sampled_from(names), WEIGHTS if draw(st.booleans()) else st.none()
    arcs = draw(st.lists(st.tuples(vertex, vertex, weight), unique_by=lambda a: frozenset(a[:2])))
    made = Graph.from_arcs(names, arcs, draw(st.booleans()))
    made = made.with_estimates(draw(st.dictionaries(vertex, WEIGHTS.map(abs))))
    place = st.integers(-9999, 9999).map(lambda hundredths: hundredths / 100)
    made = made.with_positions(draw(st.dictionaries(vertex, st.tuples(place, place))))
    return made.with_ends(draw(st.none() | vertex), draw(st.none() | vertex))


@settings(max_examples=200, deadline=None)
@given(graphs())
def test_the_saved_form_reads_back_equal_even_with_a_comment_added(saved):
    assert reading(saved.to_text()).content == saved
    assert reading(saved.to_text() + "# mine\n").content == saved


@settings(max_examples=600, deadline=None)
@given(st.sampled_from(list(KITES.values())), st.data(), st.sampled_from([None, "graph", "matrix"]))
def test_a_damaged_file_gives_a_graph_or_our_own_error(text, data, kind):
    for _ in range(data.draw(st.integers(1, 3))):
        at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 12))
        text = (
            text[:at] + data.draw(st.text("AB01 ,;:\n-[]{}()'\"=", max_size=3)) + text[at + cut :]
        )
    try:
        said = reading(text, format=kind, directed=data.draw(st.none() | st.booleans())).notice
    except DedaleError as error:
        said = error.sentence
    assert all(said.text(language) for language in LANGUAGES)
