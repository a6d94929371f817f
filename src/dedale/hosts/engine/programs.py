"""What the page can ask about the program in its editor.

Each of these is a course: it yields the jobs that run the learner's code.
"""

import json
from collections.abc import Callable
from dataclasses import fields, replace
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

from dedale.formats.examples import load_graph
from dedale.hosts import engine
from dedale.hosts.engine.exercises import exercise_in
from dedale.hosts.engine.requests import content_of, parse, plain_content
from dedale.hosts.jobs import courses
from dedale.language import DedaleError, Sentence, catalogue
from dedale.marking.calls.watching import need_of
from dedale.marking.checks.verdict import Rules, Verdict
from dedale.marking.checks.wording import evidence, how_judged, on_shortest
from dedale.marking.exercises import wording
from dedale.marking.exercises.jobs import marking
from dedale.marking.exercises.offers import Offer
from dedale.marking.problems import TASKS, Promises
from dedale.marking.verdicts import FunctionVerdict, Marking
from dedale.programs.jobs import Course
from dedale.programs.program import Program
from dedale.programs.running.sources import source_of
from dedale.programs.watching.choosing import Choice

FOLDER = "/editor"  # it does not exist, so there is nothing beside the program
PROMISES = [field.name for field in fields(Promises)]


def source(body: bytes) -> bytes:
    """It gives the Python in a file. The body is a line of JSON with its name, then its bytes."""
    name, _, data = body.partition(b"\n")
    return source_of(str(parse(name)), data).encode(errors="replace")


def watched(body: bytes) -> Course[bytes]:
    return with_trace(engine.traces, body)


def exported(body: bytes) -> Course[bytes]:
    return with_trace(engine.exported, body)


def with_trace(job: Callable[..., bytes], body: bytes) -> Course[bytes]:
    request = parse(body)
    program, (own, choice) = program_of(request), choice_of(request)
    if declared := request["program"].get("exercise"):
        handout = (yield from exercise_in(declared)).handout
        offer = Offer(**request["program"]["offer"]) if request["program"]["offer"] else None
        board = None if own else content_of(request)
        watch = yield from courses.playing(program, handout, offer, board, choice)
    else:
        boards = [content_of(request)]
        if own:
            boards.append(load_graph("lettered"))
        watch = yield from courses.watching(program, boards, own, choice, conventions_of(program))
    trace = replace(watch.trace, outcome=[*map(in_editor, watch.trace.outcome)])
    return job(body, record=lambda *_: [trace])


def checked(body: bytes) -> Course[bytes]:
    request = parse(body)
    program = program_of(request)
    if declared := request["program"].get("exercise"):
        result = yield from marking(program, (yield from exercise_in(declared)))
        return json.dumps(plain_marking(result)).encode()
    verdict = yield from courses.checking(program, rules_of(request))
    if verdict.counterexample:  # so that it is watched as it was judged
        conventions_of(program)[need_of(verdict.counterexample.board)] = verdict.conventions[0]
    return json.dumps(plain_verdict(verdict)).encode()


@lru_cache(maxsize=1)
def conventions_of(_: Program) -> courses.Known:
    """Finding them takes experiments, so they are kept until the program changes."""
    return {}


def program_of(request: Any) -> Program:
    match request:
        case {"program": {"name": str(name), "source": str(text), "typed": str(typed)} as plain}:
            stem = PurePosixPath(name.replace("\0", "")).stem[:60] or "program"
            modules = tuple((str(module), str(code)) for module, code in plain.get("modules", []))
            path = f"{FOLDER}/{stem}.py"
            return Program(path, text, typed=typed or None, modules=modules, **pins_of(plain))
    raise DedaleError("error.request")


def pins_of(plain: Any) -> dict[str, Any]:
    match plain:
        case {"task": str() | None as task, "function": str(function), "call": str(call)}:
            if task in (*TASKS, None):
                return {"task": task, "function": function or None, "call": call or None}
    raise DedaleError("error.request")


def choice_of(request: Any) -> tuple[bool, Choice]:
    """It tells whether it is first run on its own data, and how its run is to be read."""
    match request:
        case {
            "watch": {
                "own": bool(own),
                "search": str() | None as search,
                "world": str() | None as world,
                "frontier": str() | None as frontier,
                "tree": str() | None as tree,
                "lines_from": int(lines_from),
            }
        }:
            return own, Choice(search, world, frontier, tree, lines_from)
    raise DedaleError("error.request")


def rules_of(request: Any) -> Rules:
    match request:
        case {"rules": {"task": str(task), "shortest": bool(shortest), "promises": list(promised)}}:
            if task in TASKS:
                return Rules(
                    task, shortest, Promises(*(promise in promised for promise in PROMISES))
                )
    raise DedaleError("error.request")


def plain_verdict(verdict: Verdict) -> dict[str, object]:
    """The page takes it as a marking, with one function that has no name."""
    example = verdict.counterexample
    cause = [Sentence("check.cause", {"cause": verdict.cause})] if verdict.cause else []
    function = {
        "kind": verdict.kind,
        "name": "",
        "line": 0,
        "call": "",
        "offer": None,
        "board": example and plain_content(example.board),
        "reason": said([verdict.reason]),
        "remarks": said([*cause, *on_shortest(verdict), *verdict.remarks]),
        "evidence": said(evidence(verdict)[1:] if example else []),
    }
    remarks = said(how_judged(verdict)[:1])
    return {"kind": verdict.kind, "functions": [function], "remarks": remarks, "output": ""}


def plain_marking(result: Marking) -> dict[str, object]:
    functions, remarks = [*map(plain_function, result.functions)], said(result.remarks)
    return {
        "kind": result.kind,
        "functions": functions,
        "remarks": remarks,
        "output": result.output,
    }


def plain_function(verdict: FunctionVerdict) -> dict[str, object]:
    failing = verdict.failing
    board = failing.board if failing else None
    return {
        "kind": verdict.kind,
        "name": verdict.title,
        "line": verdict.line,
        "call": failing.case.call if failing else "",
        "offer": failing and Offer(verdict.name, None if board else failing.place)._asdict(),
        "board": board and plain_content(board),
        "reason": said([verdict.reason]),
        "remarks": said(wording.advice(verdict)),
        "evidence": said(wording.evidence(verdict)),
    }


def said(sentences: list[Sentence]) -> list[dict[str, str]]:
    return [in_editor(sentence).translations() for sentence in sentences]


def in_editor(sentence: Sentence) -> Sentence:
    """There, advice names the editor's controls rather than a command's options."""
    key = f"editor.{sentence.key}"
    values = {
        name: in_editor(value) if isinstance(value, Sentence) else value
        for name, value in sentence.values.items()
    }
    return Sentence(key if key in catalogue("en") else sentence.key, values)
