"""The rules on what an answer may be. Each is given a value, and a reading to fill in."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from dedale.marking.calls.answers import ALPHABETS, NUMBER, by_node, entries_in
from dedale.marking.calls.caller import Run
from dedale.marking.calls.convention import Reading
from dedale.marking.calls.forms import GridTranslation
from dedale.programs.following.parts import is_number, part_of, ways_in_all
from dedale.programs.recording.objects import attributes_of
from dedale.programs.recording.texts import describe

BOTH = (False, True)


def path(run: Run, blank: Reading, value: Any) -> Iterator[Reading]:
    entries = None if isinstance(value, dict) else entries_in(value, run)
    lacking = len(run.problem.best or []) - len(entries or [])
    if entries and 0 <= lacking <= 2:
        for way, backwards, start, goal in product(ways_in_all(entries[-1:]), BOTH, BOTH, BOTH):
            if start + goal == lacking:
                yield replace(
                    blank,
                    form="cells",
                    way=way,
                    backwards=backwards,
                    lacks_start=start,
                    lacks_goal=goal,
                )


def linked_nodes(run: Run, blank: Reading, value: Any) -> Iterator[Reading]:
    for name, parent in attributes_of(value).items():
        if type(parent) is type(value):
            for way in ways_in_all([value]):
                yield replace(blank, form="chain", way=way, backwards=True, token=name)


def moves(run: Run, blank: Reading, value: Any) -> Iterator[Reading]:
    first = value[0] if isinstance(value, list) and value else value
    if (
        isinstance(first, str)
        and isinstance(run.translation, GridTranslation)
        and not blank.swapped
    ):
        for alphabet, backwards in product(ALPHABETS, BOTH):
            yield replace(blank, form="moves", token=alphabet, backwards=backwards)


def length(run: Run, blank: Reading, value: Any) -> Iterator[Reading]:
    """It may count the cells rather than the steps, and be the last number of a sentence."""
    is_sentence = isinstance(value, str) and 1 <= len(NUMBER.findall(value)) <= 3
    if (is_number(value) or is_sentence) and not blank.swapped:
        yield from (replace(blank, form="length", offset=offset) for offset in (0, 1))


def tables(run: Run, blank: Reading, value: Any) -> Iterator[Reading]:
    table = {} if isinstance(value, str) else by_node(value, blank, run)
    if (goal := run.problem.world.goal) in table:
        yield replace(blank, form="parents")
        for way, offset in product(((), (0,), (1,)), (0, 1)):
            if is_number(part_of(table[goal], way)):  # else it would say that there is no path
                yield replace(blank, form="distances", way=way, offset=offset)


def marked_grid(run: Run, blank: Reading, value: Any) -> Iterator[Reading]:
    translation, best = run.translation, run.problem.best or []
    if not isinstance(translation, GridTranslation) or not isinstance(value, list | str):
        return
    table = by_node(value, blank, run)
    given = [str(symbol) for row in translation.table() for symbol in row]
    is_maze_itself = given == [*map(str, table.values())]  # a corridor looks like its own path
    if best[1] in table and not is_maze_itself and not blank.swapped:
        yield replace(blank, form="marks", token=describe(table[best[1]], []))


def order(run: Run, blank: Reading, value: Any) -> Iterator[Reading]:
    entries = entries_in(value, run)
    if entries and blank.channel != ("data",):
        yield from (replace(blank, form="order", way=way) for way in ways_in_all(entries[-1:]))


def truth(blank: Reading, yes: Any, no: Any) -> Iterator[Reading]:
    """It is given what came of a run that has a path to find, and of one that has none."""
    if blank.is_returned or isinstance(yes, bool):
        yield replace(blank, form="truth")
        if isinstance(yes, str) and isinstance(no, str):
            yield replace(blank, form="truth", token=describe(no, []))


def words(blank: Reading, yes: Any, no: Any) -> Iterator[Reading]:
    if blank.channel[0] != "print":
        return
    if bool(yes) != bool(no):
        yield replace(blank, form="words", backwards=bool(no))
    elif yes != no and len(no) < 80:
        yield replace(blank, form="words", backwards=True, token=no.strip())
