"""Writes a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from dedale.language import DedaleError


@contextmanager
def writing(name: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A file that takes the name only once it is complete, so a failure damages nothing."""
    target = Path(os.path.realpath(name))
    draft = target.parent / f".dedale-{secrets.token_hex(4)}.part"
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise PermissionError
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
