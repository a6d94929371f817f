"""A job travels with a copy of its program's folder, so its data is found and the original is safe.

A parcel is a message with the job and the files' names and sizes, then the files' bytes.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import IO

from dedale.hosts.jobs.messages import decode, encode
from dedale.programs.jobs import Job

MAX_LISTED, MAX_FILES, MAX_MEGABYTES = 3000, 300, 30
MAX_LEVELS_UP = 2
ABOVE = re.compile(r"""["'](\.\./[^"'\n]+)["']""")
LEFT_OUT = {"__pycache__", "node_modules", "site-packages", "venv"}


def parcel_of(job: Job, trust: bool = False) -> bytes:
    """Only a trusted program is given what lies outside its folder, through a link or a name."""
    main = Path(job.program.path)
    folder, source = main.parent, job.program.source
    listed = islice(files_in(folder), MAX_LISTED)
    paths = sorted(listed, key=lambda path: rank(path, source))[:MAX_FILES]
    if trust:
        paths = [*named_above(folder, source), *paths]
    else:
        paths = [path for path in paths if is_within(path, folder)]
    files = contents_of(paths, folder)
    files |= {
        kept_inside(name): text.encode(errors="replace") for name, text in job.program.modules
    }
    if main.suffix.lower() != ".ipynb":
        files[main.name] = source.encode(errors="replace")
    program = replace(job.program, path=main.name, origin=str(folder), modules=())
    sizes = {name: len(content) for name, content in files.items()}
    return b"".join([encode([job.name, program, job.arguments, sizes]), *files.values()])


def unpack(parcel: IO[bytes], scratch: str) -> Job:
    """Writes the copy, and makes it the current folder. The job's program is the one there."""
    name, program, arguments, sizes = decode(parcel.readline())
    folder = Path(scratch, *["folder"] * MAX_LEVELS_UP)
    folder.mkdir(parents=True)
    os.chdir(folder)
    for path, size in sizes.items():
        content = parcel.read(size)
        with suppress(OSError):
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            Path(path).write_bytes(content)
    return Job(name, replace(program, path=os.path.abspath(program.path)), arguments)


def contents_of(paths: list[Path], folder: Path) -> dict[str, bytes]:
    """Those that there is room for, by their names from that folder."""
    files, room = {}, MAX_MEGABYTES * 2**20
    for path in paths:
        with suppress(OSError):
            if path.is_file() and (size := path.stat().st_size) <= room:
                files[path.relative_to(folder).as_posix()] = path.read_bytes()
                room -= size
    return files


def kept_inside(name: str) -> str:
    """A module may lie in a subfolder, but a name that leads elsewhere keeps only its last part."""
    path = PureWindowsPath(name)  # it reads both kinds of slash
    return path.name if path.anchor or ".." in path.parts else path.as_posix()


def is_within(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())


def named_above(folder: Path, source: str) -> list[Path]:
    """The files that it names as `../data/maze.txt`."""
    names = (Path(os.path.normpath(name)) for name in ABOVE.findall(source))
    return [folder / name for name in names if name.parts.count("..") <= MAX_LEVELS_UP]


def files_in(folder: Path) -> Iterator[Path]:
    """The nearest first. Links to folders are not followed."""
    folders = [folder]
    for current in islice(folders, MAX_LISTED):
        with suppress(OSError), os.scandir(current) as entries:
            for entry in entries:
                if entry.name.startswith(".") or entry.name in LEFT_OUT:
                    continue
                if entry.is_dir(follow_symlinks=False):
                    folders.append(Path(entry.path))
                elif entry.is_file():
                    yield Path(entry.path)


def rank(path: Path, source: str) -> tuple[bool, bool]:
    """In a crowded folder, what the program names comes first."""
    return path.stem not in source, path.suffix != ".py"
