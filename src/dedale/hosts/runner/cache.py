"""Keeps what takes seconds to make in the user's cache folder, until Dédale's files change."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from dedale.formats.saving import writing
from dedale.hosts.site.packs import PACKAGE
from dedale.language import DedaleError


def cache_folder() -> Path:
    return user_cache_path("dedale", appauthor=False)


@cache
def cached(make: Callable[[], bytes]) -> bytes:
    """Each installation has one file. Where it cannot be written, each command makes it anew."""
    path = cache_folder() / f"python-{digest(str(PACKAGE)).hex()[:12]}"
    versions = digest(repr(versions_of_files()))

    def stamp(size: int) -> bytes:
        return versions + size.to_bytes(8)

    with suppress(OSError), path.open("rb", buffering=0) as file:
        head, content = file.read(len(stamp(0))), file.read()
        if head == stamp(len(content)):
            return content
    content = make()
    with suppress(OSError, DedaleError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with writing(path) as draft:
            draft.writelines([stamp(len(content)), content])
    return content


def versions_of_files() -> list[tuple[str, int, int]]:
    versions = []
    for folder, _, names in os.walk(PACKAGE):
        if os.path.basename(folder) != "__pycache__":
            for name in names:
                status = os.stat(os.path.join(folder, name))
                versions.append((name, status.st_size, status.st_mtime_ns))
    return sorted(versions)


def digest(text: str) -> bytes:
    return hashlib.sha256(os.fsencode(text)).digest()
