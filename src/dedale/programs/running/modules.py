"""A learner's files as modules: the one that is run, and those beside it that it imports."""

import ast
import os
import queue
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from dedale.language import DedaleError
from dedale.programs.faults import Fault
from dedale.programs.program import Program
from dedale.programs.running.folder import redirected
from dedale.programs.running.names import (
    judge_site_names,
    needs_own_module,
    starred_modules,
    window_names,
)
from dedale.programs.running.sources import source_of
from dedale.programs.running.surroundings import Stop
from dedale.programs.running.windows import LIBRARIES, StandIns

PROVIDED = {*sys.stdlib_module_names, "numpy"}  # a classmate's file does not hide these
Execute = Callable[[ast.Module, ModuleType], object]


def compiled(tree: ast.Module, path: str, flags: int = 0) -> CodeType:
    code: CodeType = compile(tree, path, "exec", flags, dont_inherit=True)
    return code


def syntax_error_in(program: Program) -> Exception | None:
    try:
        compile(program.source, program.path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError) as error:
        return error
    return None


def execute_whole(tree: ast.Module, module: ModuleType) -> None:
    exec(compiled(tree, str(module.__file__)), vars(module))


class Modules:
    """Also the import hook for the program's folder. `execute` runs a module that is imported."""

    def __init__(self, program: Program, execute: Execute = execute_whole) -> None:
        self.program, self.execute = program, execute
        self.folder = os.path.dirname(program.path)
        self.sources = {program.path: program.source}  # of each file that has been read
        self.supplied: dict[str, None] = {}
        self.stand_ins = StandIns()
        self.imported: list[str] = []
        self.replacing: set[str] = set()  # the files that take the place of Python's modules

    @contextmanager
    def installed(self) -> Iterator[None]:
        hooks, path, arguments = sys.meta_path[:], sys.path[:], sys.argv
        tree = ast.parse(self.program.source, self.program.path)
        self.replacing = self.replaced_modules(tree)
        hidden = {"__main__", *self.replacing, *LIBRARIES}
        before = {n: sys.modules.pop(n) for n in [*sys.modules] if n.partition(".")[0] in hidden}
        sys.meta_path[:0] = [self, self.stand_ins]
        sys.path.append(self.folder)
        sys.argv, get = [self.program.path], queue.Queue.get
        queue.Queue.get = get_or_stop(get)  # type: ignore[method-assign]
        try:
            with redirected(self.program.origin, self.folder):
                yield
        finally:
            sys.meta_path[:], sys.path[:], sys.argv = hooks, path, arguments
            queue.Queue.get = get  # type: ignore[method-assign]
            for name in [*sys.modules]:
                if name in self.imported or name.partition(".")[0] in hidden:
                    del sys.modules[name]
            sys.modules.update(before)

    def replaced_modules(self, tree: ast.Module) -> set[str]:
        """Python's own modules in whose place the program means a file beside it. It uses
        something that only that file has, which is not so of a classmate's `queue.py`."""
        replaced = set()
        for path in Path(self.folder).glob("*.py"):
            if path.stem in sys.stdlib_module_names and str(path) != self.program.path:
                with suppress(OSError, SyntaxError, ValueError, ImportError):
                    if needs_own_module(tree, path.stem, self.parsed(str(path))):
                        replaced.add(path.stem)
        return replaced

    def parsed(self, path: str) -> ast.Module:
        if path not in self.sources:
            try:
                self.sources[path] = source_of(path, Path(path).read_bytes())
            except DedaleError as error:
                raise ImportError(f"{os.path.basename(path)}: {error}") from None
        return ast.parse(self.sources[path], path)

    def names_for(self, tree: ast.Module) -> dict[str, Any]:
        """What a module holds before its first line."""
        supplied = judge_site_names(tree)
        if not starred_modules(tree):
            self.supplied |= dict.fromkeys(supplied)
        return {"__learner__": True, **window_names(tree), **supplied}

    def new_main(self, names: dict[str, Any]) -> ModuleType:
        module = sys.modules["__main__"] = ModuleType("__main__")
        vars(module).update(names, __file__=self.program.path)
        return module

    def find_spec(self, name: str, path: Sequence[str] | None, *_: object) -> ModuleSpec | None:
        if name in PROVIDED and name not in self.replacing:
            return None
        spec = PathFinder.find_spec(name, path or [self.folder])
        origin = spec.origin if spec else None
        if spec and origin and origin.startswith(self.folder + os.sep) and origin.endswith(".py"):
            spec.loader = self  # type: ignore[assignment]
            return spec
        return None

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        self.imported.append(module.__name__)
        tree = self.parsed(str(module.__file__))
        vars(module).update(self.names_for(tree))
        self.execute(tree, module)


def get_or_stop(get: Any) -> Any:
    """With no other thread, `get` on an empty Queue would wait for ever."""

    def checked(self: Any, block: bool = True, timeout: float | None = None) -> Any:
        if block and timeout is None and self.empty():
            raise Stop(Fault.EMPTY_QUEUE)
        return get(self, False)

    return checked
