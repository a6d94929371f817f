"""A learner's file, with what the user said about how to run it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Program:
    path: str
    source: str
    function: str | None = None
    call: str | None = None
    zero_is_wall: bool = False
    xy: bool = False
    typed: str | None = None  # what `input()` reads
    origin: str = ""  # the folder that it was copied from
    modules: tuple[tuple[str, str], ...] = ()  # files to lay beside it, by name, with their text
    task: str | None = None  # what is asked of it, if that was said
