"""Calls one marked function, in its one way, and says whether its answer to a case is right."""

import ast
import inspect
import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from dedale.language import Sentence
from dedale.marking.exercises.boards import Posed, posed_by
from dedale.marking.exercises.call_text import CallWriter
from dedale.marking.exercises.comparisons import COMPARISONS, same, same_words
from dedale.marking.exercises.handout import (
    CHANGED,
    PRINTED,
    RETURNED,
    Case,
    Handout,
    MarkedFunction,
)
from dedale.marking.exercises.loading import LoadedFile
from dedale.marking.exercises.properties import PROPERTIES, fault_of
from dedale.marking.exercises.values import LITERALS, arguments_in, revived
from dedale.marking.faults import Mistake
from dedale.programs.faults import Fault
from dedale.programs.recording.texts import printable
from dedale.programs.running.loading import MAX_SET_UP_STEPS, stored_names
from dedale.programs.running.modules import compiled
from dedale.programs.running.steps import Budget, counted
from dedale.programs.running.surroundings import Stop, ask_or_go_on, is_stop, surroundings

EXERCISE = "<exercise>"  # the file name of the teacher's code, in a pupil's process
STAND_IN = "solution_of_"  # begins the name of the solution's version of a function
MIN_STEPS, STEPS_FOR_EACH = 1500, 30  # for each of the solution's steps
AMPLE = 10  # times as many are allowed before a function is called endless
MAX_STEPS = 20_000_000
MAX_ITEMS = 100_000  # of an iterator that is returned
MAX_PRINTS = 20_000
MAX_EXPLANATION = 400  # letters
NAMED_COMPARISONS = (*COMPARISONS, *PROPERTIES)


@dataclass
class Attempt:
    """An attempt is one call. `action` makes it, and is kept apart so that it can be traced."""

    case: Case
    posed: Posed | None = None
    action: Callable[[], Any] = object
    arguments: tuple[Any, ...] = ()  # those that the function is given
    returned: Any = None
    printed: list[str] = field(default_factory=list)
    error: BaseException | None = None
    steps: int = 0
    fault: Sentence | None = None  # in its answer
    mistake: Mistake | None = None  # the same, where the answer is a search's
    explanation: str = ""  # of that fault, in the words of the teacher's `compare`

    @property
    def is_right(self) -> bool:
        return self.error is None and self.fault is None

    @property
    def is_endless(self) -> bool:
        return is_stop(self.error, Fault.ENDLESS) or isinstance(self.error, MemoryError)

    @property
    def answer(self) -> Any:
        if self.case.channel == PRINTED:  # as a console would show it
            return "".join(self.printed) + ("" if self.returned is None else repr(self.returned))
        if self.case.channel == CHANGED:
            changeable = tuple(
                argument for argument in self.arguments if type(argument) not in LITERALS
            )
            return changeable[0] if len(changeable) == 1 else changeable
        return self.returned

    def show(self, text: str) -> None:
        if len(self.printed) < MAX_PRINTS:
            self.printed.append(text)


def run_code(code: str | ast.Module, names: dict[str, Any]) -> None:
    tree = ast.parse(code) if isinstance(code, str) else code
    exec(compiled(counted(tree), EXERCISE), names)


def has_own_compare(function: MarkedFunction) -> bool:
    return function.compare not in NAMED_COMPARISONS


def found_in(names: dict[str, Any], name: str) -> Any:
    owner, _, method = name.rpartition(".")
    found = getattr(names.get(owner), method, None) if owner else names.get(name)
    return found if callable(found) else None


def install(function: Any, name: str, names: dict[str, Any]) -> None:
    owner, _, method = name.rpartition(".")
    if not owner:
        names[name] = function
    elif isinstance(names.get(owner), type):
        setattr(names[owner], method, function)


def steps_allowed(attempt: Attempt, factor: int = 1) -> int:
    """With no solution, a search is thought to take five steps for each node."""
    usual = attempt.case.steps or (5 * attempt.posed.problem.world.size if attempt.posed else 0)
    return min(factor * (MIN_STEPS + STEPS_FOR_EACH * usual), MAX_STEPS)


class FunctionTrial:
    """`stand_ins` is the code of the solution's versions of the other marked functions."""

    def __init__(
        self, file: LoadedFile, handout: Handout, function: MarkedFunction, stand_ins: str = ""
    ) -> None:
        self.file, self.handout, self.function, self.stand_ins = file, handout, function, stand_ins
        self.support: dict[str, Any] = {}
        self.name = ""  # under which the file has the function
        self.call: Any = None

    def reload(self, show: Callable[[str], object] = len) -> None:
        """Loads the file, finds the function in it, and lays the teacher's code over it."""
        self.file.load(show)
        names, function = self.file.names, self.function
        Budget(MAX_SET_UP_STEPS)
        self.name = self.name_of(function)
        for other in self.handout.functions:
            if other.given and not self.name_of(other):
                run_code(other.given, names)
        with surroundings():
            self.install_stand_ins()
            self.name = self.name or self.name_of(function)
            self.call = found_in(names, self.name)
            self.support = dict(names)
            for statement in ast.parse(self.handout.support).body:
                with suppress(Exception):  # it needs what the file lacks, and a case will say so
                    run_code(ast.Module([statement], []), self.support)
        for other in self.handout.functions:  # the teacher's code knows only the declared names
            if name := self.name_of(other):
                self.support.setdefault(other.name, found_in(names, name))

    def name_of(self, function: MarkedFunction) -> str:
        names = (function.name, function.alias)
        return next((name for name in names if name and found_in(self.file.names, name)), "")

    def install_stand_ins(self) -> None:
        if not self.stand_ins:
            return
        names = self.file.names
        theirs = {**names, self.function.name: found_in(names, self.name)}
        with suppress(Exception):
            run_code(self.stand_ins, theirs)
        for other in self.handout.functions:
            version = theirs.get(stand_in_name(other.name))
            if version and other.name != self.function.name:
                for name in filter(None, (other.name, other.alias)):
                    install(version, name, names)
                theirs[other.name] = version

    def built(self, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        if not self.function.build:
            return arguments
        built = eval(self.function.build, self.support)(*arguments)
        return built if isinstance(built, tuple) else (built,)

    def posed_in(self, case: Case) -> Posed | None:
        boards = self.function.boards
        if case.arguments is None or not (boards or self.function.compare in PROPERTIES):
            return None
        return posed_by(case.arguments, bool(boards and "directed" in boards.promises))

    def parameters(self) -> str:
        """They are named as the pupil names them."""
        with suppress(TypeError, ValueError):
            return ", ".join(inspect.signature(self.call).parameters)
        return self.function.parameters

    def prepare(self, attempt: Attempt, alter: Callable[[Any], Any] | None = None) -> None:
        """Makes its arguments. For an experiment, `alter` changes the first of them."""
        case = attempt.case
        if case.arguments is None:
            self.file.names.setdefault(self.function.name, self.call)  # it may have its alias
            attempt.action = example_action(case.call, self.file.names)
            return
        arguments = arguments_in(case.arguments)
        attempt.posed = attempt.posed or self.posed_in(case)
        if alter:
            arguments = (alter(arguments[0]), *arguments[1:])
        attempt.arguments = self.built(arguments)
        attempt.action = lambda: drained(self.call(*attempt.arguments))

    def run(self, case: Case, alter: Callable[[Any], Any] | None = None, steps: int = 0) -> Attempt:
        attempt = Attempt(case)
        with surroundings(attempt.show, None, ask_or_go_on):
            random.seed(0)
            budget = Budget(MAX_SET_UP_STEPS)
            try:
                self.prepare(attempt, alter)
                attempt.printed.clear()
                budget = Budget(steps or steps_allowed(attempt))
                attempt.returned = attempt.action()
            except (Stop, Exception, SystemExit) as error:
                attempt.error = self.file.cause_of(error)
        attempt.steps = budget.spent
        return attempt

    def attempt(
        self, case: Case, alter: Callable[[Any], Any] | None = None, steps: int = 0
    ) -> Attempt:
        attempt = self.run(case, alter, steps)
        if attempt.error is None:
            self.judge(attempt)
        return attempt

    def judge(self, attempt: Attempt) -> None:
        """A comparison that fails on the answer finds it wrong. An `assert` may say why."""
        Budget(MAX_SET_UP_STEPS)
        try:
            if attempt.posed and self.function.compare in PROPERTIES:
                attempt.mistake = fault_of(attempt.answer, attempt.posed, self.function)
                attempt.fault = attempt.mistake.sentence if attempt.mistake else None
                return
            if not attempt.case.expected or self.is_expected(attempt):
                return
        except AssertionError as error:
            attempt.explanation = printable(str(error), MAX_EXPLANATION)
        except (Stop, Exception):
            pass
        attempt.fault = self.difference_in(attempt)

    def difference_in(self, attempt: Attempt) -> Sentence:
        if attempt.explanation:
            return Sentence("differs.explained", {"why": attempt.explanation})
        with suppress(Stop, Exception):
            if self.is_backwards(attempt):
                return Sentence("differs.reversed")
        return Sentence(f"differs.{attempt.case.channel}")

    def is_expected(self, attempt: Attempt) -> bool:
        case, compare = attempt.case, self.function.compare
        expected = revived(case.expected, self.file.names)
        if case.arguments is not None and compare not in COMPARISONS:
            own = eval(compare, self.support)
            with surroundings():
                return bool(own(arguments_in(case.arguments), attempt.answer, expected))
        if case.channel == PRINTED:
            return same_words(attempt.answer, expected)
        return COMPARISONS.get(compare, same)(attempt.answer, expected)

    def is_backwards(self, attempt: Attempt) -> bool:
        is_list = attempt.case.channel == RETURNED and isinstance(attempt.returned, list)
        return is_list and self.is_expected(replace(attempt, returned=attempt.returned[::-1]))

    def call_text(self, case: Case) -> str:
        """It gives the call, as it can be pasted at the end of the file."""
        if case.arguments is None:
            return case.call
        if self.function.build:
            arguments = arguments_in(case.arguments)
            Budget(MAX_SET_UP_STEPS)
            with suppress(Stop, Exception), surroundings():
                return CallWriter().call_text(self.name, lambda: self.built(arguments))
        return case.call or f"{self.name}({case.arguments})"

    def has_many_answers(self, case: Case) -> bool:
        is_compared = self.function.compare in COMPARISONS
        return case.arguments is not None and case.channel == RETURNED and not is_compared


def stand_in_name(name: str) -> str:
    return STAND_IN + name.replace(".", "_")


def example_action(code: str, names: dict[str, Any]) -> Callable[[], Any]:
    """Runs the lines of an assert or of a doctest. The last, if an expression, is the answer.

    Its variables last only as long as it does, since they may have the name of a function.
    """
    tree = counted(ast.parse(code))
    last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
    before = compiled(tree, EXERCISE)
    variables = {name for statement in tree.body for name in stored_names(statement)}
    answer = (
        compile(ast.Expression(last.value), EXERCISE, "eval")
        if isinstance(last, ast.Expr)
        else None
    )

    def action() -> Any:
        hidden = {name: names[name] for name in variables if name in names}
        try:
            exec(before, names)
            return eval(answer, names) if answer else None
        finally:
            names.update(hidden)

    return action


def drained(answer: Any) -> Any:
    return list(islice(answer, MAX_ITEMS)) if isinstance(answer, Iterator) else answer
