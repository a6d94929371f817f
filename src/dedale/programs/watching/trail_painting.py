"""Paints a search that keeps its current path: what it leaves behind, and the cycles it meets."""

from dataclasses import replace

from dedale.programs.following.boards import Node
from dedale.programs.following.cycles import looks_of
from dedale.programs.following.searches import FollowedSearch
from dedale.programs.following.traversal import DEAD_END, RETURN, VISIT, Act
from dedale.programs.recording.log import BACK_ARCS, DEAD_ENDS, FRONTIER, VISITED
from dedale.programs.watching.painting import Painter
from dedale.trace.trace import ADD, REMOVE, Container
from dedale.worlds.network import Network

TINTS = ("finished", "finishedViolet", "finishedSand", "finishedRose")
BackArc = tuple[int, Node, Node]  # when it was looked along, from where, and to where


def paint_trail(painter: Painter, search: FollowedSearch, failed: bool) -> None:
    """`failed` says whether the run was cut short, so that its last steps back prove nothing."""
    world, traversal = painter.shown.world, search.traversal
    arcs = back_arcs(search, world.graph.directed) if isinstance(world, Network) else []
    name, title = search.roles.candidate.name, "program.trail"
    painter.containers[FRONTIER] = Container("trail", title, "waiting", 0, "calls", name, title)
    painter.containers[VISITED] = replace(painter.containers[VISITED], legend="legend.current_path")
    is_seeking = seeks_goal(search, arcs, failed)
    if not is_seeking and any(act.op == DEAD_END or traversal.went_on for act in traversal.acts):
        legend = "program.finished_from" if len(traversal.launches) > 1 else "legend.finished"
        painter.tint(traversal.launches, "finished", legend, TINTS)
    trail = TrailPainter(painter, traversal.went_on)
    turns: list[BackArc | Act] = [*arcs, *traversal.acts]
    for turn in sorted(turns, key=time_of):
        if not isinstance(turn, Act):
            trail.look_back(*turn)
        elif turn.op in (DEAD_END, RETURN):
            trail.pop(turn)
        else:
            trail.push(turn)
    painter.layers += [DEAD_ENDS, VISITED] if painter.peaks[DEAD_ENDS] else [VISITED]


def time_of(turn: Act | BackArc) -> int:
    return turn.step.event.time if isinstance(turn, Act) else turn[0]


def seeks_goal(search: FollowedSearch, arcs: list[BackArc], failed: bool) -> bool:
    """Only then are there dead ends. It was given a goal, or it stopped on finding something
    other than a cycle."""
    traversal = search.traversal
    if traversal.went_on:
        return False
    if search.roles.board.goal is not None:
        return True
    last_visit = max(act.step.event.time for act in traversal.acts if act.op == VISIT)
    ends_on_cycle = any(time > last_visit for time, _, _ in arcs)
    return traversal.has_found and not failed and not ends_on_cycle


def back_arcs(search: FollowedSearch, directed: bool) -> list[BackArc]:
    """An edge back to the parent is the one that the search came by, and closes no cycle."""
    acts, done = search.traversal.acts, 0
    trail: list[Node] = []
    arcs = []
    for time, node in sorted(looks_of(search), key=lambda look: look[0]):
        while done < len(acts) and acts[done].step.event.time < time:
            if acts[done].op in (DEAD_END, RETURN):
                trail.pop()
            else:
                trail.append(acts[done].step.node)
            done += 1
        came_by = not directed and trail[-2:-1] == [node]
        if node in trail and not came_by and search.roles.board.adjacent(trail[-1], node):
            arcs.append((time, trail[-1], node))
    return arcs


class TrailPainter:
    def __init__(self, painter: Painter, finishes_all: bool) -> None:
        """Unless it `finishes_all`, the nodes that a success returns through stay green."""
        self.painter, self.finishes_all = painter, finishes_all
        self.entered: dict[Node, int] = {}  # the depth of each node on the trail, the first time
        self.tint = DEAD_ENDS  # the container for what the present launch leaves behind
        self.left: dict[int, list[Node]] = {}  # what each such container holds
        self.holders: dict[Node, int] = {}
        self.ranks: dict[Node, int] = {}
        self.arcs: list[tuple[Node, Node]] = []

    def push(self, act: Act) -> None:
        painter, step = self.painter, act.step
        depth = painter.sizes[FRONTIER]
        painter.write(ADD, FRONTIER, depth, step, step.event.text)
        self.tint = painter.tints.get(id(step), self.tint)
        if act.op == VISIT:
            painter.visit(act)
        elif step.node not in self.entered:
            self.enter_again(act)
        self.entered.setdefault(step.node, depth)

    def enter_again(self, act: Act) -> None:
        """What its earlier visit showed is taken back."""
        painter, step = self.painter, act.step
        painter.link(step, act.parent)
        if holder := self.holders.pop(step.node, None):
            painter.write(REMOVE, holder, self.left[holder].index(step.node), step)
            self.left[holder].remove(step.node)
        for arc in [arc for arc in self.arcs if arc[0] == step.node]:
            origin = painter.shown.number(step.node)
            painter.row(step.event.time, REMOVE, BACK_ARCS, self.arcs.index(arc), arc[1], origin)
            self.arcs.remove(arc)

    def pop(self, act: Act) -> None:
        painter, step, node = self.painter, act.step, act.step.node
        depth = painter.sizes[FRONTIER] - 1
        painter.write(REMOVE, FRONTIER, depth, step, step.event.text)
        if self.entered[node] < depth:
            return  # it is still on the trail, further down
        del self.entered[node]
        if self.finishes_all or (act.op == DEAD_END and node != painter.board.goal):
            rank = self.ranks.setdefault(node, len(self.ranks) + 1)
            painter.row(step.event.time, ADD, self.tint, painter.sizes[self.tint], node, rank)
            self.left.setdefault(self.tint, []).append(node)
            self.holders[node] = self.tint

    def look_back(self, time: int, origin: Node, node: Node) -> None:
        if (origin, node) not in self.arcs:
            number = self.painter.shown.number(origin)
            self.painter.row(time, ADD, BACK_ARCS, len(self.arcs), node, number)
            self.arcs.append((origin, node))
