"""Tries one way of calling a program on the probes, and finds how its answers are to be read."""

from dataclasses import replace
from typing import NamedTuple

from dedale.guessing import rules
from dedale.guessing.calls.unread import LENGTHS, hides_something, is_meant_as_path
from dedale.marking.answers import NO_PATH
from dedale.marking.calls.answers import meaning_of, plain_value, read
from dedale.marking.calls.caller import EVERYTHING, VALUES, Caller, Run
from dedale.marking.calls.channels import Channel, value_in
from dedale.marking.calls.convention import RETURNED, Convention, Reading
from dedale.marking.calls.forms import GridForm
from dedale.marking.calls.probes import probe_steps, probes_for
from dedale.marking.faults import fault_in
from dedale.marking.problems import ROUTES, Problem

MIN_DIFFERENT = 3  # right answers among the probes, so that no constant can pass
STEPS_A_READING = 50  # what trying one is worth
PLACES = ["return", "print", "kept", "global", "data"]


class Weakness(NamedTuple):
    """Only the strongest reading that fits is used."""

    is_yes_or_no: bool
    is_not_returned: bool
    is_length: bool
    is_marks: bool
    place: int
    depth: int


def weakness_of(reading: Reading) -> Weakness:
    return Weakness(
        reading.is_yes_or_no,
        not reading.is_returned,
        reading.form in LENGTHS,
        reading.form == "marks",
        PLACES.index(str(reading.channel[0])),
        len(reading.channel),
    )


class Fitting:
    def __init__(self, caller: Caller, convention: Convention) -> None:
        self.caller, self.convention, self.probes = caller, convention, probes_for(convention)
        self.is_route = convention.task in ROUTES
        self.runs: list[Run] = []  # on the probes that have a path

    def fitted(self) -> Convention | None:
        first = self.run(self.probes.first, VALUES)
        if first.has_failed:
            return None
        self.runs = [first]
        readings = self.right_on(first, self.readings_of(first) + self.truths_of(first))
        on_corridors = self.narrowed(readings, self.probes.corridors)
        easy_runs = list(self.runs)
        on_trees = self.narrowed(on_corridors, self.probes.trees)
        if not on_trees and not any(map(is_plain, on_corridors)):
            return None
        twins = [self.run(problem) for problem in self.probes.cut]
        saying_no = [r for r in on_corridors if all(says_no_path(twin, r) for twin in twins)]
        # What crosses every corridor and no cut one reads our mazes rightly, even if it gets lost.
        fitting = [r for r in on_trees if not r.is_yes_or_no or r in saying_no]
        fitting += [r for r in saying_no if is_plain(r) and self.probes.corridors]
        best = min(filter(self.could_tell, fitting), key=weakness_of, default=None)
        right_runs = self.runs if best in on_trees else easy_runs
        if best is None or hides_something(best, right_runs, twins):
            return None
        tree, call = self.caller.tree, self.convention.call
        if best.is_yes_or_no and any(is_meant_as_path(r, call, tree) for r in on_corridors):
            return None
        found = Reading(RETURNED, "truth")
        is_elsewhere = not best.is_returned and not best.is_yes_or_no and found in fitting
        reading = with_words_for_no(best, twins)
        return replace(self.convention, reading=reading, found=found if is_elsewhere else None)

    def run(self, problem: Problem, reload: int = EVERYTHING) -> Run:
        """After the first, all runs again: a class or a module may have kept marks."""
        return self.caller.run(self.convention, problem, probe_steps(problem), reload)

    def narrowed(self, readings: list[Reading], problems: list[Problem]) -> list[Reading]:
        for problem in problems:
            if readings:
                self.runs.append(self.run(problem))
                readings = self.right_on(self.runs[-1], readings)
        return readings

    def right_on(self, run: Run, readings: list[Reading]) -> list[Reading]:
        """Any order that reaches everything will do here."""
        task = self.convention.task if self.is_route else ""
        self.caller.steps_left -= STEPS_A_READING * len(readings)
        if run.has_failed:
            return []
        label = run.translation.label
        return [
            r for r in readings if not fault_in(meaning_of(run, r), run.problem, label, task, True)
        ]

    def readings_of(self, run: Run) -> list[Reading]:
        """Where the program was given no cell, its own may be either way round."""
        call = self.convention.call
        is_told_a_cell = call.tells_start or call.tells_goal
        may_swap = isinstance(self.convention.form, GridForm) and not is_told_a_cell
        blanks = [Reading(channel, "") for channel in channels_of(run)]
        if may_swap:
            blanks += [replace(blank, swapped=True) for blank in blanks]
        readings: list[Reading] = []
        for blank in blanks:
            value = plain_value(run, blank)
            if value is not None and not isinstance(value, bool):
                self.caller.steps_left -= STEPS_A_READING
                for rule in rules.ROUTES if self.is_route else rules.ORDERS:
                    readings += rule(run, blank, value)
        if self.convention.tells_goal:
            return readings
        return [
            reading for reading in readings if reading.form in ("distances", "parents", "order")
        ]

    def truths_of(self, run: Run) -> list[Reading]:
        if not self.is_route or not self.convention.tells_goal or not self.probes.first_cut:
            return []
        twin = self.run(self.probes.first_cut)
        truths: list[Reading] = []
        for channel in dict.fromkeys([*channels_of(run), *channels_of(twin)]):
            for rule in rules.TRUTHS:
                truths += rule(
                    Reading(channel, ""), value_in(run, channel), value_in(twin, channel)
                )
        return [reading for reading in truths if says_no_path(twin, reading)]

    def could_tell(self, reading: Reading) -> bool:
        probes = [self.probes.first, *self.probes.trees]
        paths = [tuple(problem.best or problem.reachable) for problem in probes]
        return len(set(map(len, paths) if reading.form in LENGTHS else paths)) >= MIN_DIFFERENT


def channels_of(run: Run) -> list[Channel]:
    return [RETURNED, *(channel for rule in rules.CHANNELS for channel in rule(run))]


def is_plain(reading: Reading) -> bool:
    """A path or a yes that is itself returned is surely meant as the answer."""
    return reading.channel == RETURNED and reading.form in ("cells", "truth")


def says_no_path(run: Run, reading: Reading) -> bool:
    return run.has_failed or meaning_of(run, reading).kind == NO_PATH


def with_words_for_no(reading: Reading, twins: list[Run]) -> Reading:
    """If it always has the same, they are never read as an answer: "NO WAY" is not north, west."""
    are_words = all(isinstance(value_in(twin, reading.channel), str) for twin in twins)
    texts = {read(twin, reading).text for twin in twins}
    if are_words and len(texts) == 1 and not min(texts).strip().isdigit():
        return replace(reading, no_path=min(texts))
    return reading
