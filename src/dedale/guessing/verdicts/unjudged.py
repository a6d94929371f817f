"""Says, of a file that no convention fits, what was tried and what would help."""

from dedale.guessing.calls.clues import Clues
from dedale.guessing.calls.documented import documented
from dedale.guessing.calls.solvers import functions_to_try
from dedale.language import Sentence
from dedale.marking.calls.caller import Caller
from dedale.marking.calls.convention import Convention
from dedale.marking.calls.probes import probes_for
from dedale.marking.checks.attempts import Attempts, usual_steps
from dedale.marking.checks.verdict import Verdict
from dedale.marking.problems import ORDERS
from dedale.marking.verdicts import UNJUDGED
from dedale.programs.errors.wording import words_for
from dedale.programs.running.call_code import DATA

MAX_NAMED = 6
MAX_ANSWER = 60  # letters


def nothing_fits(caller: Caller, clues: Clues, task: str, usual: Convention | None) -> Verdict:
    """A function that has the documented shape already is not advised to take it."""
    program = clues.program
    tried = [function.signature() for function in functions_to_try(clues)][:MAX_NAMED]
    if program.function and not tried:
        found = [function.signature() for function in clues.functions][:MAX_NAMED]
        key = "unjudged.no_such_function" if found else "unjudged.no_functions"
        return Verdict(UNJUDGED, Sentence(key, {"name": program.function, "found": found}))
    remarks = missing_module(caller)
    if usual:
        reason = Sentence("unjudged.not_right")
        remarks = remarks or [what_it_did(caller, usual)]
        return Verdict(UNJUDGED, reason, remarks=remarks)
    reason = Sentence("unjudged.no_fit" if tried else "unjudged.no_search", {"tried": tried})
    advice = Sentence("unjudged.advice_order" if task in ORDERS else "unjudged.advice")
    return Verdict(UNJUDGED, reason, remarks=[*remarks, advice])


def on_documented_call(caller: Caller, clues: Clues, judged: list[Convention]) -> list[Sentence]:
    """Beside the functions that answer, another may have the documented shape, and fail."""
    answering = [convention.call.function for convention in judged]
    convention = documented(caller, clues, judged[0].task, DATA, answering)
    return [what_it_did(caller, convention)] if convention else []


def missing_module(caller: Caller) -> list[Sentence]:
    errors = [e for e in caller.top_level.failures.values() if isinstance(e, ImportError)]
    return [words_for(error, caller.modules.sources)[0] for error in errors[:1]]


def what_it_did(caller: Caller, convention: Convention) -> Sentence:
    """This tells of the first probe on which it is not right."""
    probes, attempts = probes_for(convention), Attempts(caller, convention)
    problems = [probes.first, *probes.trees, *probes.cut]
    outcomes = (attempts.once(problem, usual_steps(problem)) for problem in problems)
    outcome = next((outcome for outcome in outcomes if outcome.mistake), None)
    if outcome is None or outcome.mistake is None:
        return Sentence("unjudged.unread")
    values = {"code": convention.call.code, "error": outcome.mistake.sentence}
    if outcome.answer is None:
        return Sentence("unjudged.fails", values)
    return Sentence("unjudged.returns", values | {"answer": outcome.answer.text[:MAX_ANSWER]})
