"""Says, of a file that no convention fits, what was tried and what would help."""

import ast

from dedale.guessing.calls.candidates import GRAPH
from dedale.guessing.calls.choosing import Solver, is_apart
from dedale.guessing.calls.feeding import fed_arguments
from dedale.guessing.calls.finder import Finder
from dedale.guessing.calls.functions import Function
from dedale.guessing.calls.scripts import names_in
from dedale.language import Sentence
from dedale.marking.calls.caller import returns_something
from dedale.marking.calls.convention import FREE
from dedale.marking.calls.probes import probes_for
from dedale.marking.checks.attempts import Attempts, usual_steps
from dedale.marking.checks.verdict import Verdict
from dedale.marking.problems import ORDERS
from dedale.marking.verdicts import UNJUDGED
from dedale.programs.errors.confinement import is_due_to_confinement
from dedale.programs.errors.wording import words_for

MAX_NAMED = 6
LOTS = ("random", "shuffle", "choice", "randint", "randrange", "sample")


def nothing_fits(finder: Finder) -> Verdict:
    program = finder.program
    searching = [function for function in finder.solvers() if function.searches]
    tried = [function.signature() for function in searching or finder.solvers()]
    advice = Sentence("unjudged.advice_order" if finder.task in ORDERS else "unjudged.advice")
    if program.function and not tried:
        found = [function.signature() for function in finder.functions.values()][:MAX_NAMED]
        key = "unjudged.no_such_function" if found else "unjudged.no_functions"
        return Verdict(UNJUDGED, Sentence(key, {"name": program.function, "found": found}))
    tried = [program.call] if program.call else tried[:MAX_NAMED]
    reason = Sentence("unjudged.no_fit" if tried else "unjudged.no_search", {"tried": tried})
    return Verdict(UNJUDGED, reason, remarks=[*error_met(finder), *silence(finder), advice])


def error_met(finder: Finder) -> list[Sentence]:
    """The first that tells something, if there is one."""
    caller = finder.caller
    missing = [one for one in caller.top_level.failures.values() if isinstance(one, ImportError)]
    met = [error for error in (*missing, *finder.errors.values()) if tells_something(error)]
    return [
        Sentence("unjudged.met", {"error": words_for(error, caller.modules.sources)[0]})
        for error in met[:1]
    ]


def tells_something(error: BaseException) -> bool:
    """Most errors only come of our own wrong guesses at its arguments."""
    is_telling = isinstance(error, ImportError | SyntaxError | UnboundLocalError)
    return is_telling or is_due_to_confinement(error)


def silence(finder: Finder) -> list[Sentence]:
    """What happens when it is called as the manual says, which is all that a beginner needs."""
    for function in [None] if finder.program.call else finder.solvers()[:MAX_NAMED]:
        convention = finder.last_resort(function, (FREE, GRAPH), insists=True)
        if convention and (convention.ran or len(finder.functions) <= 2):
            problem = probes_for(convention).solvable[0]
            outcome = Attempts(finder.caller, convention).once(problem, usual_steps(problem))
            values: dict[str, object] = {"code": convention.call.code}
            if outcome.answer:
                return [Sentence("unjudged.returns", values | {"answer": outcome.answer.text[:60]})]
            return [Sentence("unjudged.fails", values | {"error": outcome.fault})]
    return []


def left_out(solvers: list[Solver], finder: Finder) -> Sentence | None:
    """Why the functions that passed do not speak for the whole file."""
    judged = solvers[0].convention.call.function
    if name := left_blank(solvers, finder):
        return Sentence("unjudged.blank", {"name": name, "judged": judged})
    if name := rival_of(solvers, finder) or caller_of(solvers, finder):
        return Sentence("unjudged.rival", {"name": name, "judged": judged})
    if finder.task not in ORDERS and (name := other_search(solvers, finder)):
        return Sentence("unjudged.other_search", {"name": name, "judged": judged})
    return None


def left_blank(solvers: list[Solver], finder: Finder) -> str | None:
    """A function that is still to be written, with as many parameters as one that was judged."""
    counts = {len(one.entry.parameters()) for one in solvers if isinstance(one.entry, Function)}
    for function in () if finder.program.function else finder.functions.values():
        if function.is_blank and not function.is_method and len(function.parameters()) in counts:
            return function.name
    return None


def rival_of(solvers: list[Solver], finder: Finder) -> str | None:
    """A function like those that were judged, which fits no convention, and which the file runs
    in their place. It may be the pupil's real answer."""
    judged = [one.entry for one in solvers if isinstance(one.entry, Function)]
    demo = [n for n in finder.caller.tree.body if not isinstance(n, ast.FunctionDef | ast.ClassDef)]
    named = names_in(ast.Module(demo, []))
    run = [one for one in finder.functions.values() if one.node.name in named]
    reached = {name for one in run for name in (one.name, *one.uses)}
    if not judged or finder.program.function or any(one.name in reached for one in judged):
        return None
    first = [name for name, _ in judged[0].parameters()][:1]
    alike = (one for one in run if one.searches and [n for n, _ in one.parameters()][:1] == first)
    return next((one.name for one in alike if first and one.name not in judged[0].uses), None)


def caller_of(solvers: list[Solver], finder: Finder) -> str | None:
    """A function that fits no convention, and that may well spoil the answer of one that does."""
    judged = {one.entry.node.name for one in solvers if isinstance(one.entry, Function)}
    tree = finder.caller.tree
    for function in () if finder.program.function else finder.functions.values():
        nodes = ast.walk(function.node)
        made = [n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) in judged]
        may_spoil = passes_on(function, made) or (repeats(made) and leaves_marks(solvers))
        may_spoil |= any(fed_arguments(function, one.convention, tree) for one in solvers)
        if may_spoil and function.node.name not in judged:
            return function.name
    return None


def other_search(solvers: list[Solver], finder: Finder) -> str | None:
    """A search of its own, beside those that were judged, which fits no convention."""
    judged = [one.entry for one in solvers if isinstance(one.entry, Function)]
    for function in finder.functions.values() if judged and not finder.program.function else ():
        if is_apart(function, solvers) and is_solver_like(function):
            return function.name
    return None


def is_solver_like(function: Function) -> bool:
    """It is told where to go, reads a table and answers. A maze's generator draws lots."""
    nodes = list(ast.walk(function.node))
    reads_table = any(
        isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript) for node in nodes
    )
    answers = returns_something(function.node)
    draws_lots = not names_in(ast.Module([function.node], [])).isdisjoint(LOTS)
    is_told = len(function.parameters()) >= 3
    return function.searches and is_told and reads_table and answers and not draws_lots


def passes_on(function: Function, made: list[ast.Call]) -> bool:
    """It is handed the ends, passes them on, and returns something."""
    parameters = {name for name, _ in function.parameters()}
    passed = ({*map(ast.unparse, call.args)} for call in made if len(call.args) > 1)
    return returns_something(function.node) and any(arguments <= parameters for arguments in passed)


def repeats(made: list[ast.Call]) -> bool:
    return len(set(map(ast.unparse, made))) < len(made)


def leaves_marks(solvers: list[Solver]) -> bool:
    """In the grid, where a second search will meet them."""
    readings = (one.convention.reading for one in solvers)
    return any(reading and reading.channel == ("data",) for reading in readings)
