import zlib

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dedale import DedaleError
from dedale.worlds.maze.generators import CARVERS, KINDS, generate
from tests.mazes import graph_of

sides, seeds = st.integers(3, 16), st.integers(0, 2**32 - 1)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=50)
@given(sides, sides, seeds, st.booleans(), st.booleans())
def test_the_size_is_exact_and_the_ends_are_connected(kind, rows, cols, seed, loops, thin):
    maze = generate(rows, cols, kind, seed=seed, loops=loops, thin=thin)
    assert (maze.thin_walls is not None) == thin
    assert (maze.rows, maze.cols) == (rows, cols)
    assert nx.has_path(graph_of(maze), maze.start, maze.goal)


@pytest.mark.parametrize("kind", CARVERS)
@settings(max_examples=30)
@given(sides, sides, seeds, st.booleans())
def test_a_carved_maze_has_loops_only_when_asked(kind, rows, cols, seed, thin):
    tree, looped = (
        generate(rows, cols, kind, seed=seed, loops=loops, thin=thin) for loops in (False, True)
    )
    assert nx.is_tree(graph_of(tree).to_undirected())
    assert nx.cycle_basis(graph_of(looped).to_undirected())


def test_a_seed_gives_the_same_maze_on_every_python():
    sums = {kind: zlib.crc32(generate(21, 30, kind, seed=7, loops=True).costs) for kind in KINDS}
    assert sums == {
        "backtracker": 2338541594,
        "prim": 1884557495,
        "kruskal": 3751386721,
        "division": 3615002292,
        "scatter": 2314419226,
        "mud": 385465458,
    }


@pytest.mark.parametrize("kind", KINDS)
def test_another_seed_gives_another_maze(kind):
    assert generate(15, 15, kind, seed=1) != generate(15, 15, kind, seed=2)


@pytest.mark.parametrize(("size", "message"), [((2, 9), "at least 3"), ((9, 10**8), "4096")])
def test_a_size_out_of_bounds_is_refused(size, message):
    with pytest.raises(DedaleError, match=message):
        generate(*size)
