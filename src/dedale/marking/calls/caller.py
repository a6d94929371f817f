"""Hands one problem to a program under a convention, and keeps all that the run leaves."""

import ast
import dis
import random
import sys
from collections import deque
from collections.abc import Callable, Iterator, MutableSequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from dedale.marking.calls.convention import Call, Convention
from dedale.marking.calls.forms import GridTranslation, Translation, translation
from dedale.marking.problems import Problem
from dedale.programs.jobs import Report
from dedale.programs.program import Program
from dedale.programs.running.call_code import ANYTHING, DATA, KEEP, OURS, compiled_call
from dedale.programs.running.loading import Settings, TopLevel
from dedale.programs.running.modules import Modules, compiled
from dedale.programs.running.scans import with_scans_counted
from dedale.programs.running.steps import Budget, counted
from dedale.programs.running.surroundings import Stop, allow_depth, ask_or_go_on, surroundings
from dedale.programs.running.windows import EVENTS, MAX_IDLE_TURNS, Anything
from dedale.worlds import NONE

LITERALS = (ast.List, ast.Tuple, ast.Dict, ast.Constant)
MAX_STEPS = 3_000_000  # for all that is tried on one file, so that no verdict depends on the clock
STEPS_A_RUN, STEPS_A_PRINT = 250, 3  # what these are worth, beyond the program's own steps
TURNS_A_NODE = 50  # of its window's event loop, which a search may take before the window closes
MAX_PRINTS = 20_000  # the latest are kept
MAX_LETTERS = 200_000  # of those, that are read
MAX_ITEMS = 100_000  # of an iterator that is returned
MAX_IMPORT_SECONDS = 0.05  # past this, a module beside the file is imported only once
# How much of the file runs again before a call.
NOTHING, VALUES, EVERYTHING = range(3)


@dataclass
class Run:
    translation: Translation
    result: Any = None
    error: BaseException | None = None
    printed: MutableSequence[str] = field(default_factory=lambda: deque(maxlen=MAX_PRINTS))
    data: Any = None  # the grid or the graph that it received
    kept: dict[int | str, Any] = field(default_factory=dict)  # the call's object and arguments
    names: dict[str, Any] = field(default_factory=dict)  # its globals
    steps: int = 0
    is_script: bool = False
    typed: str | None = None
    action: Callable[[], Any] = object

    def keep(self, place: int | str, value: Any) -> Any:
        self.kept[place] = value
        return value

    @cached_property
    def lines(self) -> list[str]:
        """The lines that it printed, but for the blank ones."""
        lines = "".join(self.printed)[-MAX_LETTERS:].split("\n")
        return [line for line in lines if line.strip()]

    @property
    def problem(self) -> Problem:
        return self.translation.problem

    @property
    def has_failed(self) -> bool:
        """The learner's own `raise` or `exit` is an answer."""
        return not (
            self.error is None or isinstance(self.error, SystemExit) or is_raised(self.error)
        )


class Caller:
    def __init__(
        self, modules: Modules, report: Report = id, program: Program | None = None
    ) -> None:
        """Another `program` is the same file with some change, for an experiment."""
        self.modules, self.program = modules, program or modules.program
        self.report = report
        self.tree = ast.parse(self.program.source, self.program.path)
        self.names = modules.names_for(self.tree)
        self.top_level = TopLevel(
            with_scans_counted(ast.parse(self.program.source)), self.program.path
        )
        self.module: ModuleType | None = None
        self.loaded_for: Call | None = None
        self.scripts: dict[tuple[int, int] | None, CodeType] = {}
        self.steps_left = MAX_STEPS
        self.overwritten: dict[Path, bytes] = {}  # the files in whose place our mazes are put

    def load(self, call: Call, ours: dict[str, Callable[[], Any]], reload: int) -> dict[str, Any]:
        """The file's globals, as its set-up leaves them."""
        is_same = self.loaded_for and self.loaded_for.settings == call.settings
        if self.module is None or reload == EVERYTHING or not is_same:
            for name in (
                self.modules.imported if self.top_level.slowest < MAX_IMPORT_SECONDS else ()
            ):
                sys.modules.pop(name, None)
            self.module, reload = self.modules.new_main(self.names), EVERYTHING
        sys.modules["__main__"], self.loaded_for = self.module, call
        if reload != NOTHING:
            settings: Settings = {
                name: partial(value_of, code, ours) for name, code in call.settings
            }
            printed: list[str] = []
            with surroundings(printed.append):
                random.seed(0)
                EVENTS.restart()
                self.steps_left -= self.top_level.run(
                    self.module, call.function.rpartition(".")[2], settings, reload == VALUES
                )
            self.steps_left -= STEPS_A_PRINT * len(printed)
        return vars(self.module)

    def prepare(
        self, convention: Convention, problem: Problem, reload: int = VALUES, alter: Any = None
    ) -> Run:
        """A run whose `action` is still to be done. `alter` changes the data that it receives."""
        run = Run(translated := translation(convention.form, problem))
        call, world = convention.call, problem.world
        ours = {
            **dict.fromkeys(DATA, translated.data),
            "start": partial(translated.label, world.start),
            "goal": partial(translated.label, world.goal) if world.goal != NONE else lambda: None,
        }
        if not call.code:
            return self.prepare_script(call, run)
        run.names = self.load(call, ours, reload)
        run.data = alter(translated.data()) if alter else translated.data()
        values = {
            "grid": run.data,
            "graph": run.data,
            "start": ours["start"](),
            "goal": ours["goal"](),
        }
        run.names.update({OURS[name]: value for name, value in values.items()})
        run.names.update({KEEP: run.keep, ANYTHING: Anything()})
        for name, code in call.settings:
            run.names[name] = eval(compiled_call(code)[1], run.names)
        run.kept.clear()
        before, answer = compiled_call(call.code)

        def action() -> Any:
            exec(before, run.names)
            result = eval(answer, run.names)
            return drained(result, self.tree) if isinstance(result, Iterator) else result

        run.action = action
        return run

    def prepare_script(self, call: Call, run: Run) -> Run:
        translated = run.translation
        assert isinstance(translated, GridTranslation)
        run.names, self.loaded_for = vars(self.modules.new_main(self.names)), None
        run.data = run.names[OURS["grid"]] = translated.data()
        text = laid_out(call.layout, translated) if call.layout else ""
        if call.file is not None:
            path = Path(call.file).resolve()
            if path.is_file():
                self.overwritten.setdefault(path, path.read_bytes())
            path.write_text(text, encoding="utf-8")
        elif call.layout:
            run.typed = text
        if call.literal not in self.scripts:
            self.scripts[call.literal] = self.script_with(call.literal)
        run.is_script = True
        random.seed(0)
        run.action = partial(exec, self.scripts[call.literal], run.names)
        return run

    def script_with(self, literal: tuple[int, int] | None) -> CodeType:
        tree = ast.parse(self.program.source)
        if literal is not None:
            values = (node for node in ast.walk(tree) if isinstance(node, LITERALS))
            node: Any = next(node for node in values if (node.lineno, node.col_offset) == literal)
            node.__class__, node.id, node.ctx = ast.Name, OURS["grid"], ast.Load()
        return compiled(counted(with_scans_counted(tree)), self.program.path)

    def run(
        self,
        convention: Convention,
        problem: Problem,
        steps: int,
        reload: int = VALUES,
        deep: bool = False,
        alter: Any = None,
    ) -> Run:
        """`deep` lifts the recursion limit. Set-up is not counted among the steps."""
        run = self.prepare(convention, problem, reload, alter)
        with surroundings(run.printed.append, run.typed, ask_or_go_on):
            if deep:
                allow_depth(len(problem.nodes))
            EVENTS.restart(MAX_IDLE_TURNS if run.is_script else TURNS_A_NODE * problem.world.size)
            budget = Budget(steps)
            try:
                run.result = run.action()
            except (Stop, Exception, SystemExit) as error:
                run.error = self.top_level.cause_of(error)
        run.steps = budget.spent
        self.steps_left -= run.steps + STEPS_A_RUN + STEPS_A_PRINT * len(run.printed)
        return run


def drained(iterator: Iterator[Any], tree: ast.Module) -> Any:
    """This gives its items; or what it returns, if it only yields to be animated."""
    items: list[Any] = []
    try:
        while len(items) < MAX_ITEMS:
            items.append(next(iterator))
    except StopIteration as end:
        if returns_value(getattr(iterator, "__name__", ""), tree):
            return end.value
    return items


@cache
def returns_value(name: str, tree: ast.Module) -> bool:
    functions = (n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef) and n.name == name)
    return any(map(returns_something, functions))


def returns_something(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Return) and node.value for node in ast.walk(function))


def value_of(code: str, ours: dict[str, Callable[[], Any]]) -> Any:
    answer = compiled_call(code)[1]
    values = {OURS[name]: make() for name, make in ours.items() if OURS[name] in answer.co_names}
    return eval(answer, {KEEP: lambda _, value: value, **values})


def laid_out(layout: str, translated: GridTranslation) -> str:
    world, maze = translated.problem.world, translated.maze
    start, goal = (
        " ".join(map(str, translated.label(max(0, end)))) for end in (world.start, world.goal)
    )
    sizes = {"rows": maze.rows, "cols": maze.cols}
    return layout.format(**sizes, start=start, goal=goal, grid=translated.text()) + "\n"


def is_raised(error: BaseException) -> bool:
    """Whether a `raise` of the learner's is where it came from."""
    traceback = error.__traceback__
    while traceback and traceback.tb_next:
        traceback = traceback.tb_next
    if (
        not traceback
        or "__learner__" not in traceback.tb_frame.f_globals
        or isinstance(error, Stop)
    ):
        return False
    return dis.opname[traceback.tb_frame.f_code.co_code[traceback.tb_lasti]] == "RAISE_VARARGS"
