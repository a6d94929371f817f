"""Fills a catalogue's templates, and defines the error that speaks both languages.

In a template `{steps}` stands for a value, and `{steps|step|steps}` for the word that agrees
with it. page/language.js follows the same rules.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from dedale.language.catalogue import LANGUAGES, catalogue, user_language

BLANK = re.compile(r"\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}")


@dataclass(frozen=True)
class Sentence:
    """A sentence is something to say, in no language yet."""

    key: str
    values: dict[str, object] = field(default_factory=dict)

    def text(self, language: str, on_page: bool = False) -> str:
        def fill(blank: re.Match[str]) -> str:
            name, singular, plural = blank.groups()
            value = self.values[name]
            if singular is None:
                return format_value(value, language, on_page)
            return str(singular if is_singular(value, language) else plural)

        templates = catalogue(language)
        page_key = self.key.replace("error.", "error_on_page.")
        key = page_key if on_page and page_key in templates else self.key
        return BLANK.sub(fill, templates[key])

    def translations(self) -> dict[str, str]:
        """The page is sent both languages, with advice that names its controls, not options."""
        return {language: self.text(language, on_page=True) for language in LANGUAGES}


class DedaleError(ValueError):
    """The input is at fault. Its sentence says what is wrong, where, and what to do."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.sentence = Sentence(key, values)

    def __str__(self) -> str:
        return self.sentence.text(user_language())


def say(language: str, key: str, /, **values: object) -> str:
    return Sentence(key, values).text(language)


def joined(parts: Sequence[object], last: str = "word.comma") -> object:
    """Commas join the parts, with that key before the last. A plain list is joined by "and"."""
    whole = parts[0]
    for number, part in enumerate(parts[1:], 2):
        key = last if number == len(parts) else "word.comma"
        whole = Sentence(key, {"head": whole, "tail": part})
    return whole


def format_value(value: object, language: str, on_page: bool = False) -> str:
    """Writes a number, a cell, a list or a sentence as that language does."""
    match value:
        case Sentence():
            return value.text(language, on_page)
        case int() | float() | Decimal():
            return format_number(value, language)
        case [*others, last] if isinstance(value, list):
            head = ", ".join(format_value(other, language, on_page) for other in others)
            tail = format_value(last, language, on_page)
            return say(language, "word.and", head=head, tail=tail) if others else tail
        case _:
            return str(value)


def format_number(number: float | Decimal, language: str) -> str:
    """A Decimal is written in full, and any other number to two decimals."""
    grouping = "," if abs(float(number)) >= 10_000 else ""
    digits = f"{number:{grouping}f}" if isinstance(number, Decimal) else f"{number:{grouping}.2f}"
    digits = digits.rstrip("0").rstrip(".") if "." in digits else digits
    return digits.translate({ord(","): "\xa0", ord("."): ","}) if language == "fr" else digits


def is_singular(value: object, language: str) -> bool:
    count = len(value) if isinstance(value, list) else value
    assert isinstance(count, int | float | Decimal)
    return count < 2 if language == "fr" else count == 1
