"""A graph that a course builds by calls is drawn exactly, whether or not it is then searched."""

import pytest

from dedale.programs.watching.choosing import Choice
from tests.jobs import said, watch

CLASS = """
class Graphe:
    def __init__(self, sommets):
        self.sommets = sommets
        self.table = {blank}

    def ajoute_arc(self, a, b, poids=1):
        {store}

    def ajoute_arete(self, a, b, poids=1):
        self.ajoute_arc(a, b, poids)
        self.ajoute_arc(b, a, poids)

    def voisins(self, s):
        return {neighbours}


def largeur(g, depart):
    vus, file = [depart], [depart]
    while file:
        for voisin in g.voisins(file.pop(0)):
            if voisin not in vus:
                vus.append(voisin)
                file.append(voisin)
    return vus
"""
NAMED_CELL = "self.table[self.sommets.index(a)][self.sommets.index(b)]"
IN_ROW = "[v for v, p in zip(self.sommets, self.table[self.sommets.index(s)]) if {}]"
# How the table starts, how an arc is stored, how neighbours are listed, and whether it has weights.
FORMS = {
    "lists": ("{s: [] for s in sommets}", "self.table[a].append(b)", "self.table[s]", False),
    "sets": ("{s: set() for s in sommets}", "self.table[a].add(b)", "self.table[s]", False),
    "dictionaries": ("{s: {} for s in sommets}", "self.table[a][b] = poids", "self.table[s]", True),
    "pairs": ("{s: [] for s in sommets}", "self.table[a].append((b, poids))",
              "[v for v, _ in self.table[s]]", True),
    "booleans": ("[[False] * 5 for _ in sommets]", f"{NAMED_CELL} = True",
                 IN_ROW.format("p"), False),
    "ones": ("[[0] * 5 for _ in sommets]", f"{NAMED_CELL} = 1", IN_ROW.format("p"), False),
    "weights": ("[[0] * 5 for _ in sommets]", f"{NAMED_CELL} = poids", IN_ROW.format("p"), True),
    "infinities": ("[[float('inf')] * 5 for _ in sommets]", f"{NAMED_CELL} = poids",
                   IN_ROW.format("p < 99"), True),
}  # fmt: skip
# No arc leaves the first vertex, and the last is alone. Each weight could pass for a vertex.
ARCS = [(1, 0, 4), (1, 2, 2), (2, 3, 1), (3, 0, 3)]


def class_of(form):
    blank, store, neighbours, _ = FORMS[form]
    return CLASS.format(blank=blank, store=store, neighbours=neighbours)


def drawn(source, **options):
    return watch(source, **options).trace.world.graph


@pytest.mark.parametrize("is_searched", [False, True])
@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize("names", [list("ABCDE"), list(range(5))])
@pytest.mark.parametrize("form", FORMS)
def test_the_graph_is_the_programs(form, names, directed, is_searched):
    weighted, method = FORMS[form][-1], "ajoute_arc" if directed else "ajoute_arete"
    lines, expected = [class_of(form), f"g = Graphe({names})"], {str(name): {} for name in names}
    for tail, head, weight in ARCS:
        arguments = (names[tail], names[head], weight) if weighted else (names[tail], names[head])
        lines.append(f"g.{method}{arguments}")
        expected[str(names[tail])][str(names[head])] = weight if weighted else 1
        if not directed:
            expected[str(names[head])][str(names[tail])] = weight if weighted else 1
    if is_searched:
        lines.append(f"print(largeur(g, {names[1]!r}))")
    run = watch("\n".join(lines))
    if "[[" in FORMS[form][0] and directed and names[0] == 0 and not is_searched:
        assert run.trace.world.size == 0  # it may as well be a grid, until the learner says
        run = watch("\n".join(lines), choice=Choice(world="g.table"))
    graph = run.trace.world.graph
    assert {vertex: graph[vertex] for vertex in graph} == expected
    assert (graph.directed, bool(graph.weights)) == (directed, weighted)
    assert (run.trace.observed.own_data, run.searches) == (True, is_searched)


def test_it_may_be_built_in_a_function_from_a_list_of_edges():
    source = class_of("dictionaries") + """
def construire():
    g = Graphe(["A", "B", "C"])
    aretes = [("A", "B", 2.5), ("B", "C", 7)]
    for a, b, poids in aretes:
        g.ajoute_arete(a, b, poids)

construire()
"""  # fmt: skip
    assert drawn(source).to_dict() == {"A": {"B": 2.5}, "B": {"A": 2.5, "C": 7}, "C": {"B": 7}}


def test_of_two_graphs_the_larger_is_drawn_and_the_other_can_be_chosen():
    source = class_of("lists") + """
petit, grand = Graphe(["X", "Y"]), Graphe(["A", "B", "C"])
petit.ajoute_arc("X", "Y")
grand.ajoute_arete("A", "C")
"""  # fmt: skip
    trace = watch(source).trace
    assert trace.world.graph.vertices == ("A", "B", "C")
    assert "calls fill grand.table" in said(trace.observed.inferred)
    assert [option.key for option in trace.observed.options["world"]] == [
        "grand.table",
        "petit.table",
        "none",
    ]
    assert drawn(source, choice=Choice(world="petit.table")).to_dict() == {"X": ["Y"], "Y": []}


@pytest.mark.parametrize(
    "source",
    [
        "grid = [[0, 1, 0], [1, 0, 0], [0, 0, 0]]\n"
        "def put(row, col):\n    grid[row][col] = 1\nput(2, 1)",
        "grid = [[0] * 3 for _ in range(3)]\n"
        "def put_wall(row, col):\n    grid[row][col] = 1\nput_wall(2, 1)\nput_wall(0, 1)",
        "memo = {}\n"
        "def paths(a, b):\n"
        "    memo[a, b] = 1 if a * b == 0 else paths(a - 1, b) + paths(a, b - 1)\n"
        "    return memo[a, b]\npaths(2, 2)",
    ],
)
def test_a_table_that_calls_did_not_build_edge_by_edge_is_no_graph(source):
    assert watch(source).trace.world.size == 0


def test_a_graph_that_the_calls_do_not_prove_can_be_chosen():
    source = """
table = [[0] * 3 for _ in range(3)]
def add_arc(a, b):
    table[a - 1][b - 1] = 1
add_arc(1, 3)
"""
    assert watch(source).trace.world.size == 0
    graph = drawn(source, choice=Choice(world="table matrix 0"))
    assert graph.to_dict() == {"0": ["2"], "1": [], "2": []}


def test_its_vertices_may_be_objects():
    source = """
class Vertex:
    def __init__(self, name):
        self.name, self.near = name, {}
    def link(self, other, weight):
        self.near[other] = weight

vertices = {name: Vertex(name) for name in "ABC"}
vertices["A"].link(vertices["B"], 2)
vertices["B"].link(vertices["C"], 3)
"""
    assert drawn(source).to_dict() == {"A": {"B": 2}, "B": {"C": 3}, "C": {}}


def test_a_matrix_keeps_its_names_when_its_methods_use_indexes():
    source = """
names, table = ["A", "B"], [[0, 0], [0, 0]]
def store(row, col):
    table[row][col] = 1
def add_arc(a, b):
    store(names.index(a), names.index(b))
add_arc("B", "A")
"""
    assert drawn(source).to_dict() == {"A": [], "B": ["A"]}
