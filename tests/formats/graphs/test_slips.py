"""A graph as people type it is read as they meant it, or refused with advice that works."""

import random

import pytest

from dedale import DedaleError, Graph, load
from dedale.formats.hints import Hints
from dedale.formats.reading import read
from tests import running

PAIR = "G = {'A': ['B'], 'B': ['A'], 'C': []}\n"
EDGES = "aretes = [('A', 'B'), ('B', 'A')]\nG = nx.Graph()\n"
PATH = {"A": ["B"], "B": ["A", "C"], "C": ["B"]}
STAR = {"A": ["B", "C", "D"], "B": [], "C": [], "D": []}


def reading(text, **hints):
    return read(text.encode(), Hints(**{"directed": True, **hints}))


def graph(text, **hints):
    return reading(text, **hints).content.to_dict()


def arcs(text):
    return {(one, other) for one, near in graph(text, format="edges").items() for other in near}


@pytest.mark.parametrize("names", ["012345", "123456", ["A", "B", "Dax", "Pau", "1", "2"]])
@pytest.mark.parametrize("weighted", [False, True])
def test_no_edge_is_lost_in_silence_and_the_advice_keeps_them_all(names, weighted):
    chance, asked = random.Random(1), 0
    pairs = [(one, other) for one in names for other in names if one != other]
    for _ in range(400):
        edges = chance.sample(pairs, chance.randint(2, 7))
        rows = [(*edge, str(chance.randint(1, 9))) if weighted else edge for edge in edges]
        text = "\n".join(map(" ".join, rows))
        try:
            found = arcs(text)
        except DedaleError as error:
            assert "write the word edges" in error.sentence.text("en")
            asked += 1
            found = arcs("edges\n" + text)
        assert found == set(edges), text
    assert 0 < asked < 200


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("arêtes\n4 3 7\n1 2 5\n2 3 1\n1 4 9", {"4": {"3": 7}, "3": {}, "1": {"2": 5, "4": 9}, "2": {"3": 1}}),
        ("4\n5\n3 1 25\n1 0 12\n2 0 5\n0 1 1\n2 1 7", {"3": {"1": 25}, "1": {"0": 12}, "0": {"1": 1}, "2": {"0": 5, "1": 7}}),
        ("0 -> 1 (3)\n0 -> 2 (9)", {"0": {"1": 3, "2": 9}, "1": {}, "2": {}}),
        ("0: 1 2\n1: 0 2\n2: 0 1", {"0": ["1", "2"], "1": ["0", "2"], "2": ["0", "1"]}),
        (";2;1;3\n1;4;0;0\n2;0;0;5\n3;0;9;0", {"2": {"3": 5}, "1": {"2": 4}, "3": {"1": 9}}),
        ("A - B 3\nB - C 4", {"A": {"B": 3}, "B": {"C": 4}, "C": {}}),
        ("digraph {\nA->B\nA->C\nA->D\n}", STAR),
        ("graph {\nA--B\nA--C\nA--D\n}", STAR),
        ("A : B, C, D.\nB : /\nC : aucun.\nD : Ø", STAR),
        ("Sommet : Voisins\nA : B, C, D", STAR),
        ("Sommet;Voisins\nA;B\nB;A,C\nC;B", PATH),
        ("Sommet,Voisins\nA,B\nB,A,C\nC,B", PATH),
        ("| Sommet | Successeurs |\n|---|---|\n| A | B, C, D |\n| B | |", STAR),
        ("{'A': {'A': 0, 'B': 1, 'C': 0}, 'B': {'C': 1, 'A': 1, 'B': 0}, 'C': {'A': 0, 'B': 1, 'C': 0}}", PATH),
        ("voisins = [[2, 3], [1, 4], [1, 4], [2, 3]]", {"1": ["2", "3"], "2": ["1", "4"], "3": ["1", "4"], "4": ["2", "3"]}),
        ("noms = ['A', 'B', 'C']\nG = [[2], [1, 3], [2]]", PATH),
        (";C;A;B\nA;0;0;1\nB;1;1;0\nC;0;0;1", {"A": ["B"], "B": ["C", "A"], "C": ["B"]}),
    ],
)  # fmt: skip
def test_it_is_read_as_meant(text, wanted):
    assert graph(text) == wanted


def test_two_way_arrows_make_an_undirected_graph():
    assert graph("A <-> B\nB <-> C", directed=None) == PATH


@pytest.mark.parametrize(("name", "value"), [("INFINI", 50000), ("inf", 1000), ("INF", 99)])
def test_a_constant_named_infinity_is_no_edge(name, value):
    text = f"{name} = {value}\nM = [[0, 40, {name}], [40, 0, 50], [{name}, 50, 0]]"
    assert graph(text) == {"0": {"1": 40}, "1": {"0": 40, "2": 50}, "2": {"1": 50}}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (PAIR + "ajoute_arete(G, 'B', 'C')\nG['C'].append('A')", 2),
        (PAIR + "def joins(g, a, b):\n    g[a].append(b)\njoins(G, 'B', 'C')", 4),
        (PAIR + "def joins(a, b):\n    G[a] += [b]\njoins('B', 'C')\njoins('C', 'B')", 4),
        (PAIR + "for s in G:\n    ajouter_arc(G, s, 'C')", 3),
        (PAIR + "H = G\nH.setdefault('C', []).append('A')", 3),
        (EDGES + "G.add_edges_from(aretes)\nG.add_edge('A', 'C')\nG.add_edge('A', 'D')", 4),
        (EDGES + "G.add_edges_from(aretes + [('A', 'C')])", 3),
        (EDGES + "G.relier('A', 'C')", 3),
        (EDGES + "def fin():\n    G.remove_edge('A', 'B')\nfin()", 4),
    ],
)
def test_a_graph_changed_by_a_call_is_refused_at_the_first(text, line):
    with pytest.raises(DedaleError, match=f"line {line}: the graph is computed or changed"):
        graph(text)


@pytest.mark.parametrize(
    "text",
    [
        PAIR + "print(G)\nparcours(G, 'A')",
        PAIR + "def dfs(g, s, vus):\n    vus.append(s)\n    dfs(g, g[s][0], vus)\ndfs(G, 'A', [])",
        PAIR + "def ajoute_arete(g, a, b):\n    g[a].append(b)",
        PAIR + "for s in G:\n    for v in G[s]:\n        dessin.add_edge(s, v)",
        EDGES + "G.add_edges_from(aretes)\nnx.draw(G)",
    ],
)
def test_a_graph_that_is_only_used_opens(text):
    assert graph(text)["B"] == ["A"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4 3 7\n1 2 5\n2 3 1\n1 4 9", "line 1: is “4 3 7” an edge, or the counts"),
        ("1 2\n1 3 5\n3 4 1\n4 2 2", "line 1: this is not an edge"),
        ("Sommets : A, B, C\nArêtes : AB, BC", "line 1: write a vertex"),
        ("Personne;Ami\nLéa;Tom\nTom;Zoé", "line 1: is “Personne Ami” an edge, or a title"),
        ("0 -> 1 3\n1 -> 2 4\n0 -> 2 9", "line 1: is 3 a neighbour or a weight"),
        ("A : B, C et D", "line 1: does “and” join two neighbours"),
        ("A-B 3\nB-C 4\nA-C 9", "as in A - B"),
        ("AB 3\nBC 4\nAC 9", "is 3 a vertex or a weight"),
        ("A -> B\nB -> C\nC <-> D", "line 3: write a vertex"),
        ("Sommet;Voisins", "no vertex"),
        ("A;B,C\nB;A\nC;A", "“B,C” is written as one vertex"),
        ("Sommet;Prédécesseurs\nA;B\nB;C", "Write the successors"),
        ("predecesseurs = {'A': [], 'B': ['A']}", "Write the successors"),
        (PAIR + "poids = {('A', 'B'): 3}", "line 2: “poids” keeps the weights apart"),
        ("G = [[2, 3], [1, 4], [1, 4], [2, 3]]", "--format edges or --format neighbours"),
        ("{'A': {'B': 1, 'C': 0}, 'B': {'A': 1, 'C': 1}, 'C': {'A': 0, 'B': 1}}", "0 from “A” to “C”"),
        ("G = {'A': ['b'], 'B': ['A']}", "“b” differs from the vertex “B”"),
        ("G = {'Dax': ['Lyon '], 'Lyon': ['Dax']}", "“Lyon ” differs from the vertex “Lyon”"),
        ("G = {'A': [(3, 'B')], 'B': []}", "neighbours of “A”, .* Write a list"),
        ("G = {'A': [{'B': 3}], 'B': []}", "neighbours of “A”, .* Write a list"),
        ("G = {'A': ('B'), 'B': ['A']}", "neighbours of “A”, .* Write a list"),
        (PAIR + "debut = 0", "line 2: “debut” is taken for the start"),
        (";A;B;C;Total\nA;0;1;2;3\nB;1;0;4;5\nC;2;4;0;6", "the column “Total”"),
        (";A;B;C\nA;0;1;2;3\nB;1;0;4;5\nC;2;4;0;6", "line 2: this row has 4 values"),
    ],
)  # fmt: skip
def test_a_doubt_is_named(text, message):
    with pytest.raises(DedaleError, match=message):
        graph(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("G = {\u2018A\u2019: [\u2018B\u2019]}", "line 1: .* curly quotes"),
        ("G = {'A': 'BC'}", "neighbours of “A”, 'BC'"),
        ("A-B\nB-C\nA-C", "an edge of a graph"),
        ("G = {'A': ['B' 'C'], 'B': ['A'], 'C': ['A']}", "directed.*“BC” with no key"),
    ],
)
def test_with_no_option_the_message_speaks_of_the_graph(text, message):
    with pytest.raises(DedaleError, match=message):
        graph(text, directed=None)


def test_the_notice_names_a_neighbour_with_no_key():
    assert "“BC” with no key" in reading("G = {'A': ['B' 'C'], 'B': ['A']}").notice.text("en")


def test_the_notice_names_two_spellings_in_an_edge_list():
    text = "vertices: Dax, DAX\nDax Pau 3\nPau DAX 4"
    assert "“Dax” and “DAX”" in reading(text).notice.text("en")


def test_the_advice_on_estimates_works():
    command = ["solve", "-", "-a", "astar", "--goal", "B", "--directed"]
    assert (
        "graph = …, and below it estimates = …"
        in running.in_process(*command, input="A B 3").stderr
    )
    followed = "graph = {'A': {'B': 3}}\nestimates = {'A': 2, 'B': 0}"
    assert "with estimates" in running.in_process(*command, input=followed).stderr


@pytest.mark.parametrize("option", [["--wall", "x"], ["--diagonal"]])
def test_an_option_for_mazes_is_refused_by_its_name(option):
    assert f"{option[0]} applies to a maze" in running.in_process("solve", "towns", *option).stderr


def test_walls_are_refused_for_a_graph(tmp_path):
    (tmp_path / "file").write_text(PAIR)
    with pytest.raises(DedaleError, match="leave out --wall"):
        load(tmp_path / "file", wall="x")
    with pytest.raises(DedaleError, match="wall applies to a maze"):
        load(tmp_path / "file", wall="x", format="graph")


def test_a_tiny_coordinate_is_rounded():
    assert Graph.from_dict({"A": []}).with_positions({"A": (1e-288, 2)}).positions == ((0, 2),)
