"""Every line of a typed graph is explained by one notation, or else named by its number."""

import random
from decimal import Decimal
from io import BytesIO

import pytest
from openpyxl import Workbook

from dedale import DedaleError
from dedale.formats.hints import Hints
from dedale.formats.reading import read

EN_DASH, EM_DASH = "\N{EN DASH}", "\N{EM DASH}"
ROADS = {"Dax": {"Pau": 3}, "Pau": {"Agen": 4}, "Agen": {}}
NAMES = ["Le Mans", "Saint-Malo", "L'Isle", "Aix en Provence", "R2", "R10", "Évry", "Gare (Nord)"]
NOTATIONS = [
    "{} - {} ({})", "{} -- {} : {}", f"{{}} {EN_DASH} {{}} : {{}} km", f"{{}}{EM_DASH}{{}} {{}}",
    "({}, {}, {})", "({}, {}, {}),", "{{{}, {}}} : {}", "{}, {} : {}", "{};{};{} min", "{},{},{}",
    "{}\t{}\t{}", "| {} | {} | {} |", "{} -> {} ({} km)", "{} → {} : {}", "- {} - {} = {}",
    "{} : {} ({})", '"{}" "{}" {}', "{}    {}    {}", "{} - {} (poids {})",
]  # fmt: skip


def reading(text, **hints):
    data = text if isinstance(text, bytes) else text.encode()
    return read(data, Hints(**{"directed": True, **hints}))


def graph(text, **hints):
    return reading(text, **hints).content.to_dict()


def notice(text):
    return reading(text).notice.text("en")


def refusal(text, **hints):
    with pytest.raises(DedaleError) as caught:
        reading(text, **hints)
    return caught.value.sentence.text("en")


def random_edges(chance):
    """They make a ring, so that every name comes again."""
    names = chance.sample(NAMES, chance.randint(4, 8))
    ring = zip(names, [*names[1:], names[0]], strict=True)
    return [(one, other, chance.choice([1, 7, 100, 999, Decimal("2.5")])) for one, other in ring]


@pytest.mark.parametrize("notation", NOTATIONS)
def test_every_notation_gives_back_the_names_and_the_weights(notation):
    chance = random.Random(1)
    for _ in range(20):
        edges = random_edges(chance)
        lines = ["Nos routes", *(notation.format(*edge) for edge in edges)]
        assert graph("\n".join(lines)) == {one: {other: weight} for one, other, weight in edges}


@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize("slip", ["trois", "3 4 5", "1h30"])
def test_a_slip_on_any_line_is_refused_by_its_number(notation, slip):
    edges = random_edges(random.Random(2))
    for place, (one, other, _) in enumerate(edges):
        lines = [notation.format(*edge) for edge in edges]
        lines[place] = notation.format(one, other, slip)
        assert refusal("\n".join(lines)).startswith(f"line {place + 1}: "), lines


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Dax Pau (3)\nPau Agen (4)", ROADS),
        ("Dax Pau : 3\nPau Agen : 4", ROADS),
        ("Dax Pau 3km\nPau Agen 4 Km", ROADS),
        ("a) **Dax** - Pau : 3\nb) `Pau` - $Agen$ : 4", ROADS),
        ("Sommet;Voisins\nP;Q, R, S\nQ;\nR;\nS;", {"P": ["Q", "R", "S"], "Q": [], "R": [], "S": []}),
        ("(1,1) - (1,2)\n(1,2) - (2,2)", {"(1,1)": ["(1,2)"], "(1,2)": ["(2,2)"], "(2,2)": []}),
        ("Dax - Pau : 3 heure\nPau - Agen : 4 heures", ROADS),
        ("Dax,Pau 3\nPau,Agen 4", ROADS),
        ("Dax Pau {'weight': 3}\nPau Agen {'weight': 4}", ROADS),
        ("1. Dax -> Pau 3\n2. Pau -> Agen 4", ROADS),
        ("De - Vers : distance\nDax - Pau : 3\nPau - Agen : 4", ROADS),
        ("Exercice 2\n==========\nNom : Roux\nDax - Pau : 3\nPau - Agen : 4\nSource : IGN", ROADS),
        ("| De | Vers | Durée |\n|:-|:-:|-:|\n| **Dax** | Pau | 3 h |\n| Pau | Agen | 4 h |", ROADS),
        ("| | Dax | Pau | Agen |\n| - | - | - | - |\n| Dax | - | 3 km | - |\n| Pau | - | - | 4 km |\n| Agen | - | - | - |", ROADS),
        ("Dax - Pau : 1 200 km\nPau - Agen : 4,5 km", {"Dax": {"Pau": 1200}, "Pau": {"Agen": 4.5}, "Agen": {}}),
        ("Dax: Pau 1,5; Agen 4", {"Dax": {"Pau": 1.5, "Agen": 4}, "Pau": {}, "Agen": {}}),
        ("Dax -> Le Mans\nDax -> Pau", {"Dax": ["Le Mans", "Pau"], "Le Mans": [], "Pau": []}),
        ("Salle 1 - Salle 2\nSalle 2 - Salle 3", {"Salle 1": ["Salle 2"], "Salle 2": ["Salle 3"], "Salle 3": []}),
        ("Salle 1 - Salle 2 5\nSalle 2 - Cour 6", {"Salle 1": {"Salle 2": 5}, "Salle 2": {"Cour": 6}, "Cour": {}}),
        ("Léa;Groupe 1\nLéa;Groupe 2", {"Léa": ["Groupe 1", "Groupe 2"], "Groupe 1": [], "Groupe 2": []}),
        ('Cour - "Salle 1"\nCour - "A : B"', {"Cour": ["Salle 1", "A : B"], "Salle 1": [], "A : B": []}),
        ("de;vers\nNord - Est;Quai (2)", {"Nord - Est": ["Quai (2)"], "Quai (2)": []}),
        ("1 - 2 5\n2 - 3 1\n3 - 4 1\n4 - 1 2", {"1": {"2": 5}, "2": {"3": 1}, "3": {"4": 1}, "4": {"1": 2}}),
        ("Exercice 2\n4\t5\n5\t6", {"4": ["5"], "5": ["6"], "6": []}),
        ("start: a\na: goal\ngoal:", {"start": ["a"], "a": ["goal"], "goal": []}),
        ("Dax: Lot et Tarn (3)\nLot et Tarn:", {"Dax": {"Lot et Tarn": 3}, "Lot et Tarn": {}}),
        ("Sommets : A, B, C\nArêtes :\nA - B", {"A": ["B"], "B": [], "C": []}),
        ("P : Q R\nQ : S", {"P": ["Q", "R"], "Q": ["S"], "R": [], "S": []}),
        ('Dax -> "Trinité et Tobago"', {"Dax": ["Trinité et Tobago"], "Trinité et Tobago": []}),
        ("http://a.test,http://b.test\nhttp://b.test,http://a.test", {"http://a.test": ["http://b.test"], "http://b.test": ["http://a.test"]}),
    ],
)  # fmt: skip
def test_it_is_read_as_typed(text, wanted):
    assert graph(text) == wanted


def test_a_sheet_with_no_header_is_read_as_lines():
    book, file = Workbook(), BytesIO()
    for row in [["Routes"], ["Dax", "Pau", "3 km"], ["Pau", "Agen", 4]]:
        book.active.append(row)
    book.save(file)
    assert graph(file.getvalue()) == ROADS


def test_a_sheet_s_faults_are_told_by_the_numbers_of_its_rows():
    book, file = Workbook(), BytesIO()
    for row in [[], [], ["#", "de", "vers", "km"], [1, "Dax; gare", "Pau", 3], [], [2, "Pau", "Agen", "loin"]]:  # fmt: skip
        book.active.append(row)
    book.save(file)
    assert refusal(file.getvalue()).startswith("line 6: this is not an edge")


def test_lines_may_give_the_direction_and_the_start():
    found = reading("non orienté\nP Q\nQ R\nDépart : Q", directed=None).content
    assert (found.vertices, found.directed, found.start) == (("P", "Q", "R"), False, "Q")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("P -> Q\nQ - R\nR - S", "line 1: this is not an edge"),
        ("Q - R\nR - S\nU -> V", "line 3: this is not an edge"),
        ("Dax Pau 3\nPau Agen 4\nNice Lyon", "line 3: this is not an edge"),
        ("Le Mans Tours 80\nTours Blois 60\nBlois Orléans 60", "line 1: this is not an edge"),
        ("Dax;Pau;3\nPau;Agen;4\nAgen Nice 5", "line 3: this is not an edge"),
        ("P: Q (3), R\nQ: R (1)", "line 1: write a vertex"),
        ("Élève : ……\nGroupe : NSI2\n\nP : Q, R\nQ : P\nR : P", "line 2: is “Groupe : NSI2” an edge, or a title"),
        ("Dax : Pau\nPau : Dax\nAuteur : Roux", "line 3: is “Auteur : Roux” an edge, or a title"),
        ("Graphe 1\n1 2\n2 3\n3 1", "line 1: is “Graphe 1” an edge, or a title"),
        ("P Q R S\nP : Q R\nQ : S", "line 1: write a vertex"),
        ("Mes villes :\nDax : Pau\nPau : Dax", "line 1: is “Mes villes :” an edge, or a title"),
        ("3 2\nP Q\nQ R", "line 1: is “3 2” an edge, or the counts"),
        ("1 2\n2 3\n-1 -1", "line 3: is “-1 -1” an edge, or a title"),
        ("1 2 5\n2 3 4\n3 4 1\n0 0 0", "line 4: is “0 0 0” an edge, or a title"),
        ("Dax -> Pau\nPau -> Antigua and Barbuda", "line 2: does “and” join two neighbours"),
        ("P : Q R\nQ : R et S\nR : P Q", "line 2: does “and” join two neighbours"),
        ("Amis de P : Q, R\nAmis de Q : P\nAmis de R : P", "line 1: write a vertex"),
        ("De Dax à Pau : 3 km\nDe Pau à Agen : 4 km", "line 1: is 3 km a vertex or a weight"),
        ("5: 6 (3) 7 (1)\n6: 7 (2)", "line 1: write a vertex"),
        ("1 2 9\n2 3\n3 4 8", "line 2: this is not an edge"),
        ("P Q 3 km\nQ R 500 m", "line 2: “500 m” is not in the same unit as “3 km”"),
    ],
)  # fmt: skip
def test_a_line_that_could_be_an_edge_is_never_left_out(text, message):
    assert message in refusal(text)


def test_both_answers_on_a_title_work():
    text = "Groupe : NSI2\nP : Q\nQ : P"
    assert "begin it with #" in refusal(text)
    assert list(graph("#" + text)) == ["P", "Q"]
    assert graph("edges\n" + text)["Groupe"] == ["NSI2"]


@pytest.mark.parametrize(
    "text",
    ['de,vers,km\nP,Q,9\nQ,R,"2,450"', 'Routes\nP,Q,9\nQ,R,"2,450"', ',P,Q,R\nP,0,9,0\nQ,0,0,"2,450"\nR,0,0,0'],
)  # fmt: skip
def test_a_comma_before_three_digits_among_commas_is_asked_about(text):
    assert "line 3: is “2,450” a decimal, or thousands? Write 2450 or 2.450" in refusal(text)
    assert graph(text.replace("2,450", "2450"))["Q"] == {"R": 2450}
    assert graph(text.replace("2,450", "2.450"))["Q"] == {"R": 2.45}
    assert graph(text.replace("9", '"1,5"'))["Q"] == {"R": 2.45}


@pytest.mark.parametrize("notation", ["{};{};3", "{} -> {}", "{} - {}"])
@pytest.mark.parametrize(
    "twin", ["nîmes", "Nimes", "Nîmes.", "\N{FULLWIDTH LATIN CAPITAL LETTER N}îmes"]
)
def test_two_spellings_are_asked_about_and_the_advice_works(notation, twin):
    text = "\n".join(notation.format(*edge) for edge in [("Alès", "Nîmes"), (twin, "Arles")])
    said = refusal(text)
    assert said.startswith(f"line 2: are “Nîmes” and “{twin}” one vertex?")
    advised = said.partition("at the top: ")[2]
    assert set(graph(f"{advised}\n{text}")) == {"Alès", "Nîmes", twin, "Arles"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Dax - Pau\nPau - Agen\nAgen - Dax.", "line 3: are “Dax” and “Dax.” one vertex?"),
        ("L'Aigle;Sées;3\nSées;L’Aigle;3", "line 2: are “L'Aigle” and “L’Aigle” one vertex?"),
        ("sommets : p, P\np - P\nP - Dax\ndax - p", "line 4: are “Dax” and “dax” one vertex?"),
    ],
)
def test_every_pair_of_lookalikes_is_asked_about(text, message):
    assert message in refusal(text)


def test_two_spellings_in_a_program_are_settled_by_its_vertices():
    text = "edges = [('a', 'B'), ('B', 'A')]"
    assert "named vertices" in refusal(text)
    assert list(graph(text + "\nvertices = ['a', 'A', 'B']")) == ["a", "A", "B"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("strict graph { p -- q [label=2]; q -- p [label=5] }", {"p": {"q": 5}, "q": {"p": 5}}),
        ("strict digraph { p -> q [label=5]; q -> p [label=2]; edge [label=1]; p -> q [color=red] }", {"p": {"q": 5}, "q": {"p": 2}}),
        ("digraph { p -> q [label=2]; p -> q [label=5] }", {"p": {"q": 2}, "q": {}}),
        ("digraph { p -> q [len=2.5, weight=9]; q -> p [len=4, weight=1] }", {"p": {"q": 2.5}, "q": {"p": 4}}),
        ("digraph { p -> q [len=3]; q -> p }", {"p": {"q": 3}, "q": {"p": 1}}),
        ("digraph { p -> q [poids=3] }", {"p": {"q": 3}, "q": {}}),
    ],
)  # fmt: skip
def test_dot_follows_its_own_rules(text, wanted):
    assert graph(text, directed=None) == wanted


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("digraph { p -> q [weight=4, penwidth=2]; q -> r }", "field weight left out"),
        ("digraph { p -> q [label=4, len=2] }", "weights from “label”, field len left out"),
        ("digraph { p -> q [len=3]; q -> p }", "1 for an edge with no “len”"),
        ("G = {'P': {'Q': {'minutes': 3}}, 'Q': {}}", "field minutes left out"),
        ("G = {'P': [{'to': 'Q', 'cost': 1, 'toll': 3}], 'Q': []}", "field toll left out"),
        ("G = {'P': ['Q'], 'Q': []}\ndurees = {('P', 'Q'): 3}", "(durees left out)"),
    ],
)
def test_a_weight_is_never_ignored_in_silence(text, said):
    assert said in notice(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<?xml version="1.0"?>\n<graphml xmlns="x">\n<node id="p"/>\n</graphml>', "in GraphML, which Dédale does not read. It reads"),
        ("flowchart LR\n  P -->|3| Q\n  Q --> R", "in Mermaid"),
        ("Le plan\n```mermaid\ngraph TD\nP[Pau] --- Q{Dax}\n```", "in Mermaid"),
        ("\\begin{tikzpicture}[v/.style={circle}]\n\\draw (P) -- (Q);", "in TikZ"),
        ("graph [\n  node [ id 1 ]\n]", "in GML"),
        ("c roads\np sp 2 1\na 1 2 7", "in DIMACS"),
        ("P -> Q -> R", "line 1: if this file is a graph"),
        ("P Q R S\nQ P\nR P S\nS P R", "line 1: if this file is a graph"),
        ("1 2 4\n2 1\n3 4\n4 1 3", "line 1: if this file is a graph"),
        ("PQ = 3\nQR = 12\nPR = 7", "line 1: if this file is a graph"),
        ("(P,Q), (Q,R), (P,R)", "line 1: if this file is a graph"),
        ("r = Reseau()\nr.ajoute_arete('P', 'Q')", "line 2: this graph is built by calls such as ajoute_arete"),
        ("villes = ['Dax', 'Pau']\ng = Graphe(villes)\ng.add_edge(0, 1)", "line 3: this graph is built by calls"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("hints", [{"directed": None}, {"format": "graph"}])
def test_a_graph_that_is_not_read_gets_no_maze_s_message(text, message, hints):
    assert message in refusal(text, **hints)


@pytest.mark.parametrize("text", ["relier('P', 'Q')", "G = {'P': []}\nG['P'].append('P')"])
def test_a_graph_that_must_be_run_is_sent_to_my_code(text):
    assert "in “My code”, then choose “Open in" in refusal(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("*****\nS--Z*\n*-*-*\n*---E\n*****", "line 2, column 4: the meaning of “Z”"),
        ("XXXXXXX\nS X   X\nX X  XX\nXX   XX\nX X  XS\nXX   XE\nXXXXXXX", "a second start"),
    ],
)
def test_a_faulty_maze_keeps_its_message_though_it_has_dashes_or_gaps(text, message):
    assert message in refusal(text, directed=None)


def test_a_maze_s_program_keeps_its_message_though_it_adds_edges():
    text = "lab = ['S..?', '#..E']\nfor a, b in pairs:\n    g.add_edge(a, b)"
    assert "“?”" in refusal(text, directed=None)
