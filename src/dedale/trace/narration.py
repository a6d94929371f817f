"""Tells a step, by the rules of rules.toml. page/replay/narration.js is its twin."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from dedale.language import Sentence
from dedale.trace.cursor import Cursor
from dedale.trace.stops import line_sentence
from dedale.trace.trace import LINE, OPS, Row, Trace
from dedale.world import NONE

MAX_SENTENCES, MAX_NAMES = 3, 8
Rule = dict[str, Any]


@cache
def rules() -> dict[str, dict[str, list[Rule]]]:
    """By the role and the op of the rows that they are about."""
    by_row: dict[str, dict[str, list[Rule]]] = {}
    text = Path(__file__).with_name("rules.toml").read_text(encoding="utf-8")
    for rule in tomllib.loads(text)["rules"]:
        role, op = rule["row"].split(".")
        by_row.setdefault(role, {}).setdefault(op, []).append({"when": [], "unless": [], **rule})
    return by_row


def narrate(cursor: Cursor, first: int, by_line: bool = False) -> list[Sentence]:
    """What has happened since the row `first`, and why."""
    trace, world = cursor.trace, cursor.trace.world
    if cursor.finished:
        return trace.outcome
    if not cursor.position:
        key = "step.ready_for_all" if world.goal == NONE else "step.ready"
        return [world.say(key, start=world.name(world.start), goal=world.name(world.goal))]
    row = trace.row(first)
    if by_line and row.op == LINE and (key := line_sentence(trace, row)):
        return [world.say(key, cell=world.name(row.node), near=world.name(row.value))]
    groups: dict[tuple[str, int], tuple[Rule, list[Row]]] = {}
    for index in range(first, cursor.position):
        for rule in rules_for(trace, index, by_line):
            if "say" in rule:
                row = trace.row(index)
                groups.setdefault((rule["say"], row.container), (rule, []))[1].append(row)
    # If there is too much to tell, the frontier's part is kept.
    kept = sorted(groups, key=lambda group: group[1] != trace.frontier)[:MAX_SENTENCES]
    told = [groups[group] for group in groups if group in kept]
    told.sort(key=lambda group: "last" in group[0])
    line = trace.row(cursor.position - 1).line + 1
    nothing = Sentence("program.line" if by_line else "program.runs", {"line": line})
    return [sentence_of(cursor, rule, rows) for rule, rows in told] or [nothing]


def status_of(cursor: Cursor) -> str:
    """Exploring, retreating or found: it colours the sentence."""
    if cursor.finished:
        return cursor.trace.status
    for index in range(max(0, cursor.step_start), cursor.position):
        for rule in rules_for(cursor.trace, index, by_line=False):
            if "status" in rule:
                return str(rule["status"])
    return "exploring"


def rules_for(trace: Trace, index: int, by_line: bool) -> list[Rule]:
    row = trace.row(index)
    about = rules().get(trace.role_of(row), {}).get(OPS[row.op])
    if not about:
        return []
    holds = {
        "node": row.node != NONE,
        "start": row.node == trace.world.start,
        "goal": row.node == trace.world.goal != NONE,
        "labelled": trace.label is not None,
        "by line": by_line,
    }
    facts = {fact for fact in holds if holds[fact]} | {trace.containers[trace.frontier].kind}
    facts |= nearest_change(trace, range(index - 1, -1, -1), "after")
    facts |= nearest_change(trace, range(index + 1, len(trace)), "before")
    return [
        rule
        for rule in about
        if facts.issuperset(rule["when"]) and facts.isdisjoint(rule["unless"])
    ]


def nearest_change(trace: Trace, indexes: range, word: str) -> set[str]:
    for row in map(trace.row, indexes):
        if row.op != LINE:
            return {f"{word} {trace.role_of(row)}", f"{word} {trace.role_of(row)}.{OPS[row.op]}"}
    return set()


def sentence_of(cursor: Cursor, rule: Rule, rows: list[Row]) -> Sentence:
    trace, row, most = cursor.trace, rows[0], rule.get("most", MAX_NAMES)
    cells: list[object] = [trace.text_of(one).partition("\t")[0] for one in rows]
    if len(cells) > most:
        cells[most - 1 :] = [Sentence("program.more", {"count": len(cells) - most + 1})]
    values = {
        "cell": cells[0],
        "cells": cells,
        "name": trace.containers[row.container].name,
        "parent": trace.world.name(cursor.value("parents", row.node)),
        "distance": cursor.value("visited", row.node),
        **(trace.numbers_of(row) if row.container == trace.frontier else cursor.numbers(row.node)),
    }
    return trace.world.say(rule["say"].format(search=trace.search), **values)
