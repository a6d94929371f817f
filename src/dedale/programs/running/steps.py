"""Counts a program's steps, the same on every machine: each turn of a loop, and each call.

A call of the counter is written into the syntax tree. That costs far less than tracing, and
needs no thread and no signal. Each function passes a gate in the same way: from Python 3.12 on,
to turn `sys.setprofile` on and off for each maze would slow all the code that runs.
"""

import ast
import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, repeat, takewhile
from operator import length_hint
from typing import Any

from dedale.programs.faults import Fault
from dedale.programs.running.clock import seconds_used
from dedale.programs.running.surroundings import Stop

STEPS_BETWEEN_CLOCKS = 50_000
COUNTER, GATE, PASSING_ON = "__step__", "__gate__", "__pass_stop_on__"
setattr(builtins, GATE, len)  # it is open: any quick function of a name will do


class Budget:
    """From now on, the program stops after that many steps."""

    def __init__(self, steps: int) -> None:
        self.steps, self.left = steps, repeat(True, steps)
        self.resume()

    def resume(self) -> None:
        setattr(builtins, COUNTER, chain(self.left, iter(stop, None)).__next__)

    @property
    def spent(self) -> int:
        return self.steps - length_hint(self.left)


def allow_steps(steps: int, deadline: float) -> None:
    """From now on, the program stops after that many steps, or once that time has come."""
    in_time = takewhile(lambda _: seconds_used() < deadline, range(steps // STEPS_BETWEEN_CLOCKS))
    allowed = chain.from_iterable(repeat(True, STEPS_BETWEEN_CLOCKS) for _ in in_time)
    setattr(builtins, COUNTER, chain(allowed, iter(stop, None)).__next__)


def stop() -> bool:
    raise Stop(Fault.ENDLESS)


def pass_stop_on() -> None:
    if isinstance(error := sys.exception(), Stop):
        raise error


setattr(builtins, PASSING_ON, pass_stop_on)


@contextmanager
def gating(names: set[str]) -> Iterator[list[str]]:
    """Meanwhile, a call of one of those functions stops the program, and is listed."""
    stopped: list[str] = []

    def gate(name: str) -> None:
        if name in names:
            stopped.append(name)
            raise Stop(Fault.DEMO)

    before = getattr(builtins, GATE)
    setattr(builtins, GATE, gate)
    try:
        yield stopped
    finally:
        setattr(builtins, GATE, before)


@contextmanager
def noting_calls() -> Iterator[list[str]]:
    """Gives the name of each function that is called meanwhile, each time."""
    called: list[str] = []
    before = getattr(builtins, GATE)
    setattr(builtins, GATE, called.append)
    try:
        yield called
    finally:
        setattr(builtins, GATE, before)


def counted(tree: ast.Module) -> ast.Module:
    """Changes the tree in place. No `except` can swallow a stop."""
    for node in ast.walk(tree):
        match node:
            case ast.For() | ast.While() | ast.FunctionDef():
                has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node)
                place = 1 if has_docstring else 0
                beside = node.body[min(place, len(node.body) - 1)]
                node.body.insert(place, located(ast.Expr(step()), beside))
                if isinstance(node, ast.FunctionDef):
                    passing = ast.Call(ast.Name(GATE, ast.Load()), [ast.Constant(node.name)], [])
                    node.body.insert(place, located(ast.Expr(passing), beside))
            case ast.ExceptHandler():
                passing_on = ast.Call(ast.Name(PASSING_ON, ast.Load()), [], [])
                node.body.insert(0, located(ast.Expr(passing_on), node.body[0]))
            case ast.comprehension():
                node.ifs.insert(0, located(step(), node.target))
            case ast.Lambda():
                node.body = ast.BoolOp(ast.And(), [located(step(), node.body), node.body])
                ast.copy_location(node.body, node.body.values[1])
    return tree


def step() -> ast.expr:
    return ast.Call(ast.Name(COUNTER, ast.Load()), [], [])


def located(node: Any, beside: ast.stmt | ast.expr) -> Any:
    """At the very start of that other node, so that no line is added to the run."""
    for inner in ast.walk(node):
        vars(inner).update(lineno=beside.lineno, end_lineno=beside.lineno)
        vars(inner).update(col_offset=beside.col_offset, end_col_offset=beside.col_offset)
    return node
