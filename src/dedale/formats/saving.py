"""Writes a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from dedale.language import DedaleError


def check_writable(name: str | os.PathLike[str]) -> None:
    """Refuses what can be known to fail before anything is written."""
    target = os.path.realpath(name)
    folder = os.path.dirname(target)
    folder_is_open = os.path.isdir(folder) and os.access(folder, os.W_OK)
    file_is_open = os.path.isfile(target) and os.access(target, os.W_OK)
    if not folder_is_open or (os.path.exists(target) and not file_is_open):
        raise DedaleError("error.unwritable", name=os.fspath(name))


@contextmanager
def writing(name: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """The file takes its name only once it is complete, so a failure damages nothing."""
    check_writable(name)
    target = Path(os.path.realpath(name))
    draft = target.parent / f".dedale-{secrets.token_hex(4)}.part"
    try:
        with draft.open("xb") as file:
            yield file
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError:
        raise DedaleError("error.unwritable", name=os.fspath(name)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
