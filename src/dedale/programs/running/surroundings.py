"""What surrounds a learner's code as it runs: its keyboard and its screen, and no waiting."""

import builtins
import errno
import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from dedale.programs.faults import Fault
from dedale.programs.running.console import drops_result, without_console


class Stop(BaseException):
    """Ends the learner's code. Its argument is the fault, if there is one."""


def is_stop(error: BaseException | None, why: Fault) -> bool:
    return isinstance(error, Stop) and error.args == (why,)


class Screen(io.RawIOBase):
    def __init__(self, show: Callable[[str], object]) -> None:
        self.show = show

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.show(bytes(data).decode(errors="replace"))
        return len(data)


class NoKeyboard(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, _: Any) -> int:
        raise Stop(Fault.INPUT)


def ask(prompt: object = "") -> str:
    """As `input` does when its input is a file. A notebook has put another in its place."""
    print(prompt, end="")
    if line := sys.stdin.readline():
        return line.removesuffix("\n")
    raise EOFError("EOF when reading a line")


def ask_or_go_on(prompt: object = "") -> str:
    """An `input` whose answer is not used only waits for Enter, which is then pressed."""
    try:
        return ask(prompt)
    except (Stop, EOFError):
        asker = sys._getframe(1)
        if drops_result(asker.f_code, asker.f_lasti):
            return ""
        raise


@contextmanager
def surroundings(
    show: Callable[[str], object] = len,
    typed: str | None = None,
    asking: Callable[..., str] = ask,
) -> Iterator[None]:
    """With nothing `typed`, asking for input stops the program."""
    streams, limit = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit()
    real_input, real_open, real_sleep = builtins.input, builtins.open, time.sleep
    keyboard = io.BufferedReader(NoKeyboard()) if typed is None else io.BytesIO(typed.encode())
    screen: Any = Screen(show)
    sys.stdin = io.TextIOWrapper(keyboard, "utf-8")
    sys.stdout = sys.stderr = io.TextIOWrapper(screen, "utf-8", "replace", "\n", write_through=True)

    def open_file(file: Any, *arguments: Any, **options: Any) -> Any:
        if isinstance(file, int) and file not in (0, 1, 2):  # it may be a pipe of ours
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        return sys.stdin if file == 0 else real_open(file, *arguments, **options)

    builtins.input, builtins.open, time.sleep = asking, open_file, lambda _: None
    real_system, os.system = os.system, without_console(os.system)
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
        builtins.input, builtins.open, time.sleep = real_input, real_open, real_sleep
        os.system = real_system
        sys.setrecursionlimit(limit)


def allow_depth(nodes: int) -> None:
    """Enough for a right solver to recurse through every node, with a helper or two."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + 3 * nodes))
