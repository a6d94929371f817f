"""Verdicts and reviews in sentences, for the page, the terminal, the table and the report alike."""

from dedale.language import Sentence
from dedale.marking.exercises.handout import Case, MarkedFunction
from dedale.marking.exercises.reviewing import Review
from dedale.marking.exercises.trial import has_own_compare
from dedale.marking.verdicts import FunctionVerdict, Marking
from dedale.programs.recording.texts import printable

MAX_CALL = 90  # letters, in a table


def call_of(function: MarkedFunction, case: Case) -> str:
    return case.call or f"{function.name}({case.arguments})"


def label_of(function: MarkedFunction, case: Case) -> str:
    """A label is one line. If its arguments take several to build, their data stands for them."""
    call = call_of(function, case)
    if case.arguments is not None and "\n" in call:
        call = f"{function.name}(⟨{case.arguments}⟩)"
    return on_one_line(call)


def on_one_line(call: str) -> str:
    """The lines that make its arguments are left out."""
    before, _, last = call.rpartition("\n")
    return printable(f"… {last}" if before else last, MAX_CALL)


def evidence(verdict: FunctionVerdict) -> list[Sentence]:
    """The failing call is followed by both answers, and Python's own message."""
    said, failing = [], verdict.failing
    if failing and failing.answer is not None:
        said.append(Sentence(f"yours.{failing.case.channel}", {"answer": failing.answer or "∅"}))
    if failing and failing.case.expected:
        key = "expected.one_of" if verdict.has_many_answers else f"expected.{failing.case.channel}"
        said.append(Sentence(key, {"answer": failing.case.expected}))
    if verdict.message:
        said.append(Sentence("check.python_says", {"message": verdict.message}))
    return said


def advice(verdict: FunctionVerdict) -> list[Sentence]:
    cause = [Sentence("check.cause", {"cause": verdict.cause})] if verdict.cause else []
    return [*cause, *verdict.remarks]


def summary(marking: Marking) -> list[Sentence]:
    """It gives the whole verdict in a few sentences, for one cell of a table."""
    said = []
    for verdict in marking.functions:
        values: dict[str, object] = {"name": verdict.title, "reason": verdict.reason}
        said.append(Sentence("marked.function", values))
        if verdict.failing:
            call = on_one_line(verdict.failing.case.call)
            said.append(Sentence("marked.on_call", {"call": call}))
        said += advice(verdict)
    return said + marking.remarks


def remarks_on(review: Review) -> list[Sentence]:
    """A teacher should know this of an exercise that has no mistake."""
    assert review.handout and review.whole
    said = [Sentence("review.verified" if review.hidden else "review.no_solution")]
    if review.given and review.hidden:
        said.append(Sentence("review.given", {"names": review.given}))
    if any(map(has_own_compare, review.whole.functions)):
        said.append(Sentence("review.own_compare"))
    linked, whole = (
        sum(len(function.cases) for function in handout.functions)
        for handout in (review.handout, review.whole)
    )
    if review.whole.has_only_examples:
        return [*said, Sentence("review.only_examples")]
    key = "review.more_cases" if whole > linked else "review.same_cases"
    return [*said, Sentence(key, {"linked": linked, "whole": whole})]
