"""Lists the readings that a run allows, and ranks them: only the strongest that fits is used."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from dedale.marking.calls.answers import ALPHABETS, NUMBER, by_node, entries_in, nodes_of
from dedale.marking.calls.caller import Run
from dedale.marking.calls.channels import Channel, channels_of, value_in
from dedale.marking.calls.convention import Reading
from dedale.marking.calls.forms import GridForm, GridTranslation
from dedale.programs.following.parts import is_number, part_of, ways_in_all
from dedale.programs.recording.objects import attributes_of
from dedale.programs.recording.texts import describe

BOTH = (False, True)
LENGTHS, TRUTHS = ("length", "distances"), ("truth", "words")
RETURNED_PATH, RETURNED_LENGTH, OTHER_PATH, OTHER_LENGTH, RETURNED_TRUTH, OTHER_TRUTH = range(6)


def strength(reading: Reading) -> int:
    """The lower the stronger. A right debug print must not hide a wrong `return`."""
    is_returned = reading.channel[0] == "return"
    if reading.form in TRUTHS:
        return RETURNED_TRUTH if is_returned else OTHER_TRUTH
    return (RETURNED_PATH if is_returned else OTHER_PATH) + (reading.form in LENGTHS)


def preference(reading: Reading) -> tuple[int, ...]:
    """Among equals, what the program shows comes before what it only leaves behind."""
    places = ["return", "print", "kept", "global", "data"]
    return (
        strength(reading),
        reading.form == "marks",
        places.index(str(reading.channel[0])),
        len(reading.channel),
    )


def route_readings(run: Run, may_swap: bool) -> Iterator[Reading]:
    """Paths and lengths. Where the program was given no cell, its own may be either way round."""
    swaps = BOTH if may_swap and isinstance(run.translation, GridTranslation) else BOTH[:1]
    for channel in channels_of(run):
        value = value_in(run, channel)
        value = value.tolist() if type(value).__module__ == "numpy" else value
        if is_number(value):
            yield from (Reading(channel, "length", offset=offset) for offset in (0, 1, -1))
        elif value is not None and not isinstance(value, bool):
            for swapped in swaps:
                yield from sequence_readings(run, Reading(channel, "cells", swapped=swapped), value)
                yield from table_readings(run, Reading(channel, "", swapped=swapped), value)
            yield from text_readings(channel, value)


def sequence_readings(run: Run, reading: Reading, value: Any) -> Iterator[Reading]:
    best = run.problem.best or []
    entries = entries_in(value, run) if not isinstance(value, dict) else None
    if entries and 0 <= len(best) - len(entries) <= 2:
        for way, backwards, start, goal in product(ways_in_all(entries[-1:]), BOTH, BOTH, BOTH):
            if len(entries) + start + goal == len(best):
                yield replace(
                    reading, way=way, backwards=backwards, lacks_start=start, lacks_goal=goal
                )
    for name, parent in attributes_of(value).items():
        if type(parent) is type(value):
            for way in ways_in_all([value]):
                yield replace(reading, form="chain", way=way, backwards=True, token=name)


def table_readings(run: Run, reading: Reading, value: Any) -> Iterator[Reading]:
    table, best = by_node(value, reading, run), run.problem.best or []
    if best[-1] not in table:
        return
    if not isinstance(value, str):
        yield replace(reading, form="parents")
        for way, offset in product(((), (0,), (1,)), (0, 1)):
            if is_number(part_of(table[best[-1]], way)):  # else it would say that there is no path
                yield replace(reading, form="distances", way=way, offset=offset)
    form, mark = run.translation.form, table.get(best[1])
    if isinstance(form, GridForm) and isinstance(value, list | str) and run.problem.world.even:
        is_own_table = value is not run.data and not is_maze_itself(table, run)
        if is_own_table or str(mark) != str(form.floor):
            yield replace(reading, form="marks", token=describe(mark, []))


def is_maze_itself(table: dict[int, Any], run: Run) -> bool:
    """A program may print its maze before it searches, and a corridor looks like its own path."""
    assert isinstance(run.translation, GridTranslation)
    given = (symbol for row in run.translation.table() for symbol in row)
    return list(map(str, given)) == list(map(str, table.values()))


def text_readings(channel: Channel, value: Any) -> Iterator[Reading]:
    if isinstance(value, str) and len(NUMBER.findall(value)) in (1, 2, 3):
        for way, offset in product(((-1,), (0,)), (0, 1, -1)):
            yield Reading(channel, "length", way, offset=offset)
    if isinstance(value, str) or (isinstance(value, list) and value and isinstance(value[0], str)):
        for alphabet, backwards in product(ALPHABETS, BOTH):
            yield Reading(channel, "moves", token=alphabet, backwards=backwards)


def order_readings(run: Run, may_swap: bool) -> Iterator[Reading]:
    for channel, swapped in product(channels_of(run), BOTH[: 1 + may_swap]):
        entries = entries_in(value_in(run, channel), run)
        if entries and channel[0] != "data":
            for way in ways_in_all(entries[-1:]):
                yield Reading(channel, "order", way, swapped)


def truth_readings(found: Run, not_found: Run) -> Iterator[Reading]:
    """What differs between a run that has a path to find and one that has none."""
    for channel in dict.fromkeys([*channels_of(found), *channels_of(not_found)]):
        yes, no = value_in(found, channel), value_in(not_found, channel)
        if channel[0] == "print":
            if bool(yes) != bool(no):
                yield Reading(channel, "words", backwards=bool(no))
            elif yes != no and len(no) < 80:
                yield Reading(channel, "words", backwards=True, token=no.strip())
        elif channel[0] == "return" or isinstance(yes, bool):
            yield Reading(channel, "truth")
            if isinstance(no, str) and isinstance(yes, str):
                yield Reading(channel, "truth", token=describe(no, []))


def returns_cells(run: Run) -> bool:
    """Whether some list in what it returns is a list of nodes, and so may be meant as a path."""
    for channel in (one for one in channels_of(run) if one[0] == "return"):
        value = value_in(run, channel)
        entries = entries_in(value, run) if isinstance(value, list | tuple) else None
        for way in ways_in_all(entries[-1:]) if entries and len(entries) > 2 else ():
            nodes = nodes_of(entries or [], Reading(channel, "cells", way), run)
            if (
                None not in nodes
                and len(set(nodes)) > 2
                and {nodes[0], nodes[-1]} & {run.problem.world.start, run.problem.world.goal}
            ):
                return True
    return False
