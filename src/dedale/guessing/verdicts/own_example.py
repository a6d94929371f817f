"""Runs a file as it is written. A crash there is a fact, whatever its convention."""

import random
from dataclasses import replace
from traceback import walk_tb

from dedale.guessing.calls.clues import Clues
from dedale.guessing.calls.functions import could_search, words_in
from dedale.language import Sentence
from dedale.marking.calls.caller import Caller, is_raised
from dedale.marking.checks.verdict import Verdict
from dedale.marking.verdicts import UNJUDGED, WRONG
from dedale.programs.errors.wording import words_for
from dedale.programs.running.steps import Budget
from dedale.programs.running.surroundings import Stop, allow_depth, surroundings

MAX_STEPS = 200_000
MAX_CELLS = 1000  # of a maze that it might rightly recurse through
# With these, a crash may come of what it was not given, or of another version of a library.
OUTSIDE = {"argv", "parse_args", "np", "numpy", "environ"}
SLIPS = (
    LookupError,
    NameError,
    TypeError,
    ValueError,
    AttributeError,
    RecursionError,
    AssertionError,
)


def own_crash(caller: Caller) -> BaseException | None:
    if not OUTSIDE.isdisjoint(words_in(caller.tree)):
        return None
    for path, content in caller.overwritten.items():
        path.write_bytes(content)
    random.seed(0)
    script, names = caller.script_with(None), vars(caller.modules.new_main(caller.names))
    with surroundings():
        allow_depth(MAX_CELLS)
        Budget(MAX_STEPS)
        try:
            exec(script, names)
        except (Stop, Exception, SystemExit) as error:
            return error if isinstance(error, SLIPS) and not caller.modules.stand_ins.used else None
    return None


def with_own_crash(verdict: Verdict, caller: Caller, clues: Clues) -> Verdict:
    """It is told beside a verdict. Where there is none, a crash within a search is one."""
    error = own_crash(caller)
    if error is None:
        return verdict
    why, message = words_for(error, caller.modules.sources)
    is_pinned = clues.program.call or clues.program.function
    is_open = verdict.kind == UNJUDGED and not verdict.conventions and not is_pinned
    if is_open and not is_raised(error) and is_in_search(error, clues):
        remarks = [Sentence("check.python_says", {"message": message})]
        return Verdict(WRONG, Sentence("check.own_example", {"why": why}), remarks=remarks)
    told = [sentence.values.get("line") for sentence in (verdict.reason, *verdict.remarks)]
    if why.values.get("line") in told:
        return verdict
    return replace(verdict, remarks=[*verdict.remarks, Sentence("marked.top_level", {"why": why})])


def is_in_search(error: BaseException, clues: Clues) -> bool:
    """That is a function which searches by itself, and not one that only shows the result."""
    searches = {function.name for function in clues.functions if function.searches}
    innermost = [f for f in clues.functions if could_search(f.node) and searches.isdisjoint(f.uses)]
    running = {frame.f_code.co_name for frame, _ in walk_tb(error.__traceback__)}
    return any(function.node.name in running for function in innermost)
