"""Watches a function in this very process, as a notebook needs."""

import inspect
import linecache
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from types import FrameType

from dedale.language import DedaleError, Sentence
from dedale.programs.recording.texts import describe
from dedale.programs.watching.choosing import View
from dedale.programs.watching.session import Session
from dedale.programs.watching.telling import tell
from dedale.trace import Trace


class CellsSession(Session):
    """In a notebook, the functions that it calls may be in other cells."""

    def __init__(
        self, function: Callable[..., object], view: View, size: int | None = None
    ) -> None:
        written = inspect.unwrap(function.func if isinstance(function, partial) else function)
        code = getattr(written, "__code__", None)
        source = "".join(linecache.getlines(code.co_filename)) if code else ""
        if not code or not source:
            raise DedaleError("error.no_source")
        super().__init__({code.co_filename: source}, view, size)
        self.title, self.names = code.co_name, written.__globals__

    def source_of(self, frame: FrameType) -> str | None:
        path = frame.f_code.co_filename
        if frame.f_globals is self.names and (text := "".join(linecache.getlines(path))):
            self.sources[path] = text
        return self.sources.get(path)


def record_call(function: Callable[[], object], view: View) -> Trace:
    """The function is called once, with no argument."""
    session = CellsSession(function, view)
    try:
        inspect.signature(function).bind()
    except TypeError:
        example = f"animate(lambda: {session.title}(5))"
        raise DedaleError("error.needs_arguments", name=session.title, example=example) from None
    answer = session.follow(function, None)
    ending = session.ending(session.error)
    if not ending.failed:
        ending.sentences.append(Sentence("program.returned", {"answer": describe(answer, [])}))
    trace = tell(session, ending, []).trace
    return replace(trace, title=trace.tree.name if trace.tree else session.title)
