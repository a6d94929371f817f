"""A traversal has no dead ends: what it finishes, its launches, and the cycles that it meets."""

from dataclasses import replace

import pytest

from dedale import Graph, Maze
from dedale.searches.table import SEARCHES
from dedale.trace.counters import Counters
from dedale.trace.recorder import record, record_on
from dedale.trace.recorder.tally import Tally
from dedale.worlds.grid import Grid
from tests.jobs import traced
from tests.page import programs
from tests.traces import ended, story

KITE = {"A": ["B", "C"], "B": ["A", "C"], "C": ["A", "B", "D"], "D": ["C"]}
RING = {"A": ["B"], "B": ["A", "C"], "C": []}


def colours(trace):
    cursor, names = ended(trace), map(trace.world.name, range(trace.world.size))
    holders = {name: cursor.holder(node, trace.layers) for node, name in enumerate(names)}
    return {name: trace.containers[n].colour for name, n in holders.items() if n is not None}


def back_arcs(trace):
    return ["".join(map(trace.world.name, arc)) for arc in ended(trace).back_arcs()]


def ours(arcs, goal=None, lines=False):
    return record(Graph.from_dict(arcs).with_ends("A", goal), "backtracking", lines=lines)


def test_our_backtracking_with_no_goal_finishes_each_vertex_in_one_step():
    trace = ours(KITE)
    assert set(colours(trace).values()) == {"finished"}
    assert [ended(trace).rank(vertex) for vertex in range(4)] == [4, 3, 2, 1]
    assert story(trace)[3:6] == [
        "Into C: one more call on the stack. "
        "A cycle closes: C leads back to A, on the current path.",
        "Into D: one more call on the stack.",
        "D has no new neighbour left: it is finished. Back to C.",
    ]


@pytest.mark.parametrize("name", ["dfs", "backtracking"])
def test_only_a_search_with_a_goal_speaks_of_dead_ends(name):
    maze = Maze.from_text("S.\n.#\nE#")
    assert "dead end" in " ".join(story(record(maze, name)))
    assert "dead end" not in " ".join(story(record(replace(maze, goal=None), name)))


@pytest.mark.parametrize(("arcs", "wanted"), [(KITE, ["CA"]), (RING, ["BA"])])
def test_an_arc_to_the_current_path_closes_a_cycle_but_not_the_edge_to_the_parent(arcs, wanted):
    assert back_arcs(ours(arcs)) == back_arcs(ours(arcs, lines=True)) == wanted
    assert back_arcs(traced(f"links = {arcs}\n{programs.WALK}walk('A')\n")) == wanted


def test_each_launch_has_its_tint_and_a_component_is_no_path():
    trace = traced(programs.COMPONENTS)
    tints = colours(trace)
    assert (tints["0"], tints["1"], trace.path) == ("finished", "finished", [])
    assert tints["2"] == tints["3"] == tints["4"] == "finishedViolet"


def test_each_launch_of_a_queue_has_its_tint_too():
    source = """
links = {"A": ["B"], "B": ["A", "C"], "C": ["B"], "D": ["E"], "E": ["D"]}
seen = set()
for first in links:
    if first not in seen:
        seen.add(first)
        queue = [first]
        while queue:
            for near in links[queue.pop(0)]:
                if near not in seen:
                    seen.add(near)
                    queue.append(near)
"""
    assert [*colours(traced(source)).values()] == ["visited"] * 3 + ["violet"] * 2


@pytest.mark.parametrize(
    ("success", "wanted"), [("here == 'D'", "deadEnd"), ("here in path", "finished")]
)
def test_there_are_dead_ends_on_the_way_to_a_vertex_but_not_to_a_cycle(success, wanted):
    source = f"""
links = {{"A": ["B", "C"], "B": [], "C": ["D"], "D": ["A"]}}
def look(here, path):
    if {success}:
        return True
    for near in links[here]:
        if look(near, path + [here]):
            return True
    return False
look("A", [])
"""
    assert colours(traced(source))["B"] == wanted


def test_a_search_for_every_path_calls_its_goal_no_dead_end():
    source = f"""
links = {KITE}
def count(here, path):
    if here == "D":
        return True
    found = [count(near, path + [here]) for near in links[here] if near not in path]
    return any(found)
count("A", [])
"""
    assert set(colours(traced(source)).values()) == {"finished"}


def test_the_tally_and_the_cursor_count_once_a_cell_that_is_visited_twice():
    forgetful = (("path.pop()", "visited.remove(path.pop())"),)
    search = replace(SEARCHES["backtracking"], rewrites=forgetful)
    world = Grid(Maze.from_text("S.#\n..#\n##E"))
    tally = Tally(search, world)
    tally.run()
    replayed = ended(record_on(world, search)).counters()
    assert len(tally.visits) == 7
    assert tally.counters() == Counters(*map(replayed.get, Counters._fields)) == (4, 4, 4, 4)
