"""A file's own asserts and doctests, each with the lines that it needs before it."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from dedale.marking.exercises.starter import ExerciseText
from dedale.marking.exercises.syntax_tree import (
    BadExercise,
    functions_in,
    globals_in,
    is_imported_or_defined,
    names_in,
)
from dedale.programs.running.loading import stored_names

PROMPT = ">>>"


@dataclass(frozen=True)
class WorkedExample:
    line: int
    before: list[ast.stmt]
    test: ast.stmt
    shown: str | None = None  # what a doctest says that it shows

    def code(self, last: ast.AST | None = None) -> str:
        return "\n".join(map(ast.unparse, [*self.before, last or self.test]))

    def names_used(self, *statements: ast.stmt) -> set[str]:
        """Its own variables do not count, since they may have the name of a function."""
        variables = {name for node in self.before for name in stored_names(node)}
        return names_in(*statements) - variables

    def compared_side(self, marked: set[str]) -> ast.expr | None:
        """In `assert f(2) == 4`, it gives the side that alone depends on the pupil."""
        match self.test:
            case ast.Assert(ast.Compare(left, [ast.Eq()], [right])):
                calling = [side for side in (left, right) if names_in(side) & marked]
                if not calling and not names_in(right):
                    return left
                return calling[0] if len(calling) == 1 else None
        return None

    def call_of(self, name: str, marked: set[str]) -> ast.Call | None:
        """It gives the call of that function whose answer it gives as it is, if there is one."""
        shown = self.test.value if isinstance(self.test, ast.Expr) else self.compared_side(marked)
        if isinstance(shown, ast.Call) and ast.unparse(shown.func) == "print" and shown.args:
            shown = shown.args[0]
        return shown if isinstance(shown, ast.Call) and name in names_in(shown.func) else None


def examples_in(text: ExerciseText) -> list[WorkedExample]:
    examples, earlier = [], list[ast.stmt]()
    for node in top_level(text.tree.body):
        if any(isinstance(inner, ast.Assert) for inner in ast.walk(node)):
            # Hidden lines may be a part of the solution, so only a hidden test is given them.
            usable = [
                statement
                for statement in earlier
                if text.is_in_block(node) or not text.hides_part_of(statement)
            ]
            examples.append(WorkedExample(node.lineno, needed_before(node, usable), node))
        earlier.append(node)
    given = [node for node in earlier if not text.hides_part_of(node)]
    classes = [node for node in text.tree.body if isinstance(node, ast.ClassDef)]
    for owner in [text.tree, *classes, *functions_in(text.tree).values()]:
        assert isinstance(owner, ast.Module | ast.ClassDef | ast.FunctionDef)
        if PROMPT in (docstring := ast.get_docstring(owner, clean=False) or ""):
            examples += doctests_in(docstring, owner.body[0].lineno, list(given))
    return examples


def top_level(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """It gives the statements that do something, also under `if __name__ == "__main__":`."""
    for node in body:
        if isinstance(node, ast.If) and "__name__" in names_in(node.test):
            yield from top_level(node.body)
        elif not is_imported_or_defined(node):
            yield node


def doctests_in(
    docstring: str, first_line: int, earlier: list[ast.stmt]
) -> Iterator[WorkedExample]:
    from doctest import DocTestParser  # it takes long to import

    unfenced = "\n".join("" if "```" in line else line for line in docstring.split("\n"))
    try:
        written = DocTestParser().get_examples(unfenced)
        tests = [(test, ast.parse(test.source).body) for test in written if not test.exc_msg]
    except (ValueError, SyntaxError):
        raise BadExercise(first_line, "declared.doctest") from None
    for test, (*first, last) in (pair for pair in tests if pair[1]):
        earlier += first
        if test.want or isinstance(last, ast.Assert):
            line = first_line + test.lineno
            yield WorkedExample(line, needed_before(last, earlier), last, test.want or None)
        earlier.append(last)


def needed_before(test: ast.stmt, earlier: list[ast.stmt]) -> list[ast.stmt]:
    """A test needs what defines or may change its variables, since each was last assigned."""
    variables = {name for node in earlier for name in stored_names(node)}
    wanted, needed = globals_in(test) & variables, list[ast.stmt]()
    for node in reversed(earlier):
        if not (globals_in(node) | stored_names(node)) & wanted:
            continue
        if isinstance(node, ast.Assign) and stored_names(node):
            if stored_names(node) & wanted:
                wanted = wanted - stored_names(node) | globals_in(node.value) & variables
                needed.append(node)
        elif may_change(node):
            wanted |= globals_in(node) & variables
            needed.append(ast.Expr(node.test) if isinstance(node, ast.Assert) else node)
    return needed[::-1]


def may_change(node: ast.stmt) -> bool:
    """A test is only repeated for another if it calls a method, such as a stack's `pop`."""
    is_print = isinstance(node, ast.Expr) and "print" in globals_in(node)
    if not isinstance(node, ast.Assert) and not is_print:
        return True
    calls = (inner for inner in ast.walk(node) if isinstance(inner, ast.Call))
    return any(isinstance(call.func, ast.Attribute) for call in calls)
