"""Answers the page. A job that needs a learner's code run is handed back to the page, which gives
it to another worker and then tells how it ended.

A reply is a line of JSON, then bytes.
"""

import json
from collections.abc import Callable
from io import BytesIO

from dedale.hosts import engine
from dedale.hosts.engine import classes, exercises, programs, puzzles, worksheets
from dedale.hosts.engine.listings import as_program
from dedale.hosts.engine.qr import qr_code
from dedale.hosts.engine.requests import plain_refusal
from dedale.hosts.jobs.messages import end_of
from dedale.hosts.jobs.parcels import parcel_of
from dedale.language import LANGUAGES, DedaleError, catalogue
from dedale.programs.jobs import Course, End


def warm_up(_: bytes) -> bytes:
    """Reads the catalogues while nobody is waiting, rather than during the first job."""
    for language in LANGUAGES:
        catalogue(language)
    return b""


JOBS: dict[str, Callable[[bytes], bytes]] = {
    "warm up": warm_up,
    "traces": engine.traces,
    "puzzle": engine.traces,
    "position": puzzles.position,
    "export": engine.exported,
    "generate": engine.generated,
    "open": engine.opened,
    "graph": engine.as_graph,
    "text": engine.as_text,
    "listing": as_program,
    "questions": worksheets.questions,
    "worksheet": worksheets.worksheet,
    "qr": qr_code,
    "exercise file": exercises.file_text,
    "source": programs.source,
}
COURSES: dict[str, Callable[[bytes], Course[bytes]]] = {
    "watch": programs.watched,
    "export watch": programs.exported,
    "check": programs.checked,
    "review": exercises.reviewed,
    "offers": exercises.offered,
    "class": classes.checked,
}
ONLY_INSTALLED = ("PIL", "av")

under_way: dict[str, Course[bytes]] = {}  # one of each kind: the next takes its place


def answer(name: str, body: bytes) -> bytes:
    try:
        if name in JOBS:
            return reply({}, JOBS[name](body))
        if name in COURSES:
            under_way[name] = COURSES[name](body)
            return advance(name, None)
        return resume(body)
    except DedaleError as error:
        return refusal(error)
    except ModuleNotFoundError as error:
        if error.name not in ONLY_INSTALLED:
            raise
        return refusal(DedaleError("error.only_installed"))


def resume(body: bytes) -> bytes:
    """A line of JSON, then the latest message of each kind, as a line that begins with its kind."""
    lines = BytesIO(body)
    request, messages = json.loads(next(lines)), (line.partition(b" ") for line in lines)
    latest = {kind.decode(errors="replace"): message for kind, _, message in messages}
    return advance(request["course"], end_of(latest, request["failure"]))


def advance(name: str, end: End | None) -> bytes:
    course = under_way[name]
    try:
        job = next(course) if end is None else course.send(end)
    except StopIteration as finished:
        return reply({}, finished.value)
    return reply({"job": job.name, "progress": classes.progress.counts}, parcel_of(job))


def refusal(error: DedaleError) -> bytes:
    return reply(plain_refusal(error, programs.in_editor(error.sentence)))


def reply(head: dict[str, object], body: bytes = b"") -> bytes:
    return json.dumps(head).encode() + b"\n" + body
