"""Hands a run's events to the trees' recorder and, for one stretch of the run, to the tracer too.

Lines take some thirty times longer to record than calls. So a long run has lines for one stretch
only, and is run again for another.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from dedale.programs.recording.tracer import Tracer
from dedale.programs.trees.recorder import TreeRecorder
from dedale.trace.trace import WIDTH
from dedale.trace.tree import NO_POSITION


class Observer:
    """The stretch begins soon after the tree's event of that number, or at once if it is 0."""

    def __init__(self, tracer: Tracer, trees: TreeRecorder, first_event: int) -> None:
        self.tracer, self.trees, self.timeline = tracer, trees, trees.timeline
        self.lined = (NO_POSITION if first_event else 0, NO_POSITION)  # the stretch's positions
        if first_event:
            self.timeline.has_lines = False
            self.timeline.awaited, self.timeline.when_reached = first_event, self.await_line

    @property
    def is_partial(self) -> bool:
        return self.lined != (0, NO_POSITION)

    @contextmanager
    def observing(self) -> Iterator[None]:
        before = sys.gettrace()
        with self.trees.caches.watched():
            sys.settrace(self.on_call if self.timeline.has_lines else self.trees.on_call)
            try:
                yield
            finally:
                sys.settrace(before)

    def on_call(self, frame: FrameType, *_: object) -> Any:
        for_lines, for_trees = self.tracer.on_call(frame), self.trees.on_call(frame)
        if not for_lines or not self.timeline.has_lines:
            return for_trees
        frame.f_trace_lines = True
        return self.on_event if for_trees else for_lines

    def on_event(self, frame: FrameType, event: str, result: object) -> None:
        self.tracer.on_event(frame, event, result, self.trees.on_event)

    def await_line(self) -> None:
        """The stretch begins with the next line or call, when no frame is half entered or left."""
        sys.settrace(self.begin_stretch)
        for frame in frames_from(sys._getframe()):
            if self.tracer.files.get(frame.f_code.co_filename):
                frame.f_trace, frame.f_trace_lines = self.begin_stretch, True

    def begin_stretch(self, frame: FrameType, event: str, result: object) -> Any:
        if event not in ("line", "call"):
            return self.trees.on_event(frame, event, result) if frame in self.trees.frames else None
        if not self.tracer.file_of(frame):
            return None
        self.timeline.has_lines = True
        sys.settrace(self.on_call)
        for running in reversed(list(frames_from(frame.f_back if event == "call" else frame))):
            if self.tracer.take_up(running, is_mid_statement=running is not frame):
                is_watched = running in self.trees.frames
                running.f_trace = self.on_event if is_watched else self.tracer.on_event
                running.f_trace_lines = True
            elif self.tracer.files.get(running.f_code.co_filename):
                self.leave_to_trees(running)
        self.lined = len(self.timeline.rows) // WIDTH, NO_POSITION
        if event == "call":
            return self.on_call(frame)
        return frame.f_trace(frame, event, result) if frame.f_trace else None

    def end_stretch_at_next_event(self) -> None:
        self.timeline.awaited, self.timeline.when_reached = (
            self.timeline.events + 1,
            self.end_stretch,
        )

    def end_stretch(self) -> None:
        if not self.timeline.has_lines:
            return
        self.timeline.has_lines = False
        self.lined = self.lined[0], len(self.timeline.rows) // WIDTH
        sys.settrace(self.trees.on_call)
        for frame in (*self.tracer.running, *self.tracer.suspended):
            self.leave_to_trees(frame)

    def leave_to_trees(self, frame: FrameType) -> None:
        activation = self.trees.frames.get(frame)
        frame.f_trace = self.trees.on_event if activation else None
        frame.f_trace_lines = bool(activation and activation.watched.loops)


def frames_from(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back
