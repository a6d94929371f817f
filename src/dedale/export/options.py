"""The formats of an export, and the options that each one takes."""

import os
from dataclasses import dataclass, fields
from numbers import Integral, Real
from pathlib import Path

from dedale.language import DedaleError

PICTURE_OPTIONS = ("size", "scale", "board_only", "code", "picture")
FORMATS = {
    "gif": (*PICTURE_OPTIONS, "speed", "length"),
    "mp4": (*PICTURE_OPTIONS, "speed", "length"),
    "png": (*PICTURE_OPTIONS, "step"),
    "svg": (*PICTURE_OPTIONS, "step"),
    "html": ("step", "picture"),
}
PICTURES = BOARD, TREE, BOTH = "board", "tree", "both"
FILMS = ("gif", "mp4")
RANGES = {"scale": (0.1, 12), "speed": (0.1, 10), "length": (1, 3600)}
MIN_SIDE, MAX_SIDE = 48, 8192


@dataclass(frozen=True)
class Look:
    """Every format takes these settings."""

    language: str
    theme: str = "dark"
    title: str | None = None


@dataclass(frozen=True)
class Options:
    size: tuple[int, int] | None = None  # width and height, in pixels
    scale: float | None = None  # times the size
    board_only: bool = False
    speed: float | None = None  # times four steps a second
    length: float | None = None  # in seconds
    step: int | None = None
    code: bool = False  # whether the code is drawn beside the board, with its lit line
    picture: str | None = None  # by default, a maze or a graph is shown alone

    def check(self, kind: str) -> None:
        for field in fields(self):
            if getattr(self, field.name) is not field.default and field.name not in FORMATS[kind]:
                raise DedaleError("error.option_unused", name=field.name, kind=kind.upper())
        for name, (low, high) in RANGES.items():
            value = getattr(self, name)
            if value is not None and not (isinstance(value, Real) and low <= float(value) <= high):
                raise DedaleError(
                    "error.out_of_range", name=name, value=str(value), low=low, high=high
                )
        if self.picture not in (None, *PICTURES):
            raise DedaleError(
                "cli.choice", option="picture", value=str(self.picture), names=list(PICTURES)
            )
        match self.size:
            case None | [int(), int()]:
                pass
            case _:
                raise DedaleError("error.picture_size", size=str(self.size), **size_limits())

    def check_step(self, last_step: int) -> None:
        step = self.step
        if step is not None and not (isinstance(step, Integral) and 0 <= step <= last_step):
            raise DedaleError("error.whole", name="step", value=str(step), low=0, high=last_step)


def checked_size(natural: tuple[int, int], options: Options) -> tuple[int, int]:
    width, height = (round(side * (options.scale or 1)) for side in options.size or natural)
    if min(width, height) < MIN_SIDE or max(width, height) > MAX_SIDE:
        raise DedaleError("error.picture_size", size=f"{width}x{height}", **size_limits())
    return width, height


def size_limits() -> dict[str, object]:
    return {"low": MIN_SIDE, "high": MAX_SIDE}


def format_of(name: str | os.PathLike[str]) -> str:
    kind = Path(name).suffix.lower().removeprefix(".")
    if kind not in FORMATS:
        raise DedaleError("error.format", name=os.fspath(name), kinds=[f".{k}" for k in FORMATS])
    return kind
