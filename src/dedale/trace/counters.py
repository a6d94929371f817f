"""The one definition of the counters. Each node counts once, however often it is met."""

from typing import NamedTuple

# How far a search has got with a node. A node never goes back to an earlier stage.
UNSEEN, DISCOVERED, VISITED, STEPPED_BACK = range(4)
# The stage that a node reaches as it joins a container with that role.
STAGES = {
    "frontier": DISCOVERED,
    "trail": DISCOVERED,
    "visited": VISITED,
    "dead_ends": STEPPED_BACK,
    "finished": STEPPED_BACK,
    "abandoned": STEPPED_BACK,
}


class Counters(NamedTuple):
    visited: int
    discovered: int
    backtracks: int
    max_frontier: int


def counters_of(stages: bytearray, max_frontier: int) -> Counters:
    """The counters follow from the stage of each node."""
    discovered = len(stages) - stages.count(UNSEEN)
    visited = discovered - stages.count(DISCOVERED)
    return Counters(visited, discovered, stages.count(STEPPED_BACK), max_frontier)
