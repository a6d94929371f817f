"""What surrounds a learner's code as it runs: no keyboard, no pauses, and prints are caught."""

import builtins
import io
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout

MAX_PRINTED = 5_000_000  # characters, for one maze


class Stop(BaseException):
    """Ends the learner's code. Its argument is the key of the sentence that says why."""


class Screen(io.TextIOBase):
    def __init__(self, show: Callable[[str], object]) -> None:
        self.show, self.printed = show, 0

    def write(self, text: str) -> int:
        self.printed += len(text)
        if self.printed > MAX_PRINTED:
            raise Stop("fault.output")
        self.show(text)
        return len(text)


def no_input(prompt: object = "") -> str:
    raise EOFError


@contextmanager
def surroundings(show: Callable[[str], object] = len) -> Iterator[None]:
    before = builtins.input, time.sleep, sys.getrecursionlimit()
    builtins.input, time.sleep = no_input, lambda _: None
    try:
        with redirect_stdout(Screen(show)) as screen, redirect_stderr(screen):
            yield
    finally:
        builtins.input, time.sleep, limit = before
        sys.setrecursionlimit(limit)


def allow_depth(cells: int) -> None:
    """Enough for a right solver to recurse through every cell, with a helper or two."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + 3 * cells))
