"""Tells a step of a tree."""

from bisect import bisect_right
from itertools import zip_longest

from dedale.drawing.tree.labels import cut, short_text
from dedale.language import Sentence
from dedale.trace.growth import Growth, Step
from dedale.trace.tree import MAX_COLUMNS, in_line
from dedale.worlds import NONE

MAX_WRITES, MAX_NAMES, MAX_LETTERS = 3, 4, 44
STATUSES = {
    "undone": "retreating",
    "raised": "retreating",
    "finished": "finished",
    "cached": "finished",
}


def tree_story(growth: Growth, step: Step) -> tuple[list[Sentence], str]:
    """This gives the sentences, and the status that colours them."""
    node = growth.focus(step)
    if not growth.is_of_calls:
        return on_entries(growth, node, step), "exploring"
    sentences = [*on_writes(growth, step), *on_prints(growth, step), on_call(growth, node, step)]
    look = "" if node == NONE else growth.looks(step)(node)
    return sentences, STATUSES.get(look, "exploring")


def name_of(growth: Growth, node: int) -> str:
    return cut(short_text(growth, node), MAX_LETTERS)


def on_call(growth: Growth, node: int, step: Step) -> Sentence:
    if node == NONE:
        return Sentence("told.runs")
    call, parent = name_of(growth, node), growth.parents[node]
    if growth.closed[node] > step.position:
        if parent == NONE:
            return Sentence("tree.begins", {"call": call})
        return Sentence("tree.calls", {"call": call, "parent": name_of(growth, parent)})
    if growth.tree.reasons and growth.tree.reasons[node] != NONE:
        return Sentence("tree.because", {"why": growth.tree.texts[growth.tree.reasons[node]]})
    answer = in_line(growth.tree.texts[growth.answers[node]])
    if answer.startswith("yield "):
        return Sentence("tree.yielded", {"call": call, "values": answer.removeprefix("yield ")})
    return Sentence(f"tree.{growth.fate(node)}", {"call": call, "answer": answer})


def on_writes(growth: Growth, step: Step) -> list[Sentence]:
    """A value that was only tried gives way to the next."""
    table, sentences = growth.table, []
    if not table:
        return []
    writes = table.within(step)
    for write, following in zip_longest(writes, writes[1:]):
        if not write.restores and following and following.cell == write.cell:
            continue
        row, col = divmod(write.cell, MAX_COLUMNS)
        place = f"{table.name}[{col}]" if table.is_flat else f"{table.name}[{row}][{col}]"
        if write.text == NONE:
            sentences.append(Sentence("tree.removes", {"place": place}))
        else:
            key = "tree.restores" if write.restores else "tree.writes"
            sentences.append(
                Sentence(key, {"place": place, "value": growth.tree.texts[write.text] or "∅"})
            )
    return (
        sentences
        if len(sentences) <= MAX_WRITES
        else [Sentence("tree.changes", {"name": table.name})]
    )


def on_prints(growth: Growth, step: Step) -> list[Sentence]:
    made = [
        (node, text) for at, node, text in growth.tree.prints if step.first < at <= step.position
    ]
    return [
        Sentence("tree.prints", {"call": name_of(growth, node), "text": text})
        for node, text in made[-1:]
    ]


def on_entries(growth: Growth, node: int, step: Step) -> list[Sentence]:
    added = range(*(bisect_right(growth.opened, end) for end in (step.first, step.position)))
    named, name = added[: MAX_NAMES - 1] if len(added) > MAX_NAMES else added, growth.tree.name
    entries: list[object] = [name_of(growth, entry) for entry in named]
    if len(named) < len(added):
        entries.append(Sentence("told.more", {"count": len(added) - len(named)}))
    joining = Sentence(
        "tree.join" if added else "tree.nothing_joins", {"entries": entries, "name": name}
    )
    if node == NONE or growth.closed[node] <= step.first:
        return [joining]
    return [Sentence("tree.taken", {"entry": name_of(growth, node), "name": name}), joining]
