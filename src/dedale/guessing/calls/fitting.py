"""Tries one way of calling a program on the probes, and finds how its answers are to be read."""

from dataclasses import dataclass, replace

from dedale.guessing.calls.hiding import hides_something, is_meant_as_path, shows_cells
from dedale.guessing.calls.readings import (
    LENGTHS,
    OTHER_PATH,
    RETURNED_PATH,
    TRUTHS,
    order_readings,
    preference,
    route_readings,
    strength,
    truth_readings,
)
from dedale.marking.answers import NO_PATH
from dedale.marking.calls.answers import meaning_of, read
from dedale.marking.calls.caller import EVERYTHING, VALUES, Caller, Run
from dedale.marking.calls.channels import value_in
from dedale.marking.calls.convention import Convention, Reading
from dedale.marking.calls.forms import GraphForm, GridForm
from dedale.marking.calls.probes import (
    Probes,
    corridors_of,
    first_maze,
    probes_for,
)
from dedale.marking.faults import fault_in
from dedale.marking.mazes import cut
from dedale.marking.problems import CHEAPEST, PATH, Problem
from dedale.worlds.maze import Maze

MIN_RIGHT = 3  # paths, for a convention that does not fit every probe to be sure all the same


@dataclass
class Fit:
    convention: Convention | None = None
    is_whole: bool = True  # whether it fits every probe
    first_run: Run | None = None
    is_sure: bool = False  # it only fails at forks, or only where there is no path
    yes_or_no: Convention | None = None  # one that fits, but passes over the rest of the answer


def probe_steps(problem: Problem) -> int:
    return 3000 + 300 * problem.world.size


def says_no_path(run: Run, reading: Reading) -> bool:
    return run.has_failed or meaning_of(run, reading).kind == NO_PATH


def with_words_for_no(reading: Reading, twins: list[Run]) -> Reading:
    """If it always has the same, they are never read as an answer: "NO WAY" is not north, west."""
    are_words = all(isinstance(value_in(twin, reading.channel), str) for twin in twins)
    texts = {read(twin, reading).text for twin in twins}
    return replace(reading, no_path=texts.pop()) if are_words and len(texts) == 1 else reading


def is_plain_answer(reading: Reading) -> bool:
    """Returned or printed. A line that means no is not: "dead end" may be printed on the way."""
    means_no = reading.form == "words" and reading.backwards
    return reading.channel[0] in ("return", "print") and not means_no


class Trial:
    def __init__(self, caller: Caller, convention: Convention) -> None:
        self.caller, self.convention = caller, convention
        call = convention.call
        self.tells_goal = convention.tells_goal
        self.may_swap = not call.mentions("start") and not call.mentions("goal")
        self.on_corridor: list[Reading] = []  # the readings that fit the first probe
        self.is_route = convention.task in (PATH, CHEAPEST)

    @property
    def probes(self) -> Probes:
        return probes_for(self.convention)

    def run(self, problem: Problem, first: bool = False) -> Run:
        """After the first, all runs again: a class or a module may have kept marks."""
        reload = VALUES if first else EVERYTHING
        return self.caller.run(self.convention, problem, probe_steps(problem), reload)

    def is_right(self, run: Run, reading: Reading) -> bool:
        """Any order that reaches everything will do here."""
        task = self.convention.task if self.is_route else ""
        if run.has_failed:
            return False
        return not fault_in(
            meaning_of(run, reading), run.problem, run.translation.label, task, True
        )

    def fit(self) -> Fit:
        convention = self.convention
        if isinstance(convention.form, GraphForm):
            problem: Problem | None = self.probes.solvable[0]
        else:
            problem = first_maze(convention.task, convention.frame, convention.example)
        if problem is None:
            return Fit()
        first = self.run(problem, first=True)
        if first.has_failed:
            return Fit(first_run=first)
        listed = route_readings if self.is_route else order_readings
        readings = [one for one in listed(first, self.may_swap) if self.is_right(first, one)]
        readings = [
            one
            for one in readings
            if self.tells_goal or one.form in ("distances", "parents", "order")
        ]
        truths = self.truths(first) if self.is_route and self.tells_goal else []
        if not readings and not truths:
            return Fit(first_run=first)
        self.on_corridor = readings
        runs, scores = [first], dict.fromkeys(readings + truths, 1)
        fit = self.on_trees(runs, scores)
        return fit if fit.convention else self.on_corridors(readings + truths, runs) or fit

    def on_trees(self, runs: list[Run], scores: dict[Reading, int]) -> Fit:
        for problem in self.probes.solvable[1:]:
            runs.append(self.run(problem))
            for reading in list(scores):
                scores[reading] += (is_right := self.is_right(runs[-1], reading))
                if not is_right and not self.may_be_slip(runs[-1], reading):
                    del scores[reading]
            if not scores:
                return Fit(first_run=runs[0])
        return self.strongest(scores, runs)

    def on_corridors(self, readings: list[Reading], runs: list[Run]) -> Fit | None:
        """For a program that loses its way at a fork. It crosses every corridor and no cut one, so
        it reads our mazes rightly; and on a tree it is right, or says that there is no path."""
        readings = [one for one in readings if is_plain_answer(one)]
        if self.convention.task != PATH or not isinstance(self.convention.form, GridForm):
            return None
        corridors = corridors_of(self.probes)
        for problem in (*corridors.solvable, *corridors.cut):
            run = self.run(problem) if readings else None
            readings = [one for one in readings if run and self.is_right(run, one)]
        if not readings or len(corridors.cut) < MIN_RIGHT:
            return None
        runs += [self.run(problem) for problem in self.probes.solvable[len(runs) :]]
        missed = [run for run in runs if not any(self.is_right(run, one) for one in readings)]
        reading = min(readings, key=preference)
        if not missed or not all(says_no_path(run, reading) for run in missed):
            return None
        return Fit(replace(self.convention, reading=reading), False, is_sure=True)

    def truths(self, first: Run) -> list[Reading]:
        problem = (
            cut(first.problem, 0) if isinstance(first.problem.board, Maze) else self.probes.cut[0]
        )
        twin = self.run(problem) if problem else None
        if twin is None:
            return []
        return [
            r
            for r in truth_readings(first, twin)
            if self.is_right(first, r) and (twin.has_failed or self.is_right(twin, r))
        ]

    def could_tell(self, reading: Reading) -> bool:
        """Whether the right answers differ enough for a constant not to pass."""
        paths = [tuple(one.best or one.reachable) for one in self.probes.solvable]
        return len(set(map(len, paths) if reading.form in LENGTHS else paths)) >= MIN_RIGHT

    def may_be_slip(self, run: Run, reading: Reading) -> bool:
        """A path that is missing, unlike one that is no path, leaves no doubt about it."""
        return (
            strength(reading) in (RETURNED_PATH, OTHER_PATH)
            and reading.form == "cells"
            and says_no_path(run, reading)
        )

    def strongest(self, scores: dict[Reading, int], runs: list[Run]) -> Fit:
        scores = {one: score for one, score in scores.items() if self.could_tell(one)}
        whole = [reading for reading, score in scores.items() if score == len(runs)]
        truths = [reading for reading in whole if reading.form in TRUTHS]
        twins = [self.run(problem) for problem in self.probes.cut] if whole else []
        parting = [one for one in truths if all(self.is_right(twin, one) for twin in twins)]
        whole = sorted(
            (one for one in whole if one not in truths or one in parting), key=preference
        )
        if whole and not self.hides_something(whole[0], runs, twins):
            returned = [one for one in parting if one.channel == ("return",)]
            is_elsewhere = strength(whole[0]) >= OTHER_PATH and whole[0].form not in TRUTHS
            found = returned[0] if returned and is_elsewhere else None
            reading = with_words_for_no(whole[0], twins)
            return Fit(replace(self.convention, reading=reading, found=found))
        slips = [
            one for one, score in scores.items() if score >= MIN_RIGHT and self.is_shown(one, runs)
        ]
        if slips:
            return Fit(replace(self.convention, reading=max(slips, key=scores.__getitem__)), False)
        if cannot_say_no := [one for one in truths if self.fails_for_no(one, twins)]:
            reading = min(cannot_say_no, key=preference)
            return Fit(replace(self.convention, reading=reading), False, is_sure=True)
        if plain := min(filter(is_plain_answer, parting), key=preference, default=None):
            return Fit(first_run=runs[0], yes_or_no=replace(self.convention, reading=plain))
        return Fit(first_run=runs[0])

    def fails_for_no(self, reading: Reading, twins: list[Run]) -> bool:
        """It says yes on every probe, and crashes or runs on when the path is cut. So it reads our
        mazes rightly, though it never says no."""
        has_failed = any(twin.has_failed for twin in twins)
        never_says_yes = all(says_no_path(twin, reading) for twin in twins)
        return has_failed and never_says_yes and is_plain_answer(reading)

    def is_shown(self, reading: Reading, runs: list[Run]) -> bool:
        """A path that is returned; or printed, by a function that returns at most yes or no."""
        says_little = all(run.result is None or isinstance(run.result, bool) for run in runs)
        is_printed = reading.channel[0] == "print" and says_little
        return reading.form == "cells" and (strength(reading) == RETURNED_PATH or is_printed)

    def hides_something(self, reading: Reading, runs: list[Run], twins: list[Run]) -> bool:
        tree, is_weak = self.caller.tree, reading.form in TRUTHS
        meant = (is_meant_as_path(one, self.convention, tree) for one in self.on_corridor)
        shown = (shows_cells(run, tree) for run in runs)
        return hides_something(reading, runs, twins) or (is_weak and (any(meant) or all(shown)))
