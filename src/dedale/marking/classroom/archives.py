"""Unpacks a .zip into a scratch folder, and nowhere else."""

import re
import unicodedata
import zlib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from dedale.language import DedaleError

MAX_ENTRIES, MAX_MEGABYTES, MAX_DEPTH = 20_000, 500, 3
MAX_NAME_BYTES, MAX_EXTENSION = 140, 10
LOCKED, IN_UTF_8 = 0x1, 0x800  # among a member's flags
# What some system would take for a drive, a device or a parent folder, or would refuse.
UNSAFE = re.compile(r'[\x00-\x1f<>:"|?*]|[. ]+$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.I)
DAMAGED = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


@dataclass
class Allowance:
    """All the archives of one class share one allowance, those within others too."""

    entries: int = MAX_ENTRIES
    size: int = MAX_MEGABYTES * 2**20

    def take(self, members: list[ZipInfo]) -> None:
        """zipfile never reads more of a member than the size that it declares."""
        size = sum(member.file_size for member in members)
        if len(members) > self.entries or size > self.size:
            raise DedaleError("left_out.too_big", count=MAX_ENTRIES, limit=MAX_MEGABYTES)
        self.entries, self.size = self.entries - len(members), self.size - size


def unpack(archive: Path, target: Path, allowance: Allowance) -> None:
    try:
        with ZipFile(archive) as file:
            members = file.infolist()
            if any(member.flag_bits & LOCKED for member in members):
                raise DedaleError("left_out.locked")
            allowance.take(members)
            target.mkdir(parents=True)
            for member in members:
                write(target, name_of(member), file.read(member))  # even a link, as a plain file
    except DedaleError:
        raise
    except DAMAGED:
        raise DedaleError("left_out.damaged") from None


def name_of(member: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and Windows in the code page of its console.

    zipfile reads both as code page 437, which lacks most of the capitals that French accents.
    """
    if member.flag_bits & IN_UTF_8:
        return member.orig_filename
    written = member.orig_filename.encode("cp437")
    try:
        return written.decode("utf-8")
    except UnicodeDecodeError:
        return written.decode("cp850")


def write(target: Path, name: str, content: bytes) -> None:
    """Writes a file within the target, or makes a folder there if the name ends with a slash."""
    parts = [safe_name(part) for part in re.split(r"[/\\]", name) if part not in ("", ".")]
    if name.endswith(("/", "\\")):
        target.joinpath(*parts).mkdir(parents=True, exist_ok=True)
        return
    path = free_path(target.joinpath(*parts or ["_"]))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def safe_name(name: str) -> str:
    """A long name keeps its beginning and its extension, and a checksum tells it from others."""
    name = unicodedata.normalize("NFC", name)
    written = name.encode(errors="replace")
    if len(written) > MAX_NAME_BYTES:
        suffixes = "".join(PurePosixPath(name[-MAX_EXTENSION:]).suffixes)
        beginning = written[:MAX_NAME_BYTES].decode(errors="ignore")
        name = f"{beginning}…{zlib.crc32(written):08x}{suffixes}"
    return UNSAFE.sub("_", name)


def free_path(first: Path) -> Path:
    """Two files of one name both stay, as on a disk that ignores case."""
    path, copies = first, 1
    while path.exists():
        copies += 1
        path = first.with_stem(f"{first.stem} ({copies})")
    return path
