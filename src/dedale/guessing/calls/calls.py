"""Writes the calls of a function, from its lists of arguments."""

from collections.abc import Iterator

from dedale.guessing.calls.arguments import (
    COLS,
    ROWS,
    Argument,
    Role,
    argument_lists,
    data_argument,
    use_of,
)
from dedale.guessing.calls.functions import Function, needed_by
from dedale.guessing.calls.holders import Holder, code_of
from dedale.marking.calls.convention import Call, names_read

OddCall = tuple[int, Call]  # the odder a call, the fewer trials it gets


def calls_of(function: Function, holder: Holder, data: str, has_goal: bool) -> Iterator[OddCall]:
    constructor = None if holder.builder else function.constructor
    first = [use_of(name, constructor) for name in needed_by(constructor, True) if constructor]
    own = [use_of(name, function.node) for name in function.parameters]
    skipped = 1 if holder.builder and not function.owner else 0  # the object is its first argument
    given = () if holder.has_data else (data_argument(data),)
    for count in range(max(len(function.needed), skipped), len(own) + 1):
        uses, may_fill = first + own[skipped:count], count == len(function.needed)
        for oddness, arguments in argument_lists(uses, data, given, has_goal, may_fill):
            call = call_with(function, holder, arguments, len(first))
            if has_goal or not call.tells_goal:
                yield holder.oddness + oddness + (not may_fill), call


def call_with(function: Function, holder: Holder, arguments: list[Argument], first: int) -> Call:
    """So many arguments come `first`, for the constructor."""
    name, own = function.node.name, arguments[first:]
    if holder.builder and not function.owner:
        own = [Argument(Role.DATA, "built"), *own]
    if function.owner:
        owner = "built" if holder.builder else f"{function.owner}({code_of(arguments[:first])})"
        name = f"{owner}.{name}"
    told = [*arguments, *holder.settings.values()]
    roles = {argument.role for argument in told}
    return Call(
        function.name,
        "; ".join(filter(None, [holder.builder, f"{name}({code_of(own)})"])),
        tuple((name, argument.code) for name, argument in holder.settings.items()),
        tells_start=Role.START in roles,
        tells_goal=Role.GOAL in roles,
        has_one_side=ROWS in told and COLS not in told,
    )


def declared_calls(code: str, data: str) -> Iterator[OddCall]:
    """What a --call does not hand over may be read in the global of that name."""
    named = names_read(code)
    if ("graph" in named) != (data == "graph"):
        return
    table = [] if data in named else [data]
    ends = [end for end in ("start", "goal") if end not in named]
    for oddness, implied in enumerate(dict.fromkeys([(*table, *ends), (*table,)])):
        told, settings = {*named, *implied}, tuple((name, name) for name in implied)
        yield (
            oddness,
            Call(
                "", code.strip(), settings, tells_start="start" in told, tells_goal="goal" in told
            ),
        )
