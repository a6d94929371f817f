"""Numbers as people type them, read exactly."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from dedale.language import DedaleError, Sentence

Number = int | Decimal

INFINITY = Decimal("Infinity")
INFINITY_WORDS = {"∞", "inf", "infinity", "infini", "infty", "\\infty", "oo"}
NUMBER = re.compile(r"[-+]?(?:[0-9]{1,400}(?:[.,][0-9]*)?|[.,][0-9]+)(?:e[-+]?[0-9]{1,3})?")
THOUSANDS = re.compile(r"[0-9]{1,3}(?:[ \xa0\u202f][0-9]{3})+(?:[.,][0-9]+)?")
MAYBE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
PLURAL = re.compile(r"(?<=..)s$")  # `ms` is no plural of `m`
WITH_UNIT = re.compile(r"(.{0,60}[0-9])\s*([^\W\d_]{1,12}(?:/[a-z]+)?|[€$£%])\.?")


class Measure(NamedTuple):
    number: Number
    unit: str


@lru_cache(maxsize=10_000)  # a big file repeats its weights
def number_in(text: str) -> Number | None:
    text = text.strip().lower().replace("\N{MINUS SIGN}", "-")
    if text.removeprefix("+") in INFINITY_WORDS:
        return INFINITY
    if THOUSANDS.fullmatch(text):
        text = "".join(text.split())
    if not NUMBER.fullmatch(text):
        return None
    number = Decimal(text.replace(",", "."))
    return int(number) if number == number.to_integral_value() else number


def is_number(text: str) -> bool:
    return number_in(text) is not None


@lru_cache(maxsize=10_000)
def measure_in(text: str) -> Measure | None:
    """`12 km` is 12 with a unit, and `12` has none."""
    if (number := number_in(text)) is not None:
        return Measure(number, "")
    found = WITH_UNIT.fullmatch(text.strip())
    if found and (number := number_in(found[1])) is not None:
        return Measure(number, found[2])
    return None


def remarks_on_weights(lines: Mapping[str, int], commas_separate: bool = False) -> list[Sentence]:
    """Refuses weights that cannot be compared. `lines` says where each is first written."""
    measures = {text: measure for text in lines if (measure := measure_in(text))}
    check_one_unit(
        {text: measure.unit for text, measure in measures.items() if measure.unit}, lines
    )
    digits = {text: text.removesuffix(measure.unit).strip() for text, measure in measures.items()}
    decimals = [text for text in measures if "," in digits[text] or "." in digits[text]]
    doubtful = [text for text in decimals if MAYBE_THOUSANDS.fullmatch(digits[text])]
    if not doubtful:
        return []
    value, signs = doubtful[0], {"," in digits[text] for text in decimals}
    if len(signs) == 2 or (commas_separate and "," in value and doubtful == decimals):
        ways = {"whole": re.sub("[.,]", "", value), "decimal": value.replace(",", ".")}
        raise DedaleError("error.thousands", line=lines[value], value=value, **ways)
    return [Sentence("read.decimal", {"value": value})]


def check_one_unit(units: dict[str, str], lines: Mapping[str, int]) -> None:
    """500 m is less than 3 km, and we convert nothing. A plural or a capital is no other unit."""
    singular = {text: PLURAL.sub("", unit.lower()) for text, unit in units.items()}
    for earlier, later in pairwise(singular):
        if singular[earlier] != singular[later]:
            raise DedaleError("error.two_units", line=lines[later], value=later, other=earlier)


def weight_in(value: object) -> object:
    """`"3"` is 3. What is no number stays as it is, for the graph to refuse by name."""
    return number_in(value) if isinstance(value, str) and is_number(value) else value


def amount_in(text: str) -> Number | None:
    """This drops the unit, so `remarks_on_weights` must see the text too."""
    measure = measure_in(text)
    return measure.number if measure else None


def counts_up(texts: Sequence[str]) -> bool:
    """The texts are the numbers in order, from 0 or from 1."""
    numbers = [str(number) for number in range(len(texts) + 1)]
    return list(texts) in (numbers[:-1], numbers[1:])
