"""Counts the work of `cell in cells`, which Python does in one call, however long the list is."""

import ast
import builtins
from collections import deque

from dedale.programs.running.steps import COUNTER, located

SCANNING = "__scanning__"
ENTRIES_A_STEP = 16


def scanning(container: object) -> object:
    if type(container) is list or type(container) is deque:
        for _ in range(len(container) // ENTRIES_A_STEP):
            getattr(builtins, COUNTER)()
    return container


setattr(builtins, SCANNING, scanning)


def with_scans_counted(tree: ast.Module) -> ast.Module:
    """This changes the tree in place."""
    for node in ast.walk(tree):
        match node:
            case ast.Compare(_, [ast.In() | ast.NotIn()], [ast.Name() | ast.Attribute() as listed]):
                call = located(ast.Call(ast.Name(SCANNING, ast.Load()), [], []), listed)
                call.args, node.comparators = [listed], [ast.copy_location(call, listed)]
    return tree
