"""Follows a learner's code with sys.settrace: its lines, its calls, and what each line writes."""

import ast
from collections import Counter
from collections.abc import Callable
from inspect import CO_GENERATOR, CO_OPTIMIZED
from types import FrameType
from typing import Any, NamedTuple

from dedale.programs.recording import writes
from dedale.programs.recording.depth import keep_room
from dedale.programs.recording.log import CALLS, Log, Scope, Take
from dedale.programs.recording.shadows import UNKNOWN, Shadow
from dedale.programs.recording.statements import Statement, statements_of
from dedale.programs.recording.texts import call_text
from dedale.programs.recording.variables import Memory
from dedale.trace.trace import ADD, LINE, REMOVE
from dedale.worlds import NONE

MAX_LOOKUPS = 200  # of each statement
LINES_BETWEEN_CHECKS = 128  # of the budget
# Python calls these from within a sort, a heap or a set, which is then half made.
NEVER_TRACED = {
    *("__lt__", "__le__", "__gt__", "__ge__", "__eq__", "__ne__", "__hash__"),
    *("__repr__", "__str__", "__format__", "__del__"),
}
COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
NO_STATEMENT = Statement(0, 0)
Listener = Callable[[FrameType, str, object], object]


class File(NamedTuple):
    name: str
    start: int  # of its lines, among those of all the files
    tree: ast.Module
    statements: dict[int, Statement]


class Tracer:
    """`source_of` gives the text of a frame's file, if it is one of the learner's.
    `check` is called every few lines, and may stop the run."""

    def __init__(
        self,
        source_of: Callable[[FrameType], str | None],
        name_of: Callable[[str], str],
        check: Callable[[], object],
    ) -> None:
        self.source_of, self.name_of, self.check = source_of, name_of, check
        self.log = Log()
        self.memory = Memory(self.log)
        self.files: dict[str, File | None] = {}  # by their paths
        self.source: list[str] = []
        self.modules: dict[str, Scope] = {}
        self.running: dict[FrameType, Scope] = {}
        self.suspended: dict[FrameType, tuple[Scope, list[Shadow]]] = {}  # generators
        self.latest_call: dict[int, Scope | None] = {}  # under way, of each function
        self.sampled: Counter[int] = Counter()
        self.unwinding = (0, 0)  # the rows of the latest returns, with nothing between them

    def add_file(self, path: str, text: str) -> None:
        """One that is not Python is still shown, with its error."""
        try:
            tree = ast.parse(text)
        except (SyntaxError, ValueError):
            tree = ast.Module([], [])
        name = self.name_of(path)
        self.files[path] = File(name, len(self.source), tree, statements_of(tree))
        self.source += text.rstrip().split("\n")

    def file_of(self, frame: FrameType) -> File | None:
        path = frame.f_code.co_filename
        if path not in self.files:
            self.files[path] = None
            if text := self.source_of(frame):
                self.add_file(path, text)
        return self.files[path]

    def on_call(self, frame: FrameType, *_: object) -> Any:
        code, file = frame.f_code, self.file_of(frame)
        if not file or code.co_name in NEVER_TRACED or code.co_name in COMPREHENSIONS:
            return None
        is_module = code.co_name == "<module>"
        if not (is_module or code.co_flags & CO_OPTIMIZED):
            return None  # the body of a class
        outer = self.traced_caller(frame)
        if outer is frame:
            return None
        caller = self.running[outer] if outer else None
        if outer and caller and caller.statement:
            self.follow_writes(caller.statement, outer)
        module = self.module_of(frame, file)
        self.running[frame] = module if is_module else self.enter(frame, file, caller)
        keep_room(code)
        return self.on_event

    def traced_caller(self, frame: FrameType) -> FrameType | None:
        """The frame itself if it serves a comparison or a sort's key, and is not to be traced."""
        names, outer = {frame.f_code.co_name}, frame.f_back
        while outer and outer not in self.running:
            names.add(outer.f_code.co_name)
            outer = outer.f_back
        statement = self.running[outer].statement if outer else None
        keys = statement.keys if statement else None
        is_key = keys is not None and ("<lambda>" in names or not keys.isdisjoint(names))
        return frame if is_key or not NEVER_TRACED.isdisjoint(names) else outer

    def module_of(self, frame: FrameType, file: File) -> Scope:
        """A module that was loaded before the tracing began shows the globals that it uses."""
        module = self.modules.get(frame.f_code.co_filename)
        if module is None:
            module = Scope(frame.f_code, file.name, None, None, 0, 0, file_start=file.start)
            self.memory.open(module, len(self.modules))
            self.modules[frame.f_code.co_filename] = module
            used = {name for statement in file.statements.values() for name in statement.names}
            for name, value in list(frame.f_globals.items()):
                if name in used and name[0] != "_" and self.is_new(name, value):
                    self.memory.bind(module, name, value)
        return module

    def is_new(self, name: str, value: object) -> bool:
        """A notebook's cells are several files with one set of globals."""
        shown = (module.variables.get(name) for module in self.modules.values())
        return not any(variable and variable.value is value for variable in shown)

    def enter(self, frame: FrameType, file: File, caller: Scope | None) -> Scope:
        log, code, local = self.log, frame.f_code, frame.f_locals
        depth = len(self.memory.scopes) - len(self.modules)
        scope, held = self.suspended.pop(frame, (None, []))
        if scope is None:
            called_from = caller.statement if caller else None
            scope = Scope(code, "", caller, called_from, len(log.rows), log.writes)
            scope.arguments = tuple(local[name] for name in code.co_varnames[: code.co_argcount])
            scope.text, scope.file_start = call_text(code.co_name, scope.arguments), file.start
            scope.outer_call = self.latest_call.get(id(code))
            log.calls.append(scope)
        self.latest_call[id(code)] = scope
        scope.label, scope.variables, scope.shown = str(depth + 1), {}, []
        log.line = file.start + frame.f_lineno - 1
        log.write(ADD, CALLS, depth, scope.text)
        self.memory.open(scope, len(self.memory.scopes))
        for name, value in local.items():
            if name not in code.co_freevars or self.owner_of(name, scope) is scope:
                self.memory.bind(scope, name, value)
        for shadow in held:
            self.memory.release(shadow)
        return scope

    def on_event(
        self, frame: FrameType, event: str, result: object, listener: Listener | None = None
    ) -> None:
        """The listener hears of it once the last statement's work is noted, and before the next."""
        scope, log = self.running[frame], self.log
        if event == "line":
            line, before = frame.f_lineno, scope.statement
            file = self.files[frame.f_code.co_filename]
            assert file
            statement = file.statements.get(line, NO_STATEMENT)
            if not statement.is_loop and statement is before:
                return  # a statement of several lines
            if before:
                self.finish(scope, before, frame, before.line <= line <= before.last_line)
            if listener:
                listener(frame, event, result)
            scope.statement = statement
            log.line = scope.line = scope.file_start + (statement.line or line) - 1
            log.rows += (LINE, log.line, NONE, 0, NONE, NONE)
            log.lines += 1
            if statement.lookups and self.sampled[log.line] < MAX_LOOKUPS:
                self.sample_lookups(statement, frame)
            if log.lines % LINES_BETWEEN_CHECKS == 0:
                self.check()
        elif event == "return":
            if scope.statement:
                self.finish(scope, scope.statement, frame, inside=False)
            if listener:
                listener(frame, event, result)
            del self.running[frame]
            if frame.f_code.co_name == "<module>":
                scope.statement = None
            else:
                self.leave(scope, frame, result)
        elif listener:
            listener(frame, event, result)

    def take_up(self, frame: FrameType, is_mid_statement: bool) -> bool:
        """This begins to follow a frame that is already running, if it is one to follow."""
        if not self.on_call(frame):
            return False
        scope, file = self.running[frame], self.files[frame.f_code.co_filename]
        assert file
        if is_mid_statement:
            scope.statement = file.statements.get(frame.f_lineno)
        self.log.line = scope.line = file.start + frame.f_lineno - 1
        return True

    def finish(self, scope: Scope, statement: Statement, frame: FrameType, inside: bool) -> None:
        """`inside` says whether the next line is in the statement's body."""
        self.log.line = scope.line
        if statement.take and (inside or not statement.is_loop):
            self.note_take(scope, statement, frame)
        if statement.writes:
            self.follow_writes(statement, frame)
        for name in statement.stores:
            owner = self.owner_of(name, scope)
            names = frame.f_locals if owner.text else frame.f_globals
            value, old = names.get(name, UNKNOWN), owner.variables.get(name)
            if value is not (old.value if old else UNKNOWN):
                if old and old.shadow and name in statement.rebuilds:
                    if statement.writes:  # as in `seen = seen.append(cell)`
                        old.shadow.compare()
                    self.memory.carry_on([old], value)
                self.memory.bind(owner, name, value)

    def follow_writes(self, statement: Statement, frame: FrameType) -> None:
        local, outer = frame.f_locals, frame.f_globals
        for write in statement.writes:
            writes.follow(self.memory, statement, write, local, outer)

    def owner_of(self, name: str, scope: Scope) -> Scope:
        code = scope.code
        if scope.text and name in code.co_freevars:
            callers = reversed(self.memory.scopes[len(self.modules) :])
            return next((caller for caller in callers if name in caller.code.co_cellvars), scope)
        is_local = name in code.co_varnames or name in code.co_cellvars
        return scope if is_local and scope.text else self.modules[code.co_filename]

    def note_take(self, scope: Scope, statement: Statement, frame: FrameType) -> None:
        assert statement.take
        (source, target), local, outer = statement.take, frame.f_locals, frame.f_globals
        if shadow := self.memory.shadows.get(id(writes.value_of(source, local, outer))):
            value = writes.value_of(target, local, outer)
            self.log.takes.append(Take(len(self.log.rows), scope, statement, shadow, value))

    def sample_lookups(self, statement: Statement, frame: FrameType) -> None:
        self.sampled[self.log.line] += 1
        for expressions in statement.lookups:
            local, outer = frame.f_locals, frame.f_globals
            table, key = (writes.value_of(expression, local, outer) for expression in expressions)
            self.log.lookups.append((len(self.log.rows), table, key))

    def leave(self, scope: Scope, frame: FrameType, result: object) -> None:
        log, code = self.log, scope.code
        first = self.unwinding[0] if self.unwinding[1] == len(log.rows) else len(log.rows)
        scope.end, scope.result, scope.writes_at_end = len(log.rows), result, log.writes
        self.latest_call[id(code)] = scope.outer_call
        if code.co_flags & CO_GENERATOR:  # its containers live on, in case it is resumed
            held = [variable.shadow for variable in scope.shown if variable.shadow]
            self.suspended[frame] = scope, held
            for shadow in held:
                shadow.holders += 1
        self.memory.close()
        log.write(REMOVE, CALLS, int(scope.label) - 1, scope.text)
        self.unwinding = first, len(log.rows)
        if scope.caller:
            log.line = scope.caller.line

    def close(self, is_at_end: bool) -> list[Scope]:
        """The rows end before the last calls unwind, so that their variables stay on show.
        Those calls are returned, from the outermost; none if the run went on without the tracer."""
        log = self.log
        self.running.clear()
        if not is_at_end:
            log.end_line()
            return []
        if self.unwinding[1] == len(log.rows):
            del log.rows[self.unwinding[0] :]
        last_calls = [call for call in log.calls if call.end >= len(log.rows)]
        for shadow in list(self.memory.shadows.values()):
            before = len(log.rows)
            writes.sweep(shadow)
            if len(log.rows) > before:
                log.missed.append(shadow.name)
        log.end_line()
        return sorted(last_calls, key=lambda call: int(call.label))
