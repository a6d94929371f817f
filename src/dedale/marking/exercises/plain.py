"""A handout as the JSON that links and drafts hold. Old versions must always open."""

from dataclasses import asdict, replace
from typing import Any

from dedale.language import DedaleError
from dedale.marking.exercises.handout import Boards, Case, Handout, MarkedFunction

VERSION = 1


def to_plain(handout: Handout) -> dict[str, Any]:
    """The board is left out, since the page keeps it beside the handout."""
    plain = asdict(replace(handout, board=None))
    del plain["board"]
    return {"version": VERSION, **plain}


def from_plain(plain: Any) -> Handout:
    try:
        fields = plain | {"functions": [*map(function_in, plain["functions"])]}
        del fields["version"]
        handout = Handout(**fields)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise DedaleError("link.damaged") from None
    if not handout.functions or not all(function.cases for function in handout.functions):
        raise DedaleError("link.damaged")
    return handout


def function_in(plain: Any) -> MarkedFunction:
    boards = plain["boards"] and Boards(**plain["boards"])
    cases = [Case(**case) for case in plain["cases"]]
    return MarkedFunction(
        **plain | {"boards": boards, "cases": cases, "points": plain["points"] + 0}
    )
