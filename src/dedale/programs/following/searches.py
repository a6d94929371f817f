"""Sorts the candidates that fit into the searches of a run, one after another in time."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, pairwise

from dedale.programs.following.boards import GraphBoard, Node
from dedale.programs.following.candidates import (
    FLAGS,
    FRONTIER,
    TAKE,
    TRAIL,
    Candidate,
    plain_candidates,
)
from dedale.programs.following.frontiers import follow_frontier
from dedale.programs.following.ground import Ground, Guesses
from dedale.programs.following.history import History
from dedale.programs.following.roles import Roles
from dedale.programs.following.trails import follow_trail
from dedale.programs.following.traversal import VISIT, Act, Traversal
from dedale.programs.recording.log import NEVER
from dedale.programs.recording.shadows import JOIN

MAX_SEARCHES = 30
MAX_TRIED = 200  # candidates, on every board


@dataclass(eq=False)
class FollowedSearch:
    roles: Roles
    history: History
    ground: Ground
    is_together: bool = False  # whether it is several launches
    other_half: "FollowedSearch | None" = None  # of a search from both ends

    @property
    def start(self) -> int:
        return self.roles.candidate.start

    @property
    def end(self) -> int:
        return self.roles.candidate.end

    @cached_property
    def traversal(self) -> Traversal:
        traversal = Traversal(self.ground.walls(self.roles))
        follow = follow_trail if self.roles.candidate.shape == TRAIL else follow_frontier
        follow(self.roles, traversal)
        return traversal

    @property
    def halves(self) -> list["FollowedSearch"]:
        return [self, self.other_half] if self.other_half else [self]

    @cached_property
    def acts(self) -> list[Act]:
        """The acts of both halves are listed together, in order."""
        acts = [act for half in self.halves for act in half.traversal.acts]
        return sorted(acts, key=lambda act: act.step.event.time)

    @property
    def visits(self) -> list[Node]:
        return list(dict.fromkeys(act.step.node for act in self.acts if act.op == VISIT))


class SearchFinder:
    def __init__(
        self, history: History, ground: Ground, guesses: Guesses, start: Node | None = None
    ) -> None:
        """`start` is where a program that was given a board was told to begin."""
        self.history, self.ground, self.guesses, self.start = history, ground, guesses, start
        listed = (rule(history) for rule in (plain_candidates, *guesses.frontiers))
        begun = (candidate for candidate in chain(*listed) if candidate.start < NEVER)
        self.candidates = sorted(begun, key=lambda candidate: candidate.start)

    @cached_property
    def searches(self) -> list[FollowedSearch]:
        found = self.best_among([*filter(may_expand, self.candidates)], [])
        if not found or self.start is None:
            found = self.best_among(self.last_resorts(found), found)
        found = [search for search in found if search.traversal.visits]
        found = [search for n, search in enumerate(found) if not is_walk_back(search, found[:n])]
        return (found or self.stuck_at_start())[:MAX_SEARCHES]

    def last_resorts(self, found: list[FollowedSearch]) -> list[Candidate]:
        taken = [(search.start, search.end) for search in found]
        listed = chain(*(rule(self.history, taken) for rule in self.guesses.last_resorts))
        candidates = [candidate for candidate in listed if is_apart(candidate, found)]
        self.candidates += candidates
        return candidates

    def search_of(self, roles: Roles) -> FollowedSearch:
        return FollowedSearch(roles, self.history, self.ground)

    def proved_roles(self, candidate: Candidate) -> Roles | None:
        """Only the best roles count. If they are in doubt, no others are taken in their place."""
        best = max(self.ground.roles_for(candidate, True), key=self.ground.rank, default=None)
        return best if best and self.ground.proves(best) else None

    def best_among(
        self, candidates: list[Candidate], found: list[FollowedSearch]
    ) -> list[FollowedSearch]:
        """Of those that overlap in time, only the strongest is a search."""
        proved: list[Roles] = []
        for candidate in sorted(candidates[:MAX_TRIED], key=lambda other: -len(other.events)):
            if any(is_outdone(candidate, roles) for roles in proved):
                continue
            if roles := self.proved_roles(candidate):
                proved.append(roles)
        found = list(found)
        for roles in sorted(proved, key=strength, reverse=True):
            if all(is_apart_from(roles.candidate, other.roles.candidate) for other in found):
                found.append(self.search_of(from_inside(roles, proved)))
        return sorted(found, key=lambda search: search.start)

    def stuck_at_start(self) -> list[FollowedSearch]:
        """In an unfinished program, or from a start that is walled in, the start alone is taken."""
        for candidate in self.candidates[:MAX_TRIED] if self.start is not None else ():
            if [event.op for event in candidate.events] == [JOIN, TAKE]:
                for roles in self.ground.roles_for(candidate, False):
                    if all(step.node == self.start for step in roles.steps):
                        return [self.search_of(roles)]
        return []

    def all_launches(self, search: FollowedSearch) -> FollowedSearch | None:
        """A search may be launched again from each node that it has not yet reached."""
        first = search.roles.candidate
        site = self.site_of(first)
        again = [c for c in self.candidates if c.key == first.key and self.site_of(c) == site]
        events = [event for candidate in again for event in candidate.events]
        in_turn = all(a.end <= b.events[0].time for a, b in pairwise(again))
        if len(again) < 2 or not in_turn or first.shape == FLAGS:
            return None
        shadows = tuple(shadow for candidate in again for shadow in candidate.shadows)
        roles = self.proved_roles(replace(first, events=events, shadows=shadows))
        if not roles or roles.fit.misses or roles.board.key != search.roles.board.key:
            return None
        together = replace(self.search_of(roles), is_together=True)
        traversal = together.traversal
        return None if traversal.overlaps or len(traversal.seeds) < 2 else together

    def with_other_half(self, search: FollowedSearch) -> FollowedSearch:
        """Meanwhile, another frontier may go over the same board, from another node."""
        first = search.roles.candidate
        for candidate in self.candidates[:MAX_TRIED] if first.shape == FRONTIER else ():
            if candidate.shape != FRONTIER or is_apart_from(candidate, first):
                continue
            roles = replace(search.roles, candidate=candidate)
            is_elsewhere = roles.fit.seeds.isdisjoint(search.roles.fit.seeds)
            if roles.fit.passes and not roles.fit.misses and is_elsewhere:
                return replace(search, other_half=self.search_of(roles))
        return search

    def site_of(self, candidate: Candidate) -> tuple[object, ...]:
        """The lines that led to it."""
        scopes = self.history.scopes_at(candidate.start)
        return tuple(id(scope.called_from) for scope in scopes)


def may_expand(candidate: Candidate) -> bool:
    """Whether anything joins it once it has begun."""
    start = candidate.start
    return any(event.op == JOIN and event.time > start for event in reversed(candidate.events))


def strength(roles: Roles) -> tuple[object, ...]:
    """A recursion is preferred to its path, and a File to the containers that it is made of."""
    fit, candidate = roles.fit, roles.candidate
    nodes = len(fit.reached | fit.expanded)
    return nodes, -fit.misses, candidate.is_recursion, not candidate.shadows, fit.hits


def from_inside(roles: Roles, others: list[Roles]) -> Roles:
    """If a File only wraps one container, that container itself, whose entries are on show."""

    def story(reading: Roles) -> list[tuple[str, Node]]:
        return [(step.event.op, step.node) for step in reading.steps]

    if roles.candidate.shadows or roles.candidate.is_recursion:
        return roles
    inside = (
        o for o in others if o.candidate.shadows and not is_apart_from(o.candidate, roles.candidate)
    )
    return next((inner for inner in inside if story(inner) == story(roles)), roles)


def is_apart_from(one: Candidate, other: Candidate) -> bool:
    return one.end < other.start or other.end < one.start


def is_outdone(candidate: Candidate, roles: Roles) -> bool:
    """Whether it is too short to be stronger than that roles, whose time it shares."""
    overlaps = not is_apart_from(candidate, roles.candidate)
    return overlaps and len(candidate.events) < len(roles.fit.reached)


def is_apart(candidate: Candidate, searches: list[FollowedSearch]) -> bool:
    return all(is_apart_from(candidate, other.roles.candidate) for other in searches)


def is_walk_back(search: FollowedSearch, earlier: list[FollowedSearch]) -> bool:
    """A trail that never branches, over ground already searched, only traces a path."""
    board = search.roles.board
    if earlier and isinstance(board, GraphBoard) and all(len(arcs) <= 1 for arcs in board.arcs):
        return True  # its graph is the table of parents
    if search.roles.candidate.shape != TRAIL:
        return False
    steps = search.roles.steps
    pushes = [step.node for step in steps if step.event.op == JOIN and step.node is not None]
    is_chain = len(pushes) == len(set(pushes)) and all(
        s.event.op == JOIN for s in steps[: len(pushes)]
    )
    if not is_chain or not earlier:
        return False
    before = earlier[-1].roles
    ground = {before.board.text(node) for node in before.fit.reached | before.fit.expanded}
    texts = [search.roles.board.text(node) for node in pushes]
    first = before.board.text(earlier[-1].traversal.seeds[0])
    return ground.issuperset(texts[1:]) and texts[0] != first
