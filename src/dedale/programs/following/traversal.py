"""What a search did, step by step, once its reading is chosen: its visits and its dead ends.

In a frontier, a visit is a removal. In a trail it is a push, and a pop is a step back. What is
tried on a wall, off the grid or on a node already seen is a probe, and no visit.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from dedale.programs.following.boards import Node
from dedale.programs.following.fit import NodeEvent
from dedale.programs.following.roles import Roles
from dedale.programs.recording.log import Scope

VISIT, DEAD_END, RETURN = "visit", "dead end", "return"


class Act(NamedTuple):
    """A JOIN, a LEAVE or a VISIT; in a trail, a JOIN, a VISIT, a DEAD_END or a RETURN."""

    op: str
    step: NodeEvent
    joined: NodeEvent | None = None  # for what leaves, how it came
    parent: Node | None = None


@dataclass
class Traversal:
    walls: set[Node]
    acts: list[Act] = field(default_factory=list)
    visits: dict[Node, None] = field(default_factory=dict)  # in order
    seeds: list[Node] = field(default_factory=list)  # the visits that no other led to
    overlaps: bool = False  # whether a later launch went over an earlier one's ground
    has_found: bool = False  # whether a trail ended in a success
    went_on: bool = False  # whether a trail went on after a success
    launches: list[NodeEvent] = field(default_factory=list)  # additions while it was empty


def is_eventful(call: Scope) -> bool:
    return call.writes_at_end > call.writes_at_start or is_success(call.result)


def is_success(result: object) -> bool:
    """True, or something that is not empty. The learner's own __bool__ is never called."""
    return result is True or (isinstance(result, list | tuple | str) and len(result) > 0)


def is_open(roles: Roles, traversal: Traversal, node: Node | None) -> bool:
    if node is None or not roles.board.holds(node):
        return False
    return node not in traversal.walls or node in roles.fit.expanded
