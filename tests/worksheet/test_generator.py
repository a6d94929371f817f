"""Generated boards are worth asking about."""

from collections import Counter
from itertools import pairwise

import networkx as nx
import pytest

from dedale.worksheet import Recipe, document, generated_problems
from tests.mazes import BASIC
from tests.worksheet import pupil
from tests.worksheet.reading import pages


def as_dictionary(problem):
    names, world = problem.names, problem.world
    graph = {names[n]: {names[near]: cost for near, cost in world[n].items()} for n in names}
    return graph, names[world.start], names[world.goal]


@pytest.mark.parametrize("on_graph", [True, False])
@pytest.mark.parametrize("search", BASIC)
def test_copies_differ_are_alike_and_take_a_page_each(search, on_graph):
    problems = generated_problems(Recipe(search, on_graph), 10, 5, "fr")
    assert len({problem.listed(problem.visits) for problem in problems}) == 10
    lengths = [len(problem.steps) for problem in problems]
    assert max(lengths) - min(lengths) <= 2
    assert len(pages(document(problems), "pupil")) == 10
    for given in map(as_dictionary, problems):
        assert pupil.solve(*given, "bfs", {})[1] != pupil.solve(*given, "dfs", {})[1]


def test_on_a_graph_dijkstra_has_to_improve_a_distance():
    for problem in generated_problems(Recipe("dijkstra"), 10, 5, "en"):
        table, *_ = pupil.solve(*as_dictionary(problem), "dijkstra", {})
        _, *columns = zip(*table, strict=True)
        assert any(len(set(column) - {"∞", "×"}) > 1 for column in columns)


def test_on_a_grid_the_cheapest_path_is_a_detour():
    for problem in generated_problems(Recipe("dijkstra", on_graph=False), 10, 5, "en"):
        graph, start, goal = as_dictionary(problem)
        peer = nx.DiGraph({name: list(graph[name]) for name in graph})
        costs = [
            sum(graph[one][other] for one, other in pairwise(path))
            for path in nx.all_shortest_paths(peer, start, goal)
        ]
        assert problem.world.path_cost(problem.trace.path) < min(costs)


def test_a_seed_gives_the_same_boards_everywhere_however_many_copies():
    few, many = (generated_problems(Recipe(on_graph=False), count, 1, "en") for count in (1, 4))
    assert few[0] == many[0]
    assert few[0].where.to_text() == "##S.#\n.#...\n.....\n#E...\n"


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_length_of_the_path_is_not_the_same_for_the_whole_class(seed):
    lengths = Counter()
    for problem in generated_problems(Recipe("bfs"), 30, seed, "fr"):
        graph, start, goal = as_dictionary(problem)
        lengths[nx.shortest_path_length(nx.Graph(graph), start, goal)] += 1
    assert max(lengths.values()) <= 22
