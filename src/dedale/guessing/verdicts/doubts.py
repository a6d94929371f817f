"""The reasons why what answers may not speak for the file, or a failure may not prove it wrong."""

import ast
from dataclasses import replace

from dedale.guessing.calls.clues import Clues
from dedale.guessing.calls.functions import Function, words_in
from dedale.guessing.calls.solvers import Solver
from dedale.language import Sentence
from dedale.marking.calls.caller import returns_something
from dedale.marking.calls.outcome import Outcome
from dedale.marking.calls.probes import probes_for
from dedale.marking.checks.attempts import Attempts, usual_steps
from dedale.marking.problems import ROUTES
from dedale.programs.faults import NOT_THE_BEST, Fault

# Outside a returned value, these faults may be ours: what we took for a path may be more than that.
MISREAD = (Fault.UNREADABLE, Fault.FIRST, Fault.LAST, Fault.TWICE, Fault.REVERSED)
LOTS = {"random", "shuffle", "choice", "randint", "randrange", "sample"}


def doubt_about_solvers(solvers: list[Solver], clues: Clues) -> Sentence | None:
    """Another function, which fits no convention, may be the pupil's real answer. And a file that
    lacks an import only runs on an online judge."""
    judged, convention = [s.function for s in solvers if s.function], solvers[0].convention
    if clues.supplied and "Solution" not in {function.owner for function in judged}:
        return Sentence("unjudged.not_imported", {"names": clues.supplied})
    if clues.program.function or not (judged or convention.example):
        return None
    accounted = {name for function in judged for name in (function.name, *function.uses)}
    for other in (function for function in clues.functions if function.name not in accounted):
        name = judged[0].name if judged else Sentence("check.whole_file")
        values: dict[str, object] = {"name": other.name, "judged": name}
        is_alike = any(len(other.needed) == len(function.needed) for function in judged)
        if is_alike and not other.owner and is_blank(other):
            return Sentence("unjudged.blank", values)
        if may_be_the_answer(other, judged, clues, convention.task in ROUTES):
            return Sentence("unjudged.other_search", values)
    return None


def may_be_the_answer(
    other: Function, judged: list[Function], clues: Clues, is_route: bool
) -> bool:
    """A file of traversals may well hold other algorithms. A maze's generator draws lots."""
    if not other.searches or not other.needed or not LOTS.isdisjoint(words_in(other.node)):
        return False
    if not judged:  # a script would not show the faults of a function that takes any ends
        return len(other.needed) > 3
    if any(function.name in other.uses for function in judged):
        return returns_something(other.node)
    is_alike = other.parameters[:1] == judged[0].parameters[:1]
    is_run = is_alike and any(other.node.name in words_in(node) for node in clues.statements)
    return is_route and (is_run or returns_something(other.node))


def is_blank(function: Function) -> bool:
    """Its body is no more than a docstring, `pass` or three dots."""
    parts = (node.value if isinstance(node, ast.Expr) else node for node in function.node.body)
    return all(isinstance(part, ast.Pass | ast.Constant) for part in parts)


def doubt_about_failure(
    failure: Outcome, attempts: Attempts, clues: Clues, solvable: bool
) -> Sentence | None:
    convention, best = attempts.convention, failure.problem.best
    assert convention.reading
    lacks_something = failure.error and issubclass(failure.error, ImportError | OSError)
    if lacks_something or failure.fault in (Fault.INPUT, Fault.DEMO):
        return Sentence("unjudged.cannot_run")
    sizes = clues.sizes_read_by(convention.call.function) if convention.call.function else []
    if sizes and not convention.call.settings and not convention.example:
        return Sentence("unjudged.own_size", {"name": sizes[0]})
    if failure.raised and not raises_for_no_path(attempts):
        return Sentence("unjudged.refuses", {"message": failure.raised})
    if solvable and convention.says_only_yes and not best:
        return Sentence("unjudged.solvable")
    if convention.reading.is_returned or failure.error or failure.fault in NOT_THE_BEST:
        return None
    is_trivial = best is not None and len(best) <= 2  # what it prints for that may look like a no
    if failure.fault in MISREAD or is_trivial:
        return Sentence("unjudged.misread")
    only_yes = replace(
        attempts, convention=replace(convention, reading=convention.found, found=None)
    )
    is_left_behind = convention.found and convention.reading.form != "cells"
    if is_left_behind and only_yes.passes(failure.problem):
        return Sentence("unjudged.left_behind")
    return None


def raises_for_no_path(attempts: Attempts) -> bool:
    twins = probes_for(attempts.convention).cut
    return any(attempts.once(twin, usual_steps(twin)).raised for twin in twins)
