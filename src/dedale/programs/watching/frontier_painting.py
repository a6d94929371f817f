"""Paints a search that has a frontier, or one at each end."""

from bisect import bisect_right
from heapq import merge

from dedale.programs.following.boards import Node
from dedale.programs.following.candidates import FLAGS
from dedale.programs.following.fit import NodeEvent
from dedale.programs.following.parts import priority_of
from dedale.programs.following.searches import FollowedSearch
from dedale.programs.following.traversal import VISIT, Act
from dedale.programs.recording.log import FRONTIER, NEVER, VISITED
from dedale.programs.recording.shadows import JOIN, LEAVE
from dedale.programs.watching.painting import Painter
from dedale.trace.trace import ADD, REMOVE, Container

TINTS = ("visited", "violet", "teal", "sand")


def paint_frontiers(painter: Painter, search: FollowedSearch) -> None:
    launches = [step for half in search.halves for step in half.traversal.launches]
    if len(launches) > 1:
        painter.tint(launches, "launch", "program.visited_from", TINTS)
    else:
        painter.layers.append(VISITED)
    halves = [FrontierPainter(painter, half, half is search) for half in search.halves]
    turns = [[(act, half) for act in half.acts] for half in halves]
    for act, half in merge(*turns, key=lambda turn: turn[0].step.event.time):
        if act.op == JOIN:
            half.join(act)
        else:
            half.leave(act)


class FrontierPainter:
    def __init__(self, painter: Painter, search: FollowedSearch, sets_pace: bool) -> None:
        traversal, candidate = search.traversal, search.roles.candidate
        self.painter, self.acts, self.kind = painter, traversal.acts, kind_of(traversal.acts)
        self.orphans = {*traversal.seeds, *traversal.walls}
        taken = [act.joined for act in self.acts if act.joined and act.step.event.op != LEAVE]
        self.turns = {id(step): turn for turn, step in enumerate(taken)}
        self.waiting: list[NodeEvent] = []
        self.ranks: list[tuple[int, float]] = []  # in a priority queue, the order of leaving
        self.deleted: set[Node] = set()  # these take a new parent if they join again
        self.tint: int | None = None
        name, title = candidate.name, f"watch.{self.kind}"
        if self.kind == "priority" and len(taken) < sum(act.op == JOIN for act in self.acts):
            title = "watch.partly_taken"  # the order of the others was not seen
        if candidate.shape == FLAGS and not candidate.lists_waiting:
            name = title = ""
        container = Container(
            "frontier", "program.waiting_in", "waiting", 0, self.kind, name, title
        )
        self.number = FRONTIER if sets_pace else len(painter.containers)
        painter.containers[self.number : self.number + 1] = [container]
        if name:
            painter.layers.append(self.number)

    def join(self, act: Act) -> None:
        painter, step = self.painter, act.step
        rank = self.turns.get(id(step), NEVER), priority_of(step.event.value)
        place = bisect_right(self.ranks, rank) if self.kind == "priority" else len(self.waiting)
        self.waiting.insert(place, step)
        self.ranks.insert(place, rank)
        painter.write(ADD, self.number, place, step, step.event.text)
        self.tint = painter.tints.get(id(step), self.tint)
        needs_parent = step.node not in painter.links or step.node in self.deleted
        if needs_parent and step.node not in painter.visited and step.node not in self.orphans:
            painter.link(step, act.parent)

    def leave(self, act: Act) -> None:
        painter, step = self.painter, act.step
        if act.joined:
            place = place_of(act.joined, self.waiting, from_end=self.kind == "stack")
            del self.waiting[place], self.ranks[place]
            painter.write(REMOVE, self.number, place, step, act.joined.event.text)
        elif act.op == VISIT:  # it was only flagged
            painter.write(ADD, self.number, len(self.waiting), step)
            painter.write(REMOVE, self.number, len(self.waiting), step)
        if step.event.op == LEAVE:
            self.deleted.add(step.node)
        if act.op == VISIT and step.node not in painter.visited:
            painter.visit(act)
            if self.tint is not None:
                painter.write(ADD, self.tint, painter.sizes[self.tint], step)


def place_of(step: NodeEvent, waiting: list[NodeEvent], from_end: bool) -> int:
    places = reversed(range(len(waiting))) if from_end else range(len(waiting))
    return next(place for place in places if waiting[place] is step)


def kind_of(acts: list[Act]) -> str:
    """By what it was seen to do. One that never had a choice is listed as a queue."""
    waiting: list[Node] = []
    oldest = newest = True
    for act in acts:
        if act.op == JOIN:
            waiting.append(act.step.node)
        elif act.joined and (oldest or newest):
            oldest &= waiting[0] == act.joined.node
            newest &= waiting[-1] == act.joined.node
            waiting.pop(0 if oldest else -1)
    if oldest:
        return "queue"
    return "stack" if newest else "priority"
