"""Hears the events of `sys.settrace`, in the few functions that a tree may come from."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from dis import opname
from types import CodeType, FrameType
from typing import Any

from dedale.programs.recording.depth import keep_room
from dedale.programs.recording.texts import describe, joined
from dedale.programs.recording.tracer import File
from dedale.programs.trees.caches import Caches
from dedale.programs.trees.calls import CallRecorder, Recursion
from dedale.programs.trees.forests import forests_of
from dedale.programs.trees.outline import CodeKey, Loop, Outline, is_operator, outlines_of
from dedale.programs.trees.states import LoopRun
from dedale.programs.trees.timeline import Timeline
from dedale.trace.tree import NODE_WIDTH, OPENED, Tree
from dedale.worlds import NONE

MAX_RUNS = 30  # of loops, that are kept
MAX_FRUITLESS_RUNS = 20  # of one loop, which is then no longer watched
MAX_LINES_TO_UNDO = 8  # after a call has returned, in which its choice is seen to be undone
MAX_YIELDS = 8
SAFE_DEPTH = 100  # past it, room is kept for our own calls
YIELDING = ("YIELD_VALUE", "RESUME")  # where a generator stands as it yields, by Python's version


@dataclass(eq=False)
class WatchedCode:
    code: CodeType
    file_start: int
    recursion: Recursion | None
    loops: list[Loop]


@dataclass(eq=False, slots=True)
class Activation:
    """This is one frame of such code."""

    watched: WatchedCode
    node: int = NONE
    lines_to_undo: int = 0
    error: tuple[int, str] = (NONE, "")  # the latest, and the instruction that met it
    runs: dict[Loop, LoopRun | None] = field(default_factory=dict)  # None once it is given up
    yields: list[str] | None = None


class TreeRecorder:
    def __init__(self, timeline: Timeline, file_of: Callable[[FrameType], File | None]) -> None:
        self.timeline, self.file_of = timeline, file_of
        self.calls, self.caches = CallRecorder(timeline), Caches(self.on_hit)
        self.outlines: dict[str, dict[CodeKey, Outline]] = {}  # of each file
        self.watched: dict[int, WatchedCode | None] = {}  # by the id of its code
        self.codes: list[CodeType] = []  # so that no other takes one's id
        self.begun: set[Outline] = set()
        self.frames: dict[FrameType, Activation] = {}
        self.runs: list[LoopRun] = []
        self.fruitless: dict[Loop, int] = {}

    def on_call(self, frame: FrameType, *_: object) -> Any:
        try:
            watched = self.watched[id(frame.f_code)]
        except KeyError:
            watched = self.watch(frame)
        if watched is None:
            return None
        recursion, activation = watched.recursion, self.frames.get(frame)
        if activation:  # a generator goes on
            if activation.node != NONE:
                self.calls.enter(activation.node)
        elif recursion and recursion.is_recorded:
            node = self.calls.begin(recursion, frame, self.line_calling(frame, watched))
            self.frames[frame] = Activation(watched, node)
            if len(self.calls.stack) > SAFE_DEPTH:
                keep_room(watched.code)
        elif watched.loops:
            self.frames[frame] = Activation(watched)
        else:
            return None
        frame.f_trace_lines = bool(watched.loops)
        return self.on_event

    def watch(self, frame: FrameType) -> WatchedCode | None:
        code, file, watched = frame.f_code, self.file_of(frame), None
        if file and code.co_filename not in self.outlines:
            self.outlines[code.co_filename] = outlines_of(file.tree)
            self.caches.watch_globals(frame.f_globals)
        if file and (
            outline := self.outlines[code.co_filename].get((code.co_name, code.co_firstlineno))
        ):
            recursion = Recursion(outline.recursive_name, code) if outline.recursive_name else None
            watched = WatchedCode(code, file.start, recursion, outline.loops)
            self.begun.add(outline)
        self.codes.append(code)
        self.watched[id(code)] = watched
        return watched

    def line_calling(self, frame: FrameType, watched: WatchedCode) -> int:
        """If the caller is in another file, the function's own line stands in for it."""
        caller, path = frame.f_back, watched.code.co_filename
        if caller and caller.f_code.co_filename != path:
            caller = caller.f_back  # a cache may lie between
        shown = caller if caller and caller.f_code.co_filename == path else frame
        return watched.file_start + shown.f_lineno - 1

    def on_event(self, frame: FrameType, event: str, result: Any) -> None:
        activation = self.frames[frame]
        if event == "line":
            if activation.watched.loops:
                self.follow_loops(frame, activation, frame.f_lineno)
            if activation.node != NONE and self.calls.tables:
                self.follow_tables(frame, activation)
        elif event == "return":
            self.leave(frame, activation, result)
        elif event == "exception":
            activation.error = frame.f_lasti, result[0].__name__

    def follow_tables(self, frame: FrameType, activation: Activation) -> None:
        """Between two calls, a cell may be restored and then written again."""
        if self.timeline.has_lines:
            self.calls.look()
        elif activation.lines_to_undo:
            activation.lines_to_undo = 0 if self.calls.look() else activation.lines_to_undo - 1
            frame.f_trace_lines = bool(activation.lines_to_undo or activation.watched.loops)

    def leave(self, frame: FrameType, activation: Activation, result: object) -> None:
        watched, calls = activation.watched, self.calls
        instruction = opname[watched.code.co_code[frame.f_lasti]]
        has_returned = instruction.startswith("RETURN")
        if not has_returned and activation.error[0] != frame.f_lasti and instruction in YIELDING:
            self.suspend(activation, result)
            return
        del self.frames[frame]
        if activation.runs and has_returned:
            self.follow_loops(frame, activation, NONE)
        if activation.node == NONE:
            return
        line = watched.file_start + frame.f_lineno - 1
        if activation.yields is not None and (
            has_returned or activation.error[1] == "GeneratorExit"
        ):
            calls.returns(calls.labels.of_text(f"yield {joined(activation.yields)}"), False, line)
        elif has_returned:
            calls.returns(calls.labels.of_answer(result), result is False, line)
        else:
            calls.raises(activation.error[1])
        if calls.tables and frame.f_back and (caller := self.frames.get(frame.f_back)):
            caller.lines_to_undo, frame.f_back.f_trace_lines = MAX_LINES_TO_UNDO, True

    def suspend(self, activation: Activation, value: object) -> None:
        if activation.node == NONE:
            return
        self.calls.leave()
        yields = activation.yields = activation.yields or []
        if len(yields) <= MAX_YIELDS:
            yields.append(describe(value, []) if len(yields) < MAX_YIELDS else "…")

    def follow_loops(self, frame: FrameType, activation: Activation, line: int) -> None:
        runs = activation.runs
        for loop in activation.watched.loops:
            if run := runs.get(loop):
                run.on_line(frame, line)
                if run.is_given_up or run.is_over:
                    runs[loop] = None
                    self.end_run(run)
            if line not in loop.lines:
                runs.pop(loop, None)
            elif loop not in runs:
                runs[loop] = self.begin_run(loop, frame, activation)

    def begin_run(self, loop: Loop, frame: FrameType, activation: Activation) -> LoopRun | None:
        watched = activation.watched
        if len(self.runs) >= MAX_RUNS:
            watched.loops = []
            return None
        run = LoopRun(loop, self.timeline, watched.file_start)
        run.begin(frame, list(filter(None, activation.runs.values())))
        self.runs.append(run)
        if run.is_given_up:
            self.end_run(run)
        return None if run.is_given_up else run

    def end_run(self, run: LoopRun) -> None:
        if run.has_branched and not run.is_given_up:
            return
        self.runs.remove(run)
        self.timeline.nodes -= len(run.nodes) // NODE_WIDTH
        count = self.fruitless[run.loop] = self.fruitless.get(run.loop, 0) + 1
        for watched in filter(None, self.watched.values()) if count == MAX_FRUITLESS_RUNS else ():
            watched.loops = [loop for loop in watched.loops if loop is not run.loop]

    def on_hit(self, code: CodeType, arguments: list[object], answer: object) -> None:
        watched = self.watched.get(id(code))
        if watched and watched.recursion and watched.recursion.is_recorded:
            line = self.line_calling(sys._getframe(1), watched)
            self.calls.hit(watched.recursion, arguments, answer, line)

    def has_tree(self) -> bool:
        recursions = (watched.recursion for watched in self.watched.values() if watched)
        is_proved = any(recursion and recursion.is_proved for recursion in recursions)
        return is_proved or any(run.has_branched for run in self.runs)

    def yet_to_begin(self) -> list[Outline]:
        outlines = (outline for file in self.outlines.values() for outline in file.values())
        return [o for o in outlines if o not in self.begun and not is_operator(o.recursive_name)]

    def trees(self, has_error: bool, is_cut: bool) -> list[Tree]:
        """They come in the order in which they began."""
        self.timeline.labels.numbers.clear()  # the run is over, and this is its largest table
        loops = [run.tree(is_cut) for run in self.runs if run.has_branched]
        forests = forests_of(self.calls, has_error, is_cut or bool(self.calls.stack))
        return sorted(forests + loops, key=lambda tree: tree.nodes[OPENED])
