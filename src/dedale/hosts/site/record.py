"""The record that a site's folder keeps of what Dédale wrote there."""

import hashlib
import json
from pathlib import Path

NAME = "dedale-site.json"
FORMAT, VERSION = "dedale.site", 1

# The digests that each file may have. During an update it has two: the old and the new.
Record = dict[str, set[str]]


def digest_of(content: bytes) -> str:
    """Line endings do not count, since git changes them on Windows."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def content_of(folder: Path, name: str) -> bytes | None:
    """There is none unless the name leads straight to a file of that folder. Anyone may have
    edited a record, so `..`, an absolute path and a link all lead nowhere."""
    try:
        path = (folder / name).resolve()
        is_direct = path.relative_to(folder.resolve()).as_posix() == name
        return path.read_bytes() if is_direct and path.is_file() else None
    except (OSError, RuntimeError, ValueError):
        return None


def read_record(folder: Path) -> Record | None:
    """A record that is damaged, or of a later version, counts as none."""
    try:
        stored = json.loads(content_of(folder, NAME) or b"")
        if (stored["format"], stored["version"]) != (FORMAT, VERSION):
            return None
        return {name: set(digests.split()) for name, digests in stored["files"].items()}
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        return None


def record_bytes(record: Record) -> bytes:
    files = {name: " ".join(sorted(record[name])) for name in sorted(record)}
    stored = {"format": FORMAT, "version": VERSION, "files": files}
    return (json.dumps(stored, indent=2) + "\n").encode()
