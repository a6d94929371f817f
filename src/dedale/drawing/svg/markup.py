"""Writes SVG's elements, numbers and paths, briefly."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from html import escape

MAX_BEND = 1e-6  # two steps that turn by less than this are one straight step


def element(name: str, content: str = "", **attributes: str | float | None) -> str:
    """`content` is markup. `stroke_width` is written `stroke-width`, and None is left out."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


@lru_cache(maxsize=2**10)  # a maze's paths take the same few steps over and over
def number(value: float) -> str:
    return f"{round(value, 2) or 0:g}"  # never -0


def id_of(content: str) -> str:
    """Two pictures in one page share their ids, so the same id must mean the same thing."""
    return "d" + sha256(content.encode()).hexdigest()[:10]


def path_data(lines: Iterable[Sequence[complex]]) -> str:
    """Each step is written from the spot before, since small numbers are short."""
    steps, here = [], 0j
    for line in lines:
        for index, spot in enumerate(corners(line)):
            there = complex(round(spot.real, 2), round(spot.imag, 2))
            right, down = number(there.real - here.real), number(there.imag - here.imag)
            if index == 0:
                steps.append(f"m{right} {down}")
            elif down == "0":
                steps.append(f"h{right}")
            elif right == "0":
                steps.append(f"v{down}")
            else:
                steps.append(f"l{right} {down}")
            here = there
    return "".join(steps)


def corners(line: Sequence[complex]) -> list[complex]:
    """It gives the line without the spots at which it goes straight on."""
    kept = list(line[:2])
    for spot in line[2:]:
        turn = (spot - kept[-1]) * (kept[-1] - kept[-2]).conjugate()
        if turn.real > 0 and abs(turn.imag) < MAX_BEND:
            kept.pop()
        kept.append(spot)
    return kept
