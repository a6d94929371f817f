"""Says whose each file is. Moodle's names say so; without them, the folders do."""

import os
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import PurePath

from dedale.marking.classroom.files import LeftOut, ProgramFile
from dedale.marking.classroom.gathering import CHECKPOINTS, Work
from dedale.marking.classroom.moodle import moodle_name

Entry = ProgramFile | LeftOut
# Gives what a file answers: the names of an exercise's functions, say.
Questions = Callable[[ProgramFile], set[str]]


@dataclass(frozen=True)
class Pupil:
    name: str
    programs: list[ProgramFile]
    left_out: list[LeftOut] = field(default_factory=list)
    shares_folder: bool = False  # whether the files beside theirs are their classmates'


def pupils_in(work: Work, questions: Questions) -> list[Pupil]:
    entries: list[Entry] = [*work.programs, *work.left_out]
    folders = Folders(work, questions)
    return list(folders.pupils_under(entries, depth=0, named_from=0))


@dataclass
class Folders:
    work: Work
    questions: Questions

    def pupils_under(self, entries: list[Entry], depth: int, named_from: int) -> Iterator[Pupil]:
        """The entries are those of a folder that several pupils share, at that depth."""
        by_moodle: dict[tuple[str, str], list[Entry]] = {}
        by_name: dict[str, list[Entry]] = {}
        for entry in entries:
            name = parts_of(entry)[depth]
            if moodle := moodle_name(name):
                by_moodle.setdefault((moodle.pupil, moodle.number), []).append(entry)
            else:
                by_name.setdefault(name, []).append(entry)
        for (name, _), own in by_moodle.items():
            yield pupil_with(name, own)
        children = [own for own in by_name.values() if not self.is_nobodys(own, depth)]
        # A folder that holds the whole class adds nothing to its pupils' names.
        is_whole_class = len(children) == 1 and not by_moodle and named_from == depth
        for own in children:
            name = "".join(parts_of(own[0])[named_from : depth + 1]).removesuffix("/")
            if is_loose(own[0], depth):
                yield pupil_with(name, own, shares_folder=True)
            elif self.is_one_pupils(own, depth + 1):
                yield pupil_with(name, own)
            else:
                first_named = depth + 1 if is_whole_class else named_from
                yield from self.pupils_under(own, depth + 1, first_named)

    def is_nobodys(self, entries: list[Entry], depth: int) -> bool:
        """This is so of a loose file that the system made, or that a program reads as its data."""
        first = entries[0]
        if isinstance(first, ProgramFile) or not is_loose(first, depth):
            return False
        if not first.may_be_work:
            return True
        name = os.path.basename(first.name)
        return "." in name and any(name in program.source for program in self.work.programs)

    def is_one_pupils(self, entries: list[Entry], depth: int) -> bool:
        """A folder is a group's if it answers a question twice, or only holds other folders."""
        if any(moodle_name(part) for entry in entries for part in parts_of(entry)):
            return False
        programs = [entry for entry in entries if isinstance(entry, ProgramFile)]
        programs = counted(programs, self.questions)
        answers = Counter(question for file in programs for question in self.questions(file))
        if any(count > 1 for count in answers.values()):
            return False
        if any(is_loose(file, depth) for file in programs):
            return True
        return len({parts_of(entry)[depth] for entry in entries if in_folder(entry, depth)}) < 2


def parts_of(entry: Entry) -> list[str]:
    """Gives its folders, each with a slash, then its own name. An archive counts as a folder,
    and a checkpoint as lying where its notebook was."""
    *folders, last = PurePath(entry.name).parts
    named = [name.removesuffix(".zip") + "/" for name in folders if name != CHECKPOINTS]
    return [*named, last]


def is_loose(entry: Entry, depth: int) -> bool:
    return len(parts_of(entry)) == depth + 1


def in_folder(entry: Entry, depth: int) -> bool:
    """An empty folder is itself the entry, and is told from a file by having no extension."""
    if not is_loose(entry, depth):
        return True
    return isinstance(entry, LeftOut) and entry.may_be_work and not PurePath(entry.name).suffix


def counted(programs: list[ProgramFile], questions: Questions) -> list[ProgramFile]:
    """A last resort, such as a checkpoint, counts only where no other program answers anything."""
    others = [file for file in programs if not file.is_last_resort]
    return others if any(map(questions, others)) else programs


def pupil_with(name: str, entries: list[Entry], shares_folder: bool = False) -> Pupil:
    programs = [entry for entry in entries if isinstance(entry, ProgramFile)]
    left_out = [entry for entry in entries if isinstance(entry, LeftOut)]
    return Pupil(unicodedata.normalize("NFC", name), programs, left_out, shares_folder)


def owner_of(path: PurePath) -> str:
    """A file checked alone goes by the pupil that Moodle named in its path, or by its name."""
    names = [moodle.pupil for part in path.parts if (moodle := moodle_name(part))]
    return unicodedata.normalize("NFC", names[0] if names else path.name)
