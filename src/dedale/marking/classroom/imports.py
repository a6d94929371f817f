"""Finds which of a class's files import which."""

import ast
import re
import sys
from pathlib import Path

from dedale.marking.classroom.definitions import imported_modules, outline_of
from dedale.marking.classroom.files import ProgramFile
from dedale.programs.running.names import needs_own_module

COPY_NUMBER = re.compile(r" ?\(\d+\)(?=\.py$)")


class Imports:
    """A download of a second `structures.py` is saved as `structures (1).py`, so an import of
    `structures` may mean either, and counts here as an import of both."""

    def __init__(self, files: list[ProgramFile]) -> None:
        self.trees = {file: outline_of(file.source) for file in files}
        self.versions: dict[Path, list[ProgramFile]] = {}
        for file in files:
            self.versions.setdefault(unnumbered(file.path), []).append(file)
        self.direct = {file: self.imported_by(file) for file in files}
        self.importers = {module: file for file in files for module in self.direct[file]}

    def imported_by(self, file: ProgramFile) -> list[ProgramFile]:
        tree, found = self.trees[file], []
        for name in imported_modules(tree):
            path = file.path.parent / (name.replace(".", "/") + ".py")
            for module in self.versions.get(path, []):
                is_pythons = name in sys.stdlib_module_names
                if is_pythons and not own_module_is_meant(tree, name, self.trees[module]):
                    continue
                if module is not file:
                    found.append(module)
        return found

    def reached_from(self, file: ProgramFile) -> list[ProgramFile]:
        """It gives the files that it imports, directly or not."""
        reached = [file]
        for importer in reached:
            for module in self.direct.get(importer, []):
                if module not in reached:
                    reached.append(module)
        return reached[1:]

    def rival_modules(self, file: ProgramFile) -> list[ProgramFile]:
        """One of its imports may mean any of several files that differ. These are those files."""
        for module in self.reached_from(file):
            versions = self.versions[unnumbered(module.path)]
            if len({version.source for version in versions}) > 1:
                return versions
        return []

    def modules_of(self, file: ProgramFile) -> dict[str, str]:
        """Python would give it these modules' texts, by their names from the file's folder."""
        return {
            module.path.relative_to(file.path.parent).as_posix(): module.source
            for module in self.reached_from(file)
            if module.path == unnumbered(module.path)
        }


def own_module_is_meant(tree: ast.Module, name: str, own: ast.Module) -> bool:
    try:
        return needs_own_module(tree, name, own)
    except ImportError:  # this Python lacks the module of that name
        return True


def unnumbered(path: Path) -> Path:
    return path.with_name(COPY_NUMBER.sub("", path.name))
