import networkx as nx
from hypothesis import given, settings

from dedale import Graph, solve
from dedale.searches.table import SEARCHES
from dedale.solver.quick_bfs import QuickBfs
from dedale.trace.recorder.tally import Tally
from dedale.worlds.network import Network
from tests.graphs import cases


@settings(max_examples=300)
@given(cases())
def test_it_keeps_the_same_tally_as_the_textbook(case):
    quick, textbook = (kind(SEARCHES["bfs"], Network(case.graph)) for kind in (QuickBfs, Tally))
    assert quick.run() == textbook.run()
    assert quick.counters() == textbook.counters()
    assert (quick.visits, quick.parents) == (textbook.visits, textbook.parents)


def test_it_answers_for_a_graph_too_big_to_draw():
    model = nx.gnm_random_graph(1000, 1500, seed=1, directed=True)
    result = solve(Graph.from_dict(model), start=1)
    steps = nx.single_source_shortest_path_length(model, 1)
    assert isinstance(result.run.tally, QuickBfs)
    assert list(result.distances.items()) == [(str(node), steps[node]) for node in steps]
    assert result.visited > 200
