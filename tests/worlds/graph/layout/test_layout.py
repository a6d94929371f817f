"""The automatic layout: readable, repeatable, and respectful of the positions that are given."""

from itertools import combinations

import pytest

from dedale import Graph
from dedale.worlds.graph.generator import generate_graph
from dedale.worlds.graph.layout import laid_out
from dedale.worlds.graph.layout.geometry import cross, gap_between, gap_to_edge, width_of


def graph_of(edges: str, directed: bool = False, lone: str = "") -> Graph:
    arcs = [(edge[0], edge[1], None) for edge in edges.split()]
    return Graph.from_arcs(lone, arcs, directed)


def places_of(graph: Graph) -> dict[str, complex]:
    positions = laid_out(graph).positions or ()
    return {name: complex(*point) for name, point in zip(graph.vertices, positions, strict=True)}


def check_readable(graph: Graph, crossings: int = 0) -> None:
    places = places_of(graph)
    edges = {tuple(sorted((v, near))) for v in graph.vertices for near in graph[v] if near != v}
    segments = [(places[one], places[other]) for one, other in edges]
    assert sum(cross(*one, *other) for one, other in combinations(segments, 2)) <= crossings
    for one, other in combinations(places, 2):
        assert gap_between(places[one], width_of(one), places[other], width_of(other)) > 0.5
    for edge, segment in zip(edges, segments, strict=True):
        for name in places.keys() - edge:
            assert gap_to_edge(places[name], width_of(name), *segment) > 0


def aspect_of(graph: Graph) -> float:
    xs, ys = zip(*((z.real, z.imag) for z in places_of(graph).values()), strict=True)
    return (max(xs) - min(xs) + 1) / (max(ys) - min(ys) + 1)


def test_the_measures_tell_touching_from_crossing() -> None:
    assert cross(0, 2 + 2j, 2j, 2)
    assert not cross(0, 2 + 2j, 0, 2)
    assert gap_to_edge(0, 4, 1 - 5j, 1 + 5j) < 0 < gap_to_edge(0, 1, 1 - 5j, 1 + 5j)
    assert gap_between(0, 4, 3, 4) < 0 < gap_between(0, 4, 2j, 4)


@pytest.mark.parametrize("seed", range(3))
def test_a_planar_graph_is_untangled_and_fills_the_board(seed: int) -> None:
    graph = generate_graph(20, seed).with_positions({})
    check_readable(graph)
    assert 1.1 < aspect_of(graph) < 1.9
    assert laid_out(graph) == laid_out(graph)


def test_long_names_get_room() -> None:
    edges = generate_graph(14, 1).to_dict()
    name = "Saint-Julien de {}".format
    check_readable(Graph.from_dict({name(v): list(map(name, edges[v])) for v in edges}))


def test_no_edge_of_a_complete_graph_goes_through_a_vertex() -> None:
    check_readable(graph_of(" ".join(map("".join, combinations("ABCDEFG", 2)))), crossings=35)


def test_a_tree_hangs_from_its_start_with_children_in_order() -> None:
    places = places_of(graph_of("BD BE AB AC CF").with_ends("A"))
    assert places["A"].imag < places["B"].imag == places["C"].imag < places["D"].imag
    assert places["D"].real < places["B"].real < places["E"].real < places["F"].real


def test_a_directed_tree_hangs_from_its_root() -> None:
    places = places_of(graph_of("BD BE AB AC", directed=True).with_ends("B"))
    assert min(places, key=lambda name: places[name].imag) == "A"


def test_a_long_chain_is_folded() -> None:
    chain = Graph.from_dict({number: [number + 1] for number in range(40)})
    check_readable(chain)
    assert 1 < aspect_of(chain) < 2


def test_components_and_lone_vertices_are_packed() -> None:
    graph = graph_of("AB BC CA DE FG GH HI IF JJ", lone="KLMNOP")
    check_readable(graph)
    assert 0.9 < aspect_of(graph) < 2.2


def test_new_vertices_go_among_those_that_have_a_place() -> None:
    given = {"A": (50, 50), "B": (56.25, 50), "C": (56, 56), "D": (50, 56)}
    graph = graph_of("AB BC CD DA EA EB EC ED FG", lone="H").with_positions(given)
    places = places_of(graph)
    assert all(places[name] == complex(*given[name]) for name in given)
    assert abs(places["E"] - (53 + 53j)) < 1.5
    assert all(abs(places[name] - places["E"]) < 15 for name in "FGH")
    check_readable(graph)


def test_vertices_given_the_same_place_stay_there() -> None:
    places = places_of(graph_of("AB BC CA").with_positions({"A": (0, 0), "B": (0, 0)}))
    assert places["A"] == places["B"] == 0
    assert abs(places["C"]) > 2


def test_a_graph_that_has_all_its_places_is_returned_as_it_is() -> None:
    graph = laid_out(graph_of("AA"))
    assert laid_out(graph) is graph
