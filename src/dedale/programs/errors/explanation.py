"""Turns an error into a sentence, a place, and Python's own message."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import cast

from dedale.language import Sentence
from dedale.programs.errors import (
    attributes,
    calls,
    confinement,
    lookups,
    names,
    operations,
    wrong_values,
)
from dedale.programs.errors.failure import failure_of, learner_tracebacks
from dedale.programs.errors.recursion import explain_recursion
from dedale.programs.errors.rule import ErrorRule, first_sentence
from dedale.programs.errors.syntax import explain_syntax
from dedale.programs.errors.writing import class_name, message_of
from dedale.programs.recording.texts import printable
from dedale.programs.running.clock import IS_CONFINED

MAX_MESSAGE = 300

RULES: list[ErrorRule] = [
    *wrong_values.RAISED_RULES,
    *(confinement.RULES if IS_CONFINED else []),
    *lookups.RULES,
    *names.RULES,
    *attributes.RULES,
    *calls.RULES,
    *operations.RULES,
    *wrong_values.RULES,
]


@dataclass(frozen=True)
class Explanation:
    sentence: Sentence
    path: str  # "" if none of the learner's files is involved
    line: int  # from 1; 0 if there is no path
    message: str  # Python's own last line


def explain(error: BaseException, sources: Mapping[str, str]) -> Explanation:
    """`sources` gives the text of each of the learner's files. None of their code is run."""
    kind = class_name(type(error))
    sentence, path, line, message = Sentence("mistake.unknown", {"kind": kind}), "", 0, kind
    # Should a rule itself fail, the learner still gets the place and Python's message.
    with suppress(Exception):
        message = ": ".join(filter(None, [kind, message_of(error)]))
    with suppress(Exception):
        tracebacks = learner_tracebacks(error, sources)
        if tracebacks:
            path, line = tracebacks[-1].tb_frame.f_code.co_filename, tracebacks[-1].tb_lineno or 1
        # Unlike this test, isinstance would read a __class__ that the learner may have defined.
        syntax = cast(SyntaxError, error) if issubclass(type(error), SyntaxError) else None
        if syntax is not None and syntax.filename in sources:
            path, line = str(syntax.filename), syntax.lineno or 1
            sentence, line = explain_syntax(syntax, sources[path])
        elif type(error) is RecursionError and (repeated := explain_recursion(tracebacks)):
            sentence, path, line = repeated
        elif tracebacks:
            failure = failure_of(error, tracebacks, sources)
            sentence = first_sentence(RULES, failure) or sentence
    return Explanation(sentence, path, line, printable(message, MAX_MESSAGE))
