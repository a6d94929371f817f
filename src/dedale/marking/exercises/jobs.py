"""The jobs that it takes to read a teacher's file, and to mark a pupil's."""

from contextlib import suppress
from dataclasses import replace

from dedale.language import LANGUAGES, DedaleError, Sentence
from dedale.marking.exercises.handout import Exercise, Handout, MarkedFunction
from dedale.marking.exercises.judging import CaseBegun
from dedale.marking.exercises.reviewing import Review
from dedale.marking.exercises.wording import call_of, evidence, summary
from dedale.marking.verdicts import RIGHT, UNJUDGED, WRONG, FailingCase, FunctionVerdict, Marking
from dedale.programs.faults import Fault
from dedale.programs.jobs import Course, End, Job
from dedale.programs.program import Program

NEVER_ENDS = (Fault.TIMEOUT, Fault.MEMORY)


def reviewing(file: Program) -> Course[Review]:
    end = yield Job("review", file, ())
    if isinstance(end.result, Review):
        return end.result
    return Review(mistake=Sentence(end.failure or Fault.DIED))


def exercise_from(file: Program, name: str) -> Course[Exercise]:
    review = yield from reviewing(file)
    if review.exercise is None:
        raise DedaleError("error.exercise", name=name, why=review.mistake)
    return review.exercise


def marking(program: Program, exercise: Exercise) -> Course[Marking]:
    """So that one slip costs once, a function that calls a faulty one gets a second trial."""
    handout = exercise.handout
    first = yield from marking_of(program, handout, handout.functions)
    verdicts = list(first.functions)
    for place, (function, verdict) in enumerate(zip(handout.functions, verdicts, strict=True)):
        faulty = faulty_calls(verdict, first.functions)
        if faulty and (stand_ins := exercise.stand_ins.get(function.name)):
            second = yield from marking_of(program, handout, [function], stand_ins)
            if second.kind == RIGHT:
                reason = Sentence("marked.right_with", {"others": faulty})
                verdicts[place] = replace(second.functions[0], reason=reason)
    remarks = [Sentence("marked.only_examples")] if handout.has_only_examples else []
    return replace(first, functions=verdicts, remarks=[*first.remarks, *remarks])


def faulty_calls(verdict: FunctionVerdict, verdicts: list[FunctionVerdict]) -> list[str]:
    """It gives the other wrong functions that its failing case called, or could not find."""
    if not verdict.failing:
        return []
    return [
        other.title
        for other in verdicts
        if other is not verdict and other.kind == WRONG
        if not other.own_name or other.own_name.rpartition(".")[2] in verdict.calls
    ]


def marking_of(
    program: Program, handout: Handout, functions: list[MarkedFunction], stand_ins: str = ""
) -> Course[Marking]:
    """If a function takes its process down with it, those after it get another."""
    whole = Marking([])
    while pending := functions[len(whole.functions) :]:
        end = yield Job(
            "mark", program, (handout, [function.name for function in pending], stand_ins)
        )
        part = readable(end.result or end.reported.get("Marking"), pending)
        verdicts = part.functions or lost(end, pending)
        whole = Marking(whole.functions + verdicts, part.remarks or whole.remarks, part.output)
    return whole


def readable(message: object, functions: list[MarkedFunction]) -> Marking:
    """A program can forge its own verdict, but it must not spoil a whole class's table."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, AssertionError):
        assert isinstance(message, Marking) and isinstance(message.output, str)
        for verdict, function in zip(message.functions, functions, strict=False):
            assert (verdict.name, verdict.worth) == (function.name, function.points)
            assert verdict.kind in (RIGHT, WRONG, UNJUDGED) and isinstance(verdict.line, int)
            assert isinstance(verdict.own_name, str) and isinstance(verdict.calls, list)
            assert not verdict.failing or isinstance(verdict.failing.case.call, str)
        sentences = summary(message) + [
            s for verdict in message.functions for s in evidence(verdict)
        ]
        assert all(sentence.text(language) for sentence in sentences for language in LANGUAGES)
        assert len(message.functions) <= len(functions)
        return message
    return Marking([])


def lost(end: End, functions: list[MarkedFunction]) -> list[FunctionVerdict]:
    """Only a case that never ends proves a fault. Python itself may die of a right program."""
    why, progress = Sentence(end.failure or Fault.DIED), end.reported.get("CaseBegun")
    first = functions[0]
    if not isinstance(progress, CaseBegun) or progress.place not in range(len(first.cases)):
        return [
            FunctionVerdict(function.name, function.points, UNJUDGED, why) for function in functions
        ]
    if end.failure not in NEVER_ENDS:
        return [FunctionVerdict(first.name, first.points, UNJUDGED, why)]
    case = first.cases[progress.place]
    shown = replace(case, call=call_of(first, case), expected="")
    failing = FailingCase(shown, place=progress.place)
    return [FunctionVerdict(first.name, first.points, WRONG, why, first.name, failing=failing)]
