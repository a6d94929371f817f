"""A naive tracer that copies every variable at every line, and a replay to compare with it."""

import queue
from collections import deque

from dedale.programs.recording.objects import attributes_of, is_own, shared_by_class
from dedale.programs.recording.texts import describe
from dedale.trace import Cursor
from dedale.trace.trace import LINE

NOT_DATA = ("type", "function", "builtin_function_or_method", "method", "module")


def entries_of(value):
    """As texts; None if it is no container. A set has no order."""
    value = value.queue if isinstance(value, queue.Queue) else value
    if type(value).__name__ == "ndarray":
        value = value.tolist()
    if isinstance(value, dict):
        return [f"{describe(key, [])}\t{describe(one, [])}" for key, one in value.items()]
    if isinstance(value, set):
        return sorted(describe(one, []) for one in value)
    return [describe(one, []) for one in value] if isinstance(value, list | deque) else None


def copy_of(names):
    """Each container by its name, those of the learner's objects too; and each plain value."""
    copied = {}
    for name, value in names.items():
        if name.startswith(("__", ".")) or type(value).__name__ in NOT_DATA:
            continue
        if (entries := entries_of(value)) is not None:
            copied[name] = entries
        elif type(value) in (int, float, str, bool, tuple, type(None)):
            copied[name] = describe(value, [])
        elif is_own(type(value)):
            for attribute, inner in (shared_by_class(value) | attributes_of(value)).items():
                if (entries := entries_of(inner)) is not None:
                    copied[f"{name}.{attribute}"] = entries
    return copied


def copying(tracer_class, copies):
    """The tracer, made to copy the running frame and the globals whenever it notes a line."""

    class Copying(tracer_class):
        def on_event(self, frame, event, result, listener=None):
            before = self.log.lines
            super().on_event(frame, event, result, listener)
            if self.log.lines > before:
                scope, code = self.running[frame], frame.f_code
                own = {n: v for n, v in frame.f_locals.items() if n not in code.co_freevars}
                module = self.modules[code.co_filename].label
                copies.append({module: copy_of(frame.f_globals)} | {scope.label: copy_of(own)})

    return Copying


def replayed(trace):
    """What the page would show at each line, in the same form."""
    cursor = Cursor(trace)
    for index in range(len(trace)):
        if trace.row(index).op == LINE:
            cursor.advance(index)
            yield trace.row(index).line, shown(cursor)


def shown(cursor):
    trace, scopes = cursor.trace, {}
    for entry in cursor.entries[trace.roles["variables"]]:
        scope, name, text, number = trace.text_of(trace.row(entry)).split("\t")
        if number:
            entries = [trace.text_of(trace.row(one)) for one in cursor.entries[int(number)]]
            scopes.setdefault(scope, {})[name] = sorted(entries) if text == "set" else entries
        else:
            scopes.setdefault(scope, {})[name] = text
    return scopes


def differences(trace, copies):
    """Where the replay and the copies part. There is one copy for each line of the replay."""
    for (line, scopes), copy in zip(replayed(trace), copies, strict=True):
        for scope, variables in copy.items():
            for name, value in variables.items():
                if scopes.get(scope, {}).get(name) != value:
                    yield line + 1, name, value, scopes.get(scope, {}).get(name)
