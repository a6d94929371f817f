"""Lists the conventions to try on a function or a script, the likeliest first."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, product

from dedale.guessing import rules
from dedale.guessing.calls.calls import OddCall, calls_of, declared_calls
from dedale.guessing.calls.clues import Clues
from dedale.guessing.calls.containers import written_out
from dedale.guessing.calls.ends import form_of, knows_start
from dedale.guessing.calls.functions import Function
from dedale.guessing.calls.holders import Holder
from dedale.marking.calls.convention import Call, Convention
from dedale.marking.calls.forms import UNWEIGHTED, GridForm
from dedale.marking.problems import CHEAPEST, PATH, ROUTES

DOCUMENTED = [(0, 1), (1, 0)]  # floor and wall, as the manual has them, and the other way round
MAX_HOLDERS, MAX_CALLS, MAX_CALLS_AT_OWN_SIZE = 12, 60, 8  # of one function
HEAD_START = 150  # trials, before any convention that limits a program to one size
Placing = Callable[[Convention, Clues], Iterator[Convention]]


def of_function(
    function: Function | None, clues: Clues, task: str, kinds: Iterable[str]
) -> Iterator[Convention]:
    """With no function, these are for the --call that was given."""
    lists = []
    for data in kinds if task == PATH else reversed(list(kinds)):
        calls = by_oddness(calls_on(data, function, clues, task))
        if data == "grid":
            lists.append(on_grids(calls, clues, task))
        else:
            lists.append(shared_out([on_graphs(call, task) for call in calls]))
    return shared_out(lists)


def calls_on(data: str, function: Function | None, clues: Clues, task: str) -> Iterator[OddCall]:
    if function is None:
        yield from declared_calls(clues.program.call or "", data)
        return
    holders = [holder for rule in rules.HOLDERS for holder in rule(clues, function, data)]
    holders.sort(key=lambda holder: holder.oddness)
    for holder in (Holder(), *holders[:MAX_HOLDERS]):
        yield from calls_of(function, holder, data, has_goal=task in ROUTES)


def of_script(clues: Clues, task: str) -> Iterator[Convention]:
    return on_grids(by_oddness(call for rule in rules.SCRIPTS for call in rule(clues)), clues, task)


def by_oddness(calls: Iterable[OddCall]) -> list[Call]:
    return [call for _, call in sorted(calls, key=lambda odd_call: odd_call[0])[:MAX_CALLS]]


def on_grids(calls: list[Call], clues: Clues, task: str) -> Iterator[Convention]:
    forms = floors_and_walls(clues)

    def with_each_form(call: Call, place: Placing) -> Iterator[Convention]:
        yield from shared_out([place(Convention(call, form, task), clues) for form in forms])

    any_size = shared_out([with_each_form(call, at_any_size) for call in calls])
    if not clues.examples and not clues.sides:
        return any_size
    own_size = shared_out(
        [with_each_form(call, at_own_size) for call in calls[:MAX_CALLS_AT_OWN_SIZE]]
    )
    return chain(islice(any_size, HEAD_START), shared_out([own_size, any_size]))


def shared_out(lists: list[Iterator[Convention]]) -> Iterator[Convention]:
    """The lists take turns. The second gets half as many as the first, the third a third…"""
    turns = [(rank, rank) for rank in range(1, len(lists) + 1)]
    while turns:
        turn, rank = heapq.heappop(turns)
        if convention := next(lists[rank - 1], None):
            heapq.heappush(turns, (turn + rank, rank))
            yield convention


def on_graphs(call: Call, task: str) -> Iterator[Convention]:
    for form in (form for rule in rules.GRAPHS for form in rule()):
        if call.tells_start and (task != CHEAPEST or form.shape not in UNWEIGHTED):
            yield Convention(call, form, task)


def floors_and_walls(clues: Clues) -> list[GridForm]:
    pairs = [pair for rule in rules.SYMBOLS for pair in rule(clues)]
    has_letters = any(isinstance(symbol, str) for symbol in clues.symbols)
    first = 2 if clues.examples or has_letters else 0
    pairs[first:first] = DOCUMENTED
    forms = {repr(pair): GridForm(*pair) for pair in pairs}.values()
    return [form for form in forms if form.wall in (0, "0") or not clues.program.zero_is_wall]


def marked(bare: Convention, clues: Clues) -> list[Convention]:
    return [*(convention for rule in rules.MARKS for convention in rule(clues, bare)), bare]


def at_any_size(bare: Convention, clues: Clues) -> Iterator[Convention]:
    """These all have the same call, floor and wall. Those that limit the mazes come last."""
    conventions = marked(bare, clues)
    placed = (
        c for free in reversed(conventions) for rule in rules.PLACEMENTS for c in rule(clues, free)
    )
    for convention in chain(filter(knows_start, conventions), placed):
        yield from contained(convention, clues)


def at_own_size(bare: Convention, clues: Clues) -> Iterator[Convention]:
    for free, rule in product(reversed(marked(bare, clues)), rules.SIZES):
        for convention in rule(clues, free):
            yield from contained(convention, clues)


def contained(convention: Convention, clues: Clues) -> Iterator[Convention]:
    call, form = convention.call, form_of(convention)
    if call.code:
        words = clues.words_of(call.function)
        forms = [form, *(other for rule in rules.CONTAINERS for other in rule(clues, words, form))]
    elif call.literal:
        own = next(example for example in clues.examples if example.literal == call.literal)
        forms = [replace(form, rows=own.rows, separator=own.separator)]
    else:
        forms = [*written_out(form, "text", clues)]
    orders = [False, True] if call.tells_start or call.tells_goal else [False]
    for form, xy in product(forms, [True] if clues.program.xy else orders):
        yield replace(convention, form=replace(form, xy=xy))
