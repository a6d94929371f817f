"""The job that runs a teacher's file, and makes an exercise of it or finds its first mistake."""

import ast
from dataclasses import dataclass, field, replace
from numbers import Real

from dedale.language import DedaleError, Sentence
from dedale.marking.exercises.cases import (
    arguments_of,
    board_of,
    declared_arguments,
    example_case,
    linked,
    refuse_other_than_boards,
    refuse_solving_support,
    solved,
)
from dedale.marking.exercises.comparisons import COMPARISONS
from dedale.marking.exercises.declaration import Declaration, ReadyMade
from dedale.marking.exercises.handout import Case, Exercise, Handout, MarkedFunction
from dedale.marking.exercises.judging import mark
from dedale.marking.exercises.loading import LoadedFile, load_module
from dedale.marking.exercises.properties import PROPERTIES
from dedale.marking.exercises.reasons import endless_line, reason_for_error, shortened
from dedale.marking.exercises.required_calls import calls_made
from dedale.marking.exercises.syntax_tree import BadExercise, argument_of, decorator_of
from dedale.marking.exercises.teachers_file import TeachersFile, is_given, undecorated
from dedale.marking.exercises.trial import NAMED_COMPARISONS, FunctionTrial, has_own_compare
from dedale.marking.verdicts import RIGHT
from dedale.programs.errors.failure import learner_tracebacks
from dedale.programs.faults import Fault
from dedale.programs.jobs import Report
from dedale.programs.program import Program
from dedale.programs.running.loading import MAX_SET_UP_STEPS
from dedale.programs.running.modules import Modules, syntax_error_in
from dedale.programs.running.steps import Budget
from dedale.programs.running.surroundings import Stop, is_stop, surroundings

OUR_NAMES = ("marked", "mazes", "graphs", "trees")


@dataclass
class Review:
    """After a mistake, the handout holds only what could be read, and nothing is whole."""

    handout: Handout | None = None  # with the cases that a link holds
    whole: Handout | None = None  # with them all
    stand_ins: dict[str, str] = field(default_factory=dict)
    solution: str = ""  # the starter, completed
    hidden: list[int] = field(default_factory=list)  # the lines that pupils do not get
    given: list[str] = field(default_factory=list)  # the functions that they get whole
    mistake: Sentence | None = None
    line: int = 0

    @property
    def exercise(self) -> Exercise | None:
        return Exercise(self.whole, self.stand_ins) if self.whole else None


def review(report: Report, program: Program, verifies: bool = True) -> Review:
    """Our own exercises are verified by their tests, and need not be each time."""
    result, modules = Review(), Modules(program, load_module)
    try:
        if error := syntax_error_in(program):
            raise mistake_for(error, modules)
        file = TeachersFile(program.source)
        result.handout, result.hidden = file.handout(), sorted(file.text.hidden())
        result.solution, result.given = file.solution(), file.given_whole()
        with modules.installed():
            exercise, result.handout = Preparation(file, result.handout, modules, report).run()
        if verifies:
            verify(exercise.handout, file, program, report)
        result.whole, result.stand_ins = exercise.handout, exercise.stand_ins
    except BadExercise as mistake:
        result.mistake, result.line = mistake.sentence, mistake.line
    return result


def mistake_for(error: BaseException, modules: Modules, line: int = 0) -> BadExercise:
    reason = reason_for_error(error, modules)
    if isinstance(error, NameError) and error.name in OUR_NAMES:
        return BadExercise(reason.line or line, "declared.not_imported", name=error.name)
    if is_stop(error, Fault.ENDLESS):
        return BadExercise(endless_line(error, modules) or line, "declared.top_endless")
    if line and not reason.line:
        why = error.sentence if isinstance(error, DedaleError) else reason.message
        return BadExercise(line, "declared.error_at", why=why)
    if isinstance(error, DedaleError):
        return BadExercise(reason.line, "declared.error_at", why=error.sentence)
    return BadExercise(reason.line, "declared.error", why=reason.sentence, message=reason.message)


class Preparation:
    def __init__(
        self, file: TeachersFile, handout: Handout, modules: Modules, report: Report
    ) -> None:
        self.file, self.modules, self.report = file, modules, report
        self.handout = replace(handout, support=file.support())
        self.loaded = LoadedFile(modules)
        self.has_solution = bool(file.text.hiding)

    def run(self) -> tuple[Exercise, Handout]:
        if not self.file.marked:
            raise BadExercise(0, "declared.nothing_marked")
        declarations = self.declarations()
        functions, in_link = [], []
        for name, declaration in declarations.items():
            self.report(name)
            trial = FunctionTrial(self.loaded, self.handout, self.function(name, declaration))
            trial.reload()
            functions.append(self.with_cases(trial, declaration))
            cases = linked(functions[-1].cases, not isinstance(declaration.cases, list | tuple))
            in_link.append(replace(functions[-1], cases=cases))
        board = board_of(list(declarations.values()))
        handout = replace(self.handout, functions=functions, board=board)
        stand_ins = {
            function.name: self.file.stand_ins(function, functions)
            for function in handout.functions
        }
        exercise = Exercise(handout, stand_ins if self.has_solution else {})
        return exercise, replace(handout, functions=in_link)

    def declarations(self) -> dict[str, Declaration]:
        for node in self.file.marked.values():
            if (decorator := decorator_of(node)) and not isinstance(decorator, ast.Call):
                raise BadExercise(decorator.lineno, "declared.brackets")
        self.loaded.load()
        for statement in self.loaded.failed():
            is_waiting = is_stop(statement.error, Fault.INPUT)
            is_needed = self.has_solution or isinstance(statement.node, ast.FunctionDef)
            if isinstance(statement.error, AssertionError) and self.has_solution:
                raise BadExercise(
                    reason_for_error(statement.error, self.modules).line, "declared.assert"
                )
            if statement.error and is_needed and not is_waiting:
                raise mistake_for(statement.error, self.modules, statement.node.lineno)
        return {name: self.declaration_of(node) for name, node in self.file.marked.items()}

    def declaration_of(self, node: ast.FunctionDef) -> Declaration:
        decorator = decorator_of(node)
        if decorator is None:
            return Declaration()
        line = decorator.lineno
        Budget(MAX_SET_UP_STEPS)
        try:
            code = compile(ast.Expression(decorator), self.modules.program.path, "eval")
            with surroundings():
                declaration = eval(code, self.loaded.names)
        except (Stop, Exception) as error:
            raise mistake_for(error, self.modules, line) from None
        assert isinstance(declaration, Declaration)
        compare, points = declaration.compare, declaration.points
        if not callable(compare) and compare not in NAMED_COMPARISONS:
            names = [f'"{name}"' for name in NAMED_COMPARISONS]
            raise BadExercise(line, "declared.compare", names=names)
        if not isinstance(points, Real) or not 0 <= float(points) < 1000:
            raise BadExercise(line, "declared.points")
        if declaration.build is not None and not callable(declaration.build):
            raise BadExercise(line, "declared.build")
        if not self.has_solution and compare not in PROPERTIES:
            raise BadExercise(line, "declared.no_solution")
        return declaration

    def function(self, name: str, declaration: Declaration) -> MarkedFunction:
        node, compare, cases = self.file.marked[name], declaration.compare, declaration.cases

        def code_of(argument: str) -> str:
            return ast.unparse(argument_of(decorator_of(node), argument) or ast.Pass())

        is_whole = is_given(node) and not self.file.text.hides_part_of(node) and name == node.name
        return MarkedFunction(
            name,
            ", ".join(parameter.arg for parameter in node.args.posonlyargs + node.args.args),
            declaration.points,
            str(declaration.alias),
            str(declaration.calls),
            compare if isinstance(compare, str) else code_of("compare"),
            code_of("build") if declaration.build else "",
            ast.unparse(undecorated(node)) if is_whole else "",
            cases.boards if isinstance(cases, ReadyMade) else None,
        )

    def with_cases(self, trial: FunctionTrial, declaration: Declaration) -> MarkedFunction:
        node = self.file.marked[trial.name]
        line = (decorator_of(node) or node).lineno
        texts = self.arguments_in(declaration, line)
        if not self.has_solution:
            refuse_other_than_boards(texts, trial, line)
            return replace(trial.function, cases=[*map(Case, texts)])
        examples, names = [], {definition.name for definition in self.file.marked.values()}
        for example in self.file.examples_of(node):
            call = example.call_of(node.name, names)
            if call and trial.function.compare not in COMPARISONS:  # other answers may be right too
                texts += (text for text in arguments_of(call, example, trial) if text not in texts)
            else:
                examples.append(example_case(example, trial, names))
        refuse_other_than_boards(texts, trial, line)
        function = solved(trial, texts, line)
        cases = examples + function.cases
        if not cases:
            raise BadExercise(line, "declared.no_case", name=trial.name)
        if has_own_compare(function):
            refuse_solving_support(trial, function.cases, line)
        if function.build:
            cases = [replace(case, call=trial.call_text(case)) for case in cases]
        least_calls = calls_made(trial, cases) if function.calls else 0
        if function.calls and not least_calls:
            raise BadExercise(line, "declared.calls", name=function.calls)
        return replace(function, cases=cases, least_calls=least_calls)

    def arguments_in(self, declaration: Declaration, line: int) -> list[str]:
        try:
            with surroundings():
                return declared_arguments(declaration.cases, line)
        except BadExercise:
            raise
        except (Stop, Exception) as error:
            if not learner_tracebacks(error, self.modules.sources):
                raise BadExercise(line, "declared.cases") from None
            raise mistake_for(error, self.modules, line) from None


def verify(handout: Handout, file: TeachersFile, program: Program, report: Report) -> None:
    """The solution must pass, as a pupil's file would, and the starter must not."""
    functions = {function.name: function for function in handout.functions}
    names = list(functions)

    def go_on(_: object) -> None:
        report("")

    if not file.text.hiding:
        return
    for verdict in mark(go_on, program, handout, names).functions:
        if verdict.kind != RIGHT:
            call = shortened(verdict.failing.case.call) if verdict.failing else verdict.name
            line = verdict.line or file.marked[verdict.name].lineno
            is_property = functions[verdict.name].compare in PROPERTIES
            key = "declared.fails_property" if is_property else "declared.fails"
            if verdict.failing and verdict.failing.answer is not None and not is_property:
                answer, expected = verdict.failing.answer, verdict.failing.case.expected
                raise BadExercise(
                    line, "declared.differs", call=call, answer=answer, expected=expected
                )
            raise BadExercise(line, key, call=call, why=verdict.reason)
    starter = replace(program, source=handout.starter)
    if syntax_error_in(starter):
        raise BadExercise(min(file.text.hidden()), "declared.broken_starter")
    for verdict in mark(go_on, starter, handout, names, explains=False).functions:
        if verdict.kind == RIGHT and verdict.worth:
            raise BadExercise(
                file.marked[verdict.name].lineno, "declared.starter", name=verdict.name
            )
