"""Switches one of the rules off for a while."""

from contextlib import contextmanager

from dedale.guessing import rules

TABLES = [table for name, table in vars(rules).items() if name.isupper()]
ALL_RULES = [rule for table in TABLES for rule in table]


@contextmanager
def switched_off(name):
    (table,) = [table for table in TABLES if any(rule.name == name for rule in table)]
    whole = list(table)
    table[:] = [rule for rule in whole if rule.name != name]
    try:
        yield
    finally:
        table[:] = whole
