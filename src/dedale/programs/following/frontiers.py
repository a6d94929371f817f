"""Follows a search that has a frontier, or flags."""

from dedale.programs.following.boards import Node
from dedale.programs.following.candidates import LAST_TAKE, UPDATE
from dedale.programs.following.fit import NodeEvent
from dedale.programs.following.roles import Roles
from dedale.programs.following.traversal import VISIT, Act, Traversal, is_open
from dedale.programs.recording.shadows import JOIN, LEAVE

MAX_LOOKED_AT = 20


def follow_frontier(roles: Roles, traversal: Traversal) -> None:
    board = roles.board
    waiting: dict[Node, list[tuple[NodeEvent, Node | None]]] = {}  # with the node that led to each
    updated: dict[Node, Node | None] = {}
    visiting: list[Node] = []
    latest, count = -1, 0
    for step in roles.steps:
        event, node = step
        near = (visit for visit in visiting if node is not None and board.adjacent(visit, node))
        if event.op == JOIN:
            waiting.setdefault(node, []).append((step, parent := next(near, None)))
            traversal.acts.append(Act(JOIN, step, parent=parent))
            if parent is None and not count and node not in traversal.visits:
                traversal.launches.append(step)
            count += 1
            continue
        if event.op == UPDATE:
            updated[node] = next(near, None)
            continue
        joined, parent = take_from(waiting.get(node, []), step)
        count -= joined is not None
        parent = updated.get(node, parent)
        is_new = is_open(roles, traversal, node) and node not in traversal.visits
        if event.op == LAST_TAKE and (parent is None or not is_new):
            continue
        if event.op != LEAVE and node is not None:
            visiting = [*visiting, node] if event.time == latest else [node]
            latest = event.time
            traversal.overlaps |= parent is None and not is_new and node in roles.fit.expanded
        if event.op == LEAVE or not is_new:
            traversal.acts.append(Act(LEAVE, step, joined))
            continue
        traversal.visits[node] = None
        traversal.seeds += [node] * (parent is None)
        traversal.acts.append(Act(VISIT, step, joined, parent))


def take_from(
    entries: list[tuple[NodeEvent, Node | None]], step: NodeEvent
) -> tuple[NodeEvent | None, Node | None]:
    """Among the entries of one node, the very one, or one like it; else the oldest. A program that
    never marks has thousands, so only those near either end are looked at."""
    event, places = step.event, range(len(entries))
    for place in (*places[:MAX_LOOKED_AT], *places[: -MAX_LOOKED_AT - 1 : -1]):
        joined = entries[place][0].event
        if joined.entry is event.entry and (event.entry or joined.text == event.text):
            return entries.pop(place)
    return entries.pop(0) if entries else (None, None)
