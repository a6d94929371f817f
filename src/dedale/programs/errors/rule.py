"""A rule recognises one kind of error by Python's message, and says it in plain words."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from dedale.language import Sentence
from dedale.programs.errors.failure import Failure


@dataclass(frozen=True)
class ErrorRule:
    """`wording` is a sentence's key, or a function that gives None when the rule does not apply.

    The pattern's named groups become the sentence's values, or the function's arguments.
    """

    error: type[BaseException]
    pattern: str
    wording: str | Callable[..., Sentence | None]


def first_sentence(rules: list[ErrorRule], failure: Failure) -> Sentence | None:
    for rule in rules:
        found = re.search(rule.pattern, failure.message)
        if not found or not issubclass(type(failure.error), rule.error):
            continue
        if isinstance(rule.wording, str):
            return sentence(rule.wording, **found.groupdict())
        if said := rule.wording(failure, **found.groupdict()):
            return said
    return None


def sentence(key: str, /, **values: object) -> Sentence:
    return Sentence(key, values)
