"""Leads a program that names its own folder in full to the copy that it is running in."""

import builtins
import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import Any


@contextmanager
def redirected(origin: str, copy: str) -> Iterator[None]:
    """Some editors teach pupils to begin with `os.chdir` and a full path."""

    def leading(function: Callable[..., Any]) -> Any:
        def on_copy(path: Any, *arguments: Any, **options: Any) -> Any:
            if origin and isinstance(path, str | Path):
                path = in_copy(path, origin, copy)
            return function(path, *arguments, **options)

        return on_copy

    before = builtins.open, os.chdir
    builtins.open = io.open = leading(before[0])
    os.chdir = leading(before[1])
    try:
        yield
    finally:
        builtins.open = io.open = before[0]
        os.chdir = before[1]


def in_copy(path: str | Path, origin: str, copy: str) -> str | Path:
    """The confined Python knows no Windows, so a path is read here as Windows would read it."""
    written = PureWindowsPath(path)
    if written.is_relative_to(origin) and not written.is_relative_to(copy):
        moved = Path(copy, *written.relative_to(origin).parts)
    elif "\\" in str(path) and not written.anchor:
        moved = Path(*written.parts)
    else:
        return path
    return moved if moved.parent.exists() else path
