"""Writes a call so that it can be pasted, with each object made as `build` was seen to make it."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from dedale.marking.exercises.values import written
from dedale.programs.recording.objects import attributes_of


class CallWriter:
    def __init__(self) -> None:
        # By the id of each object: itself, what `__init__` was given, and what that left in it.
        self.instances: dict[int, Any] = {}
        self.given: dict[int, list[Any]] = {}
        self.initial: dict[int, dict[str, str]] = {}
        self.variables: dict[int, str] = {}
        self.lines: list[str] = []

    def call_text(self, name: str, build: Callable[[], tuple[Any, ...]]) -> str:
        sys.setprofile(self.note)
        try:
            arguments = build()
        finally:
            sys.setprofile(None)
        texts = [written(argument, self.object_text) for argument in arguments]
        owner, _, method = name.rpartition(".")
        if owner and arguments and type(arguments[0]).__name__ == owner:
            name = f"{texts.pop(0)}.{method}"
        return "\n".join([*self.lines, f"{name}({', '.join(texts)})"])

    def note(self, frame: FrameType, event: str, _: object) -> None:
        code = frame.f_code
        if code.co_name != "__init__" or not code.co_argcount or event not in ("call", "return"):
            return
        instance, *given = (frame.f_locals.get(n) for n in code.co_varnames[: code.co_argcount])
        if event == "call":
            self.instances[id(instance)] = instance
            self.given.setdefault(id(instance), without_defaults(given, instance))
        else:
            self.initial[id(instance)] = state_of(instance)

    def object_text(self, instance: Any) -> str:
        """One that was changed after it was made gets a variable, and a line for each change."""
        if id(instance) in self.variables:
            return self.variables[id(instance)]
        given = (written(value, self.object_text) for value in self.given.get(id(instance), []))
        making = f"{type(instance).__name__}({', '.join(given)})"
        initial = self.initial.get(id(instance), {})
        changed = [name for name, text in state_of(instance).items() if initial.get(name) != text]
        if not changed:
            return making
        variable = f"{type(instance).__name__.lower()}{len(self.variables) + 1}"
        self.variables[id(instance)] = variable
        self.lines.append(f"{variable} = {making}")
        for name in changed:
            value = written(attributes_of(instance)[name], self.object_text)
            self.lines.append(f"{variable}.{name} = {value}")
        return variable


def state_of(instance: Any) -> dict[str, str]:
    attributes = attributes_of(instance).items()
    return {name: written(value, lambda inner: str(id(inner))) for name, value in attributes}


def without_defaults(given: list[Any], instance: Any) -> list[Any]:
    for default in reversed(getattr(type(instance).__init__, "__defaults__", None) or ()):
        if not given or given[-1] is not default:
            break
        given.pop()
    return given
