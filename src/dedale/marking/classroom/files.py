"""A file that was handed in: a program, or something that is left out."""

from dataclasses import dataclass
from pathlib import Path

from dedale.language import DedaleError, Sentence
from dedale.programs.running.sources import source_of
from dedale.worlds.maze.limits import check_file_size


@dataclass(frozen=True, eq=False)
class ProgramFile:
    name: str  # within the class, as in `group 1.zip/ana/maze.py`; empty if it came by a link
    path: Path  # where it runs, beside the files that it may import
    source: str
    unreadable: Sentence | None = None  # why it has no source
    is_last_resort: bool = False  # it counts only if its pupil has no other answer


@dataclass(frozen=True, eq=False)
class LeftOut:
    name: str
    why: Sentence
    may_be_work: bool = True  # if so, it earns a row even where it lies in no pupil's folder


def read_program(name: str, path: Path) -> ProgramFile:
    try:
        check_file_size(path.stat().st_size)
        return ProgramFile(name, path, source_of(path.name, path.read_bytes()))
    except OSError:
        why = Sentence("error.unreadable", {"name": path.name})
    except DedaleError as error:
        why = error.sentence
    return ProgramFile(name, path, "", Sentence("unjudged.unreadable", {"why": why}))
