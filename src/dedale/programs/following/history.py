"""Answers questions about a finished run: what was in sight at some time, what a name held."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from dedale.programs.recording.log import Scope, Take, Variable
from dedale.programs.recording.shadows import Shadow
from dedale.programs.recording.tracer import Tracer
from dedale.trace.trace import LINE, WIDTH


class History:
    def __init__(self, tracer: Tracer) -> None:
        self.log, self.modules = tracer.log, list(tracer.modules.values())
        self.statements = {
            file.start + line - 1: statement
            for file in filter(None, tracer.files.values())
            for line, statement in file.statements.items()
        }
        self.call_starts = [call.start for call in self.log.calls]
        self.by_name: dict[str, list[tuple[int, Variable]]] = defaultdict(list)
        self.tables: dict[Scope, list[tuple[int, Variable]]] = defaultdict(list)
        for time, variable in self.log.bindings:
            self.by_name[variable.name].append((time, variable))
            if variable.shadow or may_be_table(variable.value):
                self.tables[variable.scope].append((time, variable))

    def scopes_at(self, time: int) -> Iterator[Scope]:
        """The calls under way, the latest first; then the modules."""
        place = bisect_right(self.call_starts, time - 1) - 1
        scope = self.log.calls[place] if place >= 0 else None
        while scope and scope.text:
            if scope.end >= time:
                yield scope
            scope = scope.caller
        yield from self.modules

    def tables_at(self, time: int) -> list[Variable]:
        """The containers that had a name then, the nearest first. A name hides those outside it."""
        named: dict[str, Variable] = {}
        for scope in self.scopes_at(time):
            for since, variable in self.tables[scope]:
                if since <= time <= variable.end:
                    named.setdefault(variable.name, variable)
        return list(named.values())

    def next_line(self, time: int) -> int:
        """When the next line began."""
        rows = self.log.rows
        return next((at for at in range(time, len(rows), WIDTH) if rows[at] == LINE), time)

    def loops_run(self, start: int, end: int) -> set[int]:
        """The lines of the loops whose head was reached between two times."""
        rows = self.log.rows
        lines = {
            rows[at + 1] for at in range(start, min(end, len(rows)), WIDTH) if rows[at] == LINE
        }
        return {line for line in lines & self.statements.keys() if self.statements[line].is_loop}

    def names_read(self, start: int, end: int) -> set[str]:
        lines = set(self.log.rows[max(0, start - WIDTH) + 1 : end + WIDTH : WIDTH])
        statements = (self.statements[line] for line in lines if line in self.statements)
        return {name for statement in statements for name in statement.names}

    def values_of(self, name: str, shadow: Shadow) -> list[tuple[int, Any]]:
        """Those that a variable took in the call that last changed that container, and in the
        other calls of the same recursion."""
        scope = next(self.scopes_at(shadow.changes[-1].time))
        while scope.outer_call:
            scope = scope.outer_call
        return [
            (time, variable.value)
            for time, variable in self.by_name.get(name, ())
            if variable.scope.code is scope.code and scope.start <= time <= scope.end
        ]

    def arguments_of(self, call: Scope) -> tuple[Any, ...]:
        """A first call may leave its start to a default of None, and then work it out."""
        arguments = list(call.arguments)
        for place, name in enumerate(call.code.co_varnames[: len(arguments)]):
            if arguments[place] is None:
                values = (
                    variable.value for _, variable in self.by_name[name] if variable.scope is call
                )
                arguments[place] = next((value for value in values if value is not None), None)
        return tuple(arguments)

    def name_of(self, value: object) -> str:
        names = (variable.name for _, variable in self.log.bindings if variable.value is value)
        return next((name for name in names if name != "self"), type(value).__name__)

    def takes_from(self, shadow: Shadow) -> list[Take]:
        """By an index, as in `top = stack[-1]`."""
        return self._indexed.get(shadow, [])

    @cached_property
    def _indexed(self) -> dict[Shadow, list[Take]]:
        takes = defaultdict(list)
        for take in self.log.takes:
            if not take.statement.is_loop:
                takes[take.shadow].append(take)
        return takes

    @cached_property
    def attribute_stores(self) -> dict[tuple[int, str], list[tuple[int, object, Any]]]:
        """By line and attribute: when, on what, and the value."""
        stores = defaultdict(list)
        for time, line, owner, name, value in self.log.attribute_stores:
            stores[line, name].append((time, owner, value))
        return stores

    def unchanged_since(self, time: int, thing: Any) -> bool:
        """Of a container; or, given a class and a name, of that attribute."""
        if isinstance(thing, tuple) and thing and isinstance(thing[0], type):
            return self._last_stores.get(thing, 0) <= time
        return self.log.last_change.get(id(thing), (0, None))[0] <= time

    @cached_property
    def _last_stores(self) -> dict[tuple[Any, ...], int]:
        return {(type(owner), name): t for t, _, owner, name, _ in self.log.attribute_stores}


def may_be_table(value: object) -> bool:
    if type(value) is str:
        return "\n" in value
    return type(value) is tuple and len(value) > 1 and isinstance(value[0], str | tuple | list)
