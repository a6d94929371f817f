"""Runs a file as it is written. Whatever its convention, a search that crashes on the example
that its own author gave it is wrong."""

import ast
import random
from dataclasses import replace
from traceback import walk_tb

from dedale.guessing.calls.examples import data_files, grid_literals
from dedale.guessing.calls.functions import functions_in
from dedale.guessing.calls.scripts import names_in
from dedale.language import Sentence
from dedale.marking.calls.caller import Caller, is_raised
from dedale.marking.checks.attempts import DEEP_NODES
from dedale.marking.checks.verdict import Verdict
from dedale.marking.verdicts import WRONG
from dedale.programs.errors.wording import words_for
from dedale.programs.running.steps import Budget
from dedale.programs.running.surroundings import Stop, allow_depth, surroundings

MAX_STEPS = 1_000_000
MAX_CELLS = 20_000  # of a maze that it might generate, and rightly recurse through
# With these, a crash may come of what it was not given, or of another version of a library.
OUTSIDE = {"argv", "parse_args", "np", "numpy", "environ"}
SLIPS = (LookupError, NameError, TypeError, ValueError, AttributeError, RecursionError)


def demo_verdict(caller: Caller) -> Verdict | None:
    files = data_files(caller.tree, caller.modules.folder)
    examples = [*grid_literals(caller.tree), *(one for one in files if one.file)]
    if not examples or not names_in(caller.tree).isdisjoint(OUTSIDE):
        return None
    error = error_of_demo(caller)
    if not isinstance(error, SLIPS) or is_raised(error) or caller.modules.stand_ins.used:
        return None
    is_large = any(rows * cols > DEEP_NODES for rows, cols in (one.size for one in examples))
    if (isinstance(error, RecursionError) and is_large) or not is_in_search(error, caller.tree):
        return None
    fault, message = words_for(error, caller.modules.sources)
    remarks = [Sentence("check.python_says", {"message": message})]
    return Verdict(WRONG, Sentence("check.own_example", {"why": fault}), remarks=remarks)


def with_own_crash(verdict: Verdict, caller: Caller) -> Verdict:
    """A verdict is about a function, but a file that crashes when it is run must be told so."""
    if not names_in(caller.tree).isdisjoint(OUTSIDE):
        return verdict
    error = error_of_demo(caller)
    if not isinstance(error, (*SLIPS, AssertionError)) or caller.modules.stand_ins.used:
        return verdict
    why = words_for(error, caller.modules.sources)[0]
    if why.values.get("line") in (
        one.values.get("line") for one in (verdict.reason, *verdict.remarks)
    ):
        return verdict
    return replace(verdict, remarks=[*verdict.remarks, Sentence("marked.top_level", {"why": why})])


def error_of_demo(caller: Caller) -> BaseException | None:
    random.seed(0)
    script, names = caller.script_with(None), vars(caller.modules.new_main(caller.names))
    with surroundings():
        allow_depth(MAX_CELLS)
        Budget(MAX_STEPS)
        try:
            exec(script, names)
        except (Stop, Exception, SystemExit) as error:
            return error
    return None


def is_in_search(error: BaseException, tree: ast.Module) -> bool:
    """Within a function that searches by itself, and not in one that only shows the result."""
    functions = functions_in(tree)
    searchers = {name for name, function in functions.items() if function.searches}
    searching = {
        function.node.name
        for function in functions.values()
        if function.searches and function.uses.isdisjoint(searchers - {function.name})
    }
    return any(frame.f_code.co_name in searching for frame, _ in walk_tb(error.__traceback__))
