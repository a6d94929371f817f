"""Puts a site's files in a folder, and takes nothing there that may be someone's work."""

import os
from collections.abc import Callable
from pathlib import Path

from dedale.formats.saving import check_writable, writing
from dedale.hosts.site.first_release import inferred_record
from dedale.hosts.site.record import NAME, Record, content_of, digest_of, read_record, record_bytes
from dedale.language import DedaleError

# It is given the names of files that may be someone's work, and raises unless they may be replaced.
Confirm = Callable[[list[str]], None]


def update_folder(folder: Path, files: dict[str, bytes], confirm: Confirm) -> None:
    """The files are written in their order. An earlier file that is no longer needed is deleted,
    unless someone has changed it."""
    stored = read_record(folder)
    old = inferred_record(folder) if stored is None else stored
    new = {name: {digest_of(content)} for name, content in files.items()}
    both = {name: old.get(name, set()) | new.get(name, set()) for name in old | new}

    written = [NAME, *files] if stored is None else [*files]
    if in_the_way := [name for name in written if may_be_work(folder, name, both)]:
        confirm(sorted(in_the_way))
    make_room(folder, [NAME, *files])

    # Wherever the update is interrupted, each of our files is then in the record.
    write(folder / NAME, record_bytes(both))
    for name, content in files.items():
        write(folder / name, content)
    for name in old.keys() - new.keys():
        if is_ours(folder, name, old):
            delete(folder / name)
    write(folder / NAME, record_bytes(new))


def is_ours(folder: Path, name: str, record: Record) -> bool:
    content = content_of(folder, name)
    return content is not None and digest_of(content) in record.get(name, ())


def may_be_work(folder: Path, name: str, record: Record) -> bool:
    if not os.path.lexists(folder / name) or content_of(folder, name) == b"":
        return False
    return not is_ours(folder, name, record)


def make_room(folder: Path, names: list[str]) -> None:
    """What can be known to fail is refused before the first file is written."""
    for name in names:
        parent = (folder / name).parent
        try:
            parent.mkdir(parents=True, exist_ok=True)
        except OSError:
            raise DedaleError("error.site_folder", name=str(parent)) from None
        check_writable(folder / name)


def write(path: Path, content: bytes) -> None:
    with writing(path) as file:
        file.write(content)


def delete(path: Path) -> None:
    try:
        path.unlink()
    except OSError:
        raise DedaleError("error.unwritable", name=str(path)) from None
