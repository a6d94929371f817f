"""Numbers as people type them, read exactly."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from dedale.language import DedaleError, Sentence

Number = int | Decimal

INFINITY = Decimal("Infinity")
INFINITY_WORDS = {"∞", "inf", "infinity", "infini", "infty", "oo"}
NUMBER = re.compile(r"[-+]?(?:[0-9]{1,400}(?:[.,][0-9]*)?|[.,][0-9]+)(?:e[-+]?[0-9]{1,3})?")
THOUSANDS = re.compile(r"[0-9]{1,3}(?:[ \xa0\u202f][0-9]{3})+(?:[.,][0-9]+)?")
MAYBE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")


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


def doubtful_decimals(fields: Iterable[str]) -> list[Sentence]:
    """`1,200` is taken for 1.2, and we say so; beside `1.5` it is refused."""
    decimals = [field for field in fields if ("," in field or "." in field) and is_number(field)]
    doubtful = [field for field in decimals if MAYBE_THOUSANDS.fullmatch(field)]
    if not doubtful:
        return []
    if len({"," in field for field in decimals}) == 2:
        raise DedaleError("error.thousands", value=doubtful[0])
    return [Sentence("read.decimal", {"value": doubtful[0]})]


def weight_in(value: object) -> object:
    """`"3"` is 3. What is no number stays as it is, for the graph to refuse by name."""
    return number_in(value) if isinstance(value, str) and is_number(value) else value
