"""Sorts all that a class handed in into programs, and files that are left out with a reason."""

import os
import shutil
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from pathlib import Path

from dedale.language import DedaleError, Sentence
from dedale.marking.classroom.archives import MAX_DEPTH, Allowance, free_path, safe_name, unpack
from dedale.marking.classroom.definitions import defined_functions, parsed
from dedale.marking.classroom.files import LeftOut, ProgramFile, read_program
from dedale.marking.classroom.moodle import moodle_name
from dedale.marking.classroom.online_text import ONLINE_TEXT, linked_program

PROGRAMS = (".py", ".pyw", ".ipynb", ".py.txt")
TEXTS = (".txt", "")  # these are programs if they define a function
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz")
CHECKPOINTS = ".ipynb_checkpoints"
TOOLS_FOLDERS = {
    *("__pycache__", "__MACOSX", "site-packages", "node_modules"),
    *(".git", ".idea", ".vscode", ".pytest_cache", ".mypy_cache", ".spyproject"),
}
ENVIRONMENT_MARK = "pyvenv.cfg"
ENVIRONMENT_NAMES = {"venv", ".venv", "env", ".env"}
ENVIRONMENT_PARTS = {ENVIRONMENT_MARK, "bin", "scripts", "lib", "lib64", "include", "share", "etc"}
SYSTEM_FILES = {".DS_Store", "Thumbs.db", "desktop.ini", ".gitignore"}
MAX_PROGRAMS = 1000


class WhyLeftOut(StrEnum):
    TOOLS = auto()
    SYSTEM = auto()
    PACKAGE = auto()
    CHECKPOINT = auto()
    LINK = auto()
    EMPTY = auto()
    UNREADABLE = auto()
    OTHER_ARCHIVE = auto()
    OTHER = auto()


NEVER_WORK = (WhyLeftOut.TOOLS, WhyLeftOut.SYSTEM, WhyLeftOut.PACKAGE, WhyLeftOut.CHECKPOINT)


@dataclass
class Work:
    """Everything goes by its name within the class, as in `group 1.zip/ana/maze.py`."""

    programs: list[ProgramFile] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    withheld: list[Path] = field(default_factory=list)  # from the pupils' processes
    exercise_files: list[LeftOut] = field(default_factory=list)  # these are no pupil's

    def set_exercise_aside(self, source: str, path: Path | None = None) -> None:
        """No copy of the teacher's file goes to a pupil's process, and the original has no row.

        Where the original is not there, or is not known, a lone copy of its name is taken for it.
        """
        copies = [file for file in self.programs if file.source.strip() == source.strip()]
        self.withheld += [file.path for file in copies]
        originals = [file for file in copies if file.path.resolve() == path]
        if not originals:
            originals = [file for file in copies if not moodle_name(file.name)]
            originals = [file for file in originals if not path or file.path.name == path.name]
        if len(originals) == 1:
            self.programs.remove(originals[0])
            self.exercise_files.append(LeftOut(originals[0].name, Sentence("left_out.exercise")))


@dataclass
class Gatherer:
    scratch: Path  # where archives are unpacked
    work: Work = field(default_factory=Work)
    allowance: Allowance = field(default_factory=Allowance)
    archives: int = 0

    def leave(self, name: str, reason: WhyLeftOut) -> None:
        why = Sentence(f"left_out.{reason}")
        self.work.left_out.append(LeftOut(name, why, may_be_work=reason not in NEVER_WORK))

    def add_folder(self, folder: Path, name: str, depth: int) -> None:
        try:
            paths = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
        except OSError:
            self.leave(name, WhyLeftOut.UNREADABLE)
            return
        if name and not paths and folder.name != CHECKPOINTS:
            self.leave(name, WhyLeftOut.EMPTY)
        for path in paths:
            self.add(path, os.path.join(name, path.name), depth)

    def add(self, path: Path, name: str, depth: int) -> None:
        if reason := reason_to_leave(path):
            self.leave(name, reason)
        elif path.is_dir():
            self.add_folder(path, name, depth)
        elif is_archive(path):
            try:
                self.add_archive(path, name, depth)
            except DedaleError as error:
                self.work.left_out.append(LeftOut(name, error.sentence))
        elif len(self.work.programs) > MAX_PROGRAMS:
            return  # `gather` refuses the class
        elif file := program_in(self.under_its_own_name(path), name):
            self.work.programs.append(file)
        else:
            self.leave(name, WhyLeftOut.OTHER)

    def add_archive(self, path: Path, name: str, depth: int) -> None:
        if depth == MAX_DEPTH:
            raise DedaleError("left_out.too_deep", limit=MAX_DEPTH)
        self.archives += 1
        target = self.scratch / str(self.archives)
        unpack(path, target, self.allowance)
        self.add_folder(target, name, depth + 1)

    def under_its_own_name(self, path: Path) -> Path:
        """Where Moodle put a prefix on files, a pupil's are copied to a folder, without it."""
        moodle = moodle_name(path.name)
        if not moodle or not moodle.file:
            return path
        folder = self.scratch / safe_name(f"{moodle.pupil}_{moodle.number}")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            return Path(shutil.copyfile(path, free_path(folder / safe_name(moodle.file))))
        except OSError:
            return path


def gather(root: Path, scratch: Path) -> Work:
    """Gathers from a folder, or from an archive."""
    gatherer = Gatherer(scratch)
    if root.is_dir():
        gatherer.add_folder(root.absolute(), "", 0)
    else:
        try:
            gatherer.add_archive(root, "", 0)
        except DedaleError as error:
            raise DedaleError("error.archive", name=root.name, why=error.sentence) from None
    if len(gatherer.work.programs) > MAX_PROGRAMS:
        raise DedaleError("error.too_many_programs", limit=MAX_PROGRAMS)
    return gatherer.work


def program_in(path: Path, name: str) -> ProgramFile | None:
    if path.name == ONLINE_TEXT:
        return linked_program(name, path)
    is_named_so = path.name.lower().endswith(PROGRAMS)
    if not is_named_so and path.suffix.lower() not in TEXTS:
        return None
    file = read_program(name, path)
    if path.parent.name == CHECKPOINTS:
        file = replace(file, path=original_of(path), is_last_resort=True)
    if is_named_so:
        return file
    if not defined_functions(file.source):
        return None
    # A text that is not all Python may be a statement that quotes some.
    return file if parsed(file.source) else replace(file, is_last_resort=True)


def original_of(checkpoint: Path) -> Path:
    return checkpoint.parent.parent / checkpoint.name.replace("-checkpoint.", ".")


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def reason_to_leave(path: Path) -> WhyLeftOut | None:
    name = path.name.lower()
    if name in ENVIRONMENT_PARTS and os.path.exists(path.with_name(ENVIRONMENT_MARK)):
        return WhyLeftOut.TOOLS
    if path.is_dir():
        if path.is_symlink():
            return WhyLeftOut.LINK
        return (
            WhyLeftOut.TOOLS if path.name in TOOLS_FOLDERS or is_only_an_environment(path) else None
        )
    if not path.is_file():
        return WhyLeftOut.UNREADABLE
    if path.name in SYSTEM_FILES or name.startswith("._"):
        return WhyLeftOut.SYSTEM
    if name == "__init__.py" and not path.stat().st_size:
        return WhyLeftOut.PACKAGE
    if path.parent.name == CHECKPOINTS and original_of(path).exists():
        return WhyLeftOut.CHECKPOINT
    return WhyLeftOut.OTHER_ARCHIVE if name.endswith(OTHER_ARCHIVES) else None


def is_only_an_environment(folder: Path) -> bool:
    """Pupils also save their work in their environment's folder, or make one of their own."""
    if folder.name not in ENVIRONMENT_NAMES or not os.path.exists(folder / ENVIRONMENT_MARK):
        return False
    return not any(path.name.lower().endswith(PROGRAMS) for path in folder.glob("*"))
