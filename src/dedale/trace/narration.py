"""Tells a step, by the rules of rules.toml. page/replay/narration.js is its twin."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from dedale.language import Sentence
from dedale.trace.cursor import Cursor
from dedale.trace.stops import has_search, line_sentence
from dedale.trace.trace import LINE, OPS, Row, Trace
from dedale.worlds import NONE

MAX_SENTENCES, MAX_NAMES, MAX_LETTERS = 3, 8, 60
NO_CHANGES = ("line", "mark", "back_arcs", "launch")  # these only look, or only tint
Rule = dict[str, Any]


@cache
def rules() -> dict[str, dict[str, dict[str, list[Rule]]]]:
    """For searches and for programs, by the role and the op of the rows that they are about."""
    tables: dict[str, dict[str, dict[str, list[Rule]]]] = {}
    text = Path(__file__).with_name("rules.toml").read_text(encoding="utf-8")
    for subject, listed in tomllib.loads(text).items():
        for rule in listed:
            role, op = rule["row"].split(".")
            about = tables.setdefault(subject, {}).setdefault(role, {}).setdefault(op, [])
            about.append({"when": [], "unless": [], **rule})
    return tables


def narrate(cursor: Cursor, first: int, by_line: bool = False) -> list[Sentence]:
    """What has happened since the row `first`, and why."""
    trace, world = cursor.trace, cursor.trace.world
    by_line = by_line or not has_search(trace)
    if cursor.finished:
        return trace.outcome
    if not cursor.position:
        return [trace.opening]
    row = trace.row(cursor.position - 1)
    if by_line and row.op == LINE and (key := line_sentence(trace, row)):
        names = {"cell": world.name(row.node), "near": world.name(row.value)}
        return [world.say(key, **names, **cursor.declared_numbers())]
    groups: dict[tuple[str, int], tuple[Rule, list[Row]]] = {}
    for index in range(first, cursor.position):
        for rule in rules_for(trace, index, by_line):
            if "say" in rule:
                row = trace.row(index)
                groups.setdefault((rule["say"], row.container), (rule, []))[1].append(row)
    muted = {trace.roles.get(rule.get("mutes", "")) for rule, _ in groups.values()}
    groups = {group: told for group, told in groups.items() if group[1] not in muted}
    # If there is too much to tell, the frontier's part is kept.
    kept = sorted(groups, key=lambda group: group[1] != trace.frontier)[:MAX_SENTENCES]
    told = [groups[group] for group in groups if group in kept]
    told.sort(key=lambda group: "last" in group[0])
    line = own_number(trace, trace.row(cursor.position - 1).line)
    nothing = Sentence("told.line" if by_line and line else "told.runs", {"line": line})
    return [sentence_of(cursor, rule, rows) for rule, rows in told] or [nothing]


def own_number(trace: Trace, line: int) -> int:
    """Of a line of the source, in its own file, from 1. It is 0 for no line."""
    return line + 1 - max((start for start in trace.files.values() if start <= line), default=0)


def status_of(cursor: Cursor) -> str:
    """Exploring, retreating, finished or found: it colours the sentence."""
    if cursor.finished:
        return cursor.trace.status
    if cursor.step_start == NONE:
        return "exploring"
    for index in range(cursor.step_start, cursor.position):
        for rule in rules_for(cursor.trace, index, by_line=False):
            if "status" in rule:
                return str(rule["status"])
    return "exploring"


def rules_for(trace: Trace, index: int, by_line: bool) -> list[Rule]:
    row = trace.row(index)
    table = rules()[trace.rules]
    about = table.get(trace.role_of(row), {}).get(OPS[row.op])
    if not about:
        return []
    frontier = trace.containers[trace.frontier]
    fields = trace.text_of(row).split("\t")
    holds = {
        "node": row.node != NONE,
        "start": row.node == trace.world.start,
        "goal": row.node == trace.world.goal != NONE,
        "has goal": trace.world.goal != NONE,
        "labelled": trace.label is not None,
        "by line": by_line,
        "named": bool(frontier.name),
        "container": any(fields[3:]),
        "own": row.value == 1,
        "blank": not "".join(fields).strip(),
    }
    facts = {fact for fact in holds if holds[fact]} | {frontier.kind}
    facts |= {f"has {role}" for role in trace.roles}
    facts |= nearest_change(trace, range(index - 1, -1, -1), "after")
    facts |= nearest_change(trace, range(index + 1, len(trace)), "before")
    return [
        rule
        for rule in about
        if facts.issuperset(rule["when"]) and facts.isdisjoint(rule["unless"])
    ]


def nearest_change(trace: Trace, indexes: range, word: str) -> set[str]:
    for row in map(trace.row, indexes):
        if trace.role_of(row) not in NO_CHANGES:
            return {f"{word} {trace.role_of(row)}", f"{word} {trace.role_of(row)}.{OPS[row.op]}"}
    return set()


def sentence_of(cursor: Cursor, rule: Rule, rows: list[Row]) -> Sentence:
    trace, row, most = cursor.trace, rows[0], rule.get("most", MAX_NAMES)
    cells: list[object] = [item_of(trace, told, rule.get("item", "{0}")) for told in rows]
    if len(cells) > most:
        cells[most - 1 :] = [Sentence("told.more", {"count": len(cells) - most + 1})]
    values = {
        "cell": cells[0],
        "cells": cells,
        "name": trace.containers[row.container].name,
        "parent": trace.world.name(cursor.value("parents", row.node)),
        "origin": trace.world.name(cursor.value("back_arcs", row.node)),
        "child": trace.world.name(cursor.value("children", row.node)),
        "distance": cursor.value("visited", row.node),
        **cursor.declared_numbers(),
        **(trace.numbers_of(row) if row.container == trace.frontier else cursor.numbers(row.node)),
    }
    container, frontier = trace.containers[row.container], trace.containers[cursor.frontier]
    side = container.section or frontier.section
    key = rule["say"].format(search=trace.search, side=side, name=container.name)
    return trace.world.say(key, **values)


def item_of(trace: Trace, row: Row, template: str) -> str:
    text = trace.text_of(row)
    item = template.format(*text.split("\t"), text=text, node=trace.world.name(row.node))
    return item if len(item) <= MAX_LETTERS else item[: MAX_LETTERS - 1] + "…"
