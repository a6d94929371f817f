"""The reasons why a failure may not prove a program wrong."""

from dataclasses import replace

from dedale.language import Sentence
from dedale.marking.calls.caller import Caller
from dedale.marking.calls.convention import Convention
from dedale.marking.calls.outcome import Outcome
from dedale.marking.calls.probes import probes_for
from dedale.marking.checks.attempts import Attempts, usual_steps
from dedale.marking.checks.verdict import Rules
from dedale.marking.faults import LONGER

# Outside a returned value, these faults may be ours: what we took for a path may be more than that.
MISREAD = ("fault.unreadable", "fault.first", "fault.last", "fault.twice", "fault.reversed")


def doubt_about(
    failure: Outcome, convention: Convention, caller: Caller, rules: Rules
) -> Sentence | None:
    reading = convention.reading
    assert reading
    lacks_something = failure.error and issubclass(failure.error, ImportError | OSError)
    if lacks_something or failure.key == "fault.input":
        return Sentence("unjudged.cannot_run")
    if failure.raised and not raises_for_no_path(convention, caller):
        return Sentence("unjudged.refuses", {"message": failure.raised})
    if rules.promises.solvable and convention.says_only_yes and not failure.problem.best:
        return Sentence("unjudged.solvable")
    if reading.channel[0] != "return" and failure.key in MISREAD:
        return Sentence("unjudged.misread")
    is_left_behind = reading.channel[0] in ("global", "data") or (
        reading.channel[0] == "print" and convention.found and reading.form == "length"
    )
    if is_left_behind and convention.found and not failure.error and failure.key not in LONGER:
        only_yes = Attempts(caller, replace(convention, reading=convention.found, found=None))
        return Sentence("unjudged.left_behind") if only_yes.passes(failure.problem) else None
    return None


def raises_for_no_path(convention: Convention, caller: Caller) -> bool:
    attempts, twins = Attempts(caller, convention), probes_for(convention).cut
    return any(attempts.once(twin, usual_steps(twin)).raised for twin in twins)
