"""Sorts the candidates that fit into the searches of a run, one after another in time."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from dedale.learner.inference.boards import Board, GraphBoard, Node
from dedale.learner.inference.candidates import (
    FLAGS,
    FRONTIER,
    TAKE,
    TRAIL,
    Candidate,
    candidates_in,
)
from dedale.learner.inference.course import Course, walls_of
from dedale.learner.inference.flags import flag_candidates
from dedale.learner.inference.frontiers import follow_frontier
from dedale.learner.inference.history import History
from dedale.learner.inference.readings import Reader, Reading
from dedale.learner.inference.starts import unlisted_start
from dedale.learner.inference.trails import follow_trail
from dedale.programs.recording.shadows import JOIN

MAX_SEARCHES = 30
MAX_TRIED = 200  # candidates, on every board


@dataclass(eq=False)
class Search:
    reading: Reading
    history: History
    is_together: bool = False  # whether it is several launches

    @property
    def start(self) -> int:
        return self.reading.candidate.start

    @property
    def end(self) -> int:
        return self.reading.candidate.end

    @cached_property
    def course(self) -> Course:
        course = Course(walls_of(self.reading, self.history))
        follow = follow_trail if self.reading.candidate.shape == TRAIL else follow_frontier
        follow(self.reading, course)
        if (start := unlisted_start(self.reading, self.history)) is not None and course.visits:
            course.unlisted_start, course.seeds = start, [start]
            course.visits = {start: None} | course.visits
            course.walls.discard(start)
        return course


class Finder:
    def __init__(self, history: History, given: list[Board], start: Node | None = None) -> None:
        """`start` is where a program that was given a board was told to begin."""
        self.history, self.reader, self.start = history, Reader(history, given), start
        self.candidates = sorted(candidates_in(history), key=lambda one: one.start)

    @cached_property
    def searches(self) -> list[Search]:
        found = self.best_among([one for one in self.candidates if may_expand(one)], [])
        found = self.best_among(self.flags_between(found), found)
        found = [one for one in found if one.course.visits]
        found = [one for n, one in enumerate(found) if not is_walk_back(one, found[:n])]
        return (found or self.stuck_at_start())[:MAX_SEARCHES]

    def flags_between(self, found: list[Search]) -> list[Candidate]:
        if found and self.reader.given:
            return []
        taken = [(search.start, search.end) for search in found]
        flags = [one for one in flag_candidates(self.history, taken) if is_apart(one, found)]
        self.candidates += flags
        return flags

    def best_among(self, candidates: list[Candidate], found: list[Search]) -> list[Search]:
        """Of those that overlap in time, only the strongest is a search."""
        readings: list[Reading] = []
        for candidate in sorted(candidates[:MAX_TRIED], key=lambda one: -len(one.events)):
            if not any(is_outdone(candidate, reading) for reading in readings):
                readings += [
                    one for one in self.reader.readings_of(candidate)[:1] if one.fit.passes
                ]
        found = list(found)
        for reading in sorted(readings, key=strength, reverse=True):
            if all(is_distinct(reading, other.reading) for other in found):
                found.append(Search(from_inside(reading, readings), self.history))
        return sorted(found, key=lambda search: search.start)

    def stuck_at_start(self) -> list[Search]:
        """An unfinished program, or a start that is walled in: the start alone is taken."""
        for candidate in self.candidates[:MAX_TRIED] if self.start is not None else ():
            if [event.op for event in candidate.events] == [JOIN, TAKE]:
                for reading in self.reader.readings_of(candidate, strict=False):
                    if all(step.node == self.start for step in reading.steps):
                        return [Search(reading, self.history)]
        return []

    def all_launches(self, search: Search) -> Search | None:
        """A search that is launched again from each node that it has not yet reached."""
        first = search.reading.candidate
        site = self.site_of(first)
        again = [c for c in self.candidates if c.key == first.key and self.site_of(c) == site]
        events = [event for candidate in again for event in candidate.events]
        in_turn = all(a.end <= b.events[0].time for a, b in pairwise(again))
        if len(again) < 2 or not in_turn or first.shape == FLAGS:
            return None
        shadows = tuple(shadow for candidate in again for shadow in candidate.shadows)
        whole = replace(first, events=events, shadows=shadows)
        earliest = self.reader.readings_of(whole)[:1]
        if (
            not earliest
            or earliest[0].fit.misses
            or earliest[0].board.key != search.reading.board.key
        ):
            return None
        together = Search(earliest[0], self.history, is_together=True)
        return None if together.course.overlaps or len(together.course.seeds) < 2 else together

    def site_of(self, candidate: Candidate) -> tuple[object, ...]:
        """The lines that led to it."""
        scopes = self.history.scopes_at(candidate.start)
        return tuple(id(scope.called_from) for scope in scopes)


def may_expand(candidate: Candidate) -> bool:
    """Whether anything joins it once it has begun."""
    start = candidate.start
    return any(event.op == JOIN and event.time > start for event in reversed(candidate.events))


def strength(reading: Reading) -> tuple[object, ...]:
    """A recursion is preferred to its path, and a File to the containers that it is made of."""
    fit, candidate = reading.fit, reading.candidate
    nodes = len(fit.reached | fit.expanded)
    return nodes, -fit.misses, candidate.is_recursion, not candidate.shadows, fit.hits


def from_inside(reading: Reading, others: list[Reading]) -> Reading:
    """If a File only wraps one container, that container itself, whose entries are on show."""

    def story(one: Reading) -> list[tuple[str, Node]]:
        return [(step.event.op, step.node) for step in one.steps]

    if reading.candidate.shadows or reading.candidate.is_recursion:
        return reading
    inside = (
        o
        for o in others
        if o.candidate.shadows and not is_apart_from(o.candidate, reading.candidate)
    )
    return next((one for one in inside if story(one) == story(reading)), reading)


def is_distinct(one: Reading, other: Reading) -> bool:
    """They are apart in time; or they are the two halves of a search from both ends."""
    are_frontiers = (
        one.candidate.shape == other.candidate.shape == FRONTIER and one.board is other.board
    )
    are_halves = are_frontiers and one.fit.seeds.isdisjoint(other.fit.seeds | other.fit.expanded)
    is_side_by_side = are_halves and bool(one.candidate.shadows and other.candidate.shadows)
    return is_apart_from(one.candidate, other.candidate) or (is_side_by_side and not one.fit.misses)


def is_apart_from(one: Candidate, other: Candidate) -> bool:
    return one.end < other.start or other.end < one.start


def is_outdone(candidate: Candidate, reading: Reading) -> bool:
    """Whether it is too short to be stronger than that reading, whose time it shares."""
    overlaps = not is_apart_from(candidate, reading.candidate)
    return overlaps and len(candidate.events) < len(reading.fit.reached)


def is_apart(candidate: Candidate, searches: list[Search]) -> bool:
    return all(is_apart_from(candidate, other.reading.candidate) for other in searches)


def is_walk_back(search: Search, earlier: list[Search]) -> bool:
    """A trail that never branches, over ground already searched, only traces a path."""
    board = search.reading.board
    if earlier and isinstance(board, GraphBoard) and all(len(arcs) <= 1 for arcs in board.arcs):
        return True  # its graph is the table of parents
    if search.reading.candidate.shape != TRAIL:
        return False
    steps = search.reading.steps
    pushes = [step.node for step in steps if step.event.op == JOIN and step.node is not None]
    is_chain = len(pushes) == len(set(pushes)) and all(
        s.event.op == JOIN for s in steps[: len(pushes)]
    )
    if not is_chain or not earlier:
        return False
    before = earlier[-1].reading
    ground = {before.board.text(node) for node in before.fit.reached | before.fit.expanded}
    texts = [search.reading.board.text(node) for node in pushes]
    first = before.board.text(earlier[-1].course.seeds[0])
    return ground.issuperset(texts[1:]) and texts[0] != first
