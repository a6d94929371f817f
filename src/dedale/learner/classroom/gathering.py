"""Sorts all that a class handed in into programs to check, and files left out with a reason."""

import ast
import os
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from dedale.language import DedaleError, Sentence
from dedale.learner.checking.verdict import Verdict
from dedale.learner.classroom.archives import MAX_DEPTH, Allowance, unpack
from dedale.marking.verdicts import UNJUDGED
from dedale.programs.running.names import needs_own_module

PROGRAMS = (".py", ".pyw", ".ipynb", ".py.txt")
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz")
TOOLS_FOLDERS = {
    *("__pycache__", "__MACOSX", "site-packages", "node_modules"),
    *(".git", ".idea", ".vscode", ".ipynb_checkpoints"),
}
SYSTEM_FILES = {".DS_Store", "Thumbs.db", "desktop.ini"}
MAX_PROGRAMS = 1000
# The reasons that may hide a pupil's work, and so earn a row among the marks.
NEEDS_A_LOOK = (
    *("other", "link", "unreadable", "empty"),
    *("other_archive", "too_big", "locked", "damaged", "too_deep"),
)


@dataclass
class Work:
    """Everything goes by its name within the class, as in `group 1.zip/ana/maze.py`."""

    scratch: Path  # where archives are unpacked
    programs: dict[str, Path] = field(default_factory=dict)
    left_out: dict[str, Sentence] = field(default_factory=dict)
    allowance: Allowance = field(default_factory=Allowance)
    archives: int = 0

    def add_folder(self, folder: Path, name: str, depth: int) -> None:
        try:
            paths = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
        except OSError:
            self.left_out[name] = Sentence("left_out.unreadable")
            return
        if name and not paths:
            self.left_out[name] = Sentence("left_out.empty")
        for path in paths:
            self.add(path, os.path.join(name, path.name), depth)

    def add(self, path: Path, name: str, depth: int) -> None:
        if reason := reason_to_leave(path):
            self.left_out[name] = Sentence(f"left_out.{reason}")
        elif path.is_dir():
            self.add_folder(path, name, depth)
        elif is_archive(path):
            try:
                self.add_archive(path, name, depth)
            except DedaleError as error:
                self.left_out[name] = error.sentence
        elif len(self.programs) == MAX_PROGRAMS:
            raise DedaleError("error.too_many_programs", limit=MAX_PROGRAMS)
        else:
            self.programs[name] = path

    def add_archive(self, path: Path, name: str, depth: int) -> None:
        if depth == MAX_DEPTH:
            raise DedaleError("left_out.too_deep", limit=MAX_DEPTH)
        self.archives += 1
        target = self.scratch / str(self.archives)
        unpack(path, target, self.allowance)
        self.add_folder(target, name, depth + 1)

    def needing_a_look(self) -> dict[str, Sentence]:
        reasons = {f"left_out.{reason}" for reason in NEEDS_A_LOOK}
        return {name: why for name, why in self.left_out.items() if why.key in reasons}

    def set_helpers_aside(self, verdicts: dict[str, Verdict], sources: dict[str, str]) -> None:
        """A module that a file beside it imports, and that answers nothing, is nobody's answer."""
        trees = {}
        for name, source in sources.items():
            with suppress(SyntaxError, ValueError, RecursionError):
                trees[name] = ast.parse(source)
        for name, tree in trees.items():
            for module in imported_modules(tree):
                other = os.path.join(os.path.dirname(name), *module.split(".")) + ".py"
                if other == name or other not in verdicts or other not in trees:
                    continue
                is_pythons = module in sys.stdlib_module_names
                if is_pythons and not needs_own_module(tree, module, trees[other]):
                    continue
                if verdicts[other].kind == UNJUDGED and not verdicts[other].conventions:
                    del verdicts[other]
                    importer = os.path.basename(name)
                    self.left_out[other] = Sentence("left_out.helper", {"name": importer})


def gather(root: Path, scratch: Path) -> Work:
    """From a folder, or from an archive."""
    work = Work(scratch)
    if root.is_dir():
        work.add_folder(root, "", 0)
        return work
    try:
        work.add_archive(root, "", 0)
    except DedaleError as error:
        if error.sentence.key.startswith("left_out."):
            raise DedaleError("error.archive", name=root.name, why=error.sentence) from None
        raise
    return work


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def reason_to_leave(path: Path) -> str | None:
    name = path.name.lower()
    if path.is_dir():
        is_tools = path.name in TOOLS_FOLDERS or (path / "pyvenv.cfg").exists()
        if path.is_symlink():
            return "link"
        return "tools" if is_tools else None
    if not path.is_file():
        return "unreadable"
    if path.name in SYSTEM_FILES or name.startswith("._"):
        return "system"
    if name == "__init__.py" and not path.stat().st_size:
        return "package"
    if name.endswith(PROGRAMS) or is_archive(path):
        return None
    return "other_archive" if name.endswith(OTHER_ARCHIVES) else "other"


def imported_modules(tree: ast.Module) -> list[str]:
    modules = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return modules
