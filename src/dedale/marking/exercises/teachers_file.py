"""What can be told from a teacher's file without running it: what is marked, and what is given."""

import ast
import hashlib
from copy import copy

from dedale.marking.exercises.examples import WorkedExample, examples_in
from dedale.marking.exercises.handout import Handout, MarkedFunction
from dedale.marking.exercises.starter import ExerciseText
from dedale.marking.exercises.statement import words_in
from dedale.marking.exercises.syntax_tree import (
    DEFINITIONS,
    BadExercise,
    argument_of,
    decorator_of,
    functions_in,
    globals_in,
    names_in,
    needed_by,
    replaced_functions,
    teachers_only,
)
from dedale.marking.exercises.trial import stand_in_name
from dedale.programs.running.loading import stored_names


class TeachersFile:
    def __init__(self, source: str) -> None:
        self.text = ExerciseText(source)
        self.tree, self.examples = self.text.tree, examples_in(self.text)
        defined = functions_in(self.tree)
        for node in ast.walk(self.tree):
            if (decorator := decorator_of(node)) and node not in defined.values():
                raise BadExercise(decorator.lineno, "declared.misplaced")
        decorated = {name: node for name, node in defined.items() if decorator_of(node)}
        self.has_decorators = bool(decorated)
        self.marked = decorated or self.undeclared(defined)
        for node in self.marked.values():
            if not self.text.hides_part_of(node) and not is_given(node):
                self.text.hide_body(node)
        for node in replaced_functions(self.tree, self.marked):
            if not self.text.hides_part_of(node):
                raise BadExercise(node.lineno, "declared.twice", name=node.name)

    def undeclared(self, defined: dict[str, ast.FunctionDef]) -> dict[str, ast.FunctionDef]:
        """With no decorator, it is those that have hidden lines. With no marker either, it is
        every function that the examples reach, and the methods that they test or reach."""
        hiding = {name: node for name, node in defined.items() if self.text.hides_part_of(node)}
        reached = [node for example in self.examples for node in self.reached_by(example)]
        tested = {name for example in self.examples for name in example.names_used(example.test)}
        used = {name for example in self.examples for name in example.names_used(*example.before)}
        tested = with_helpers(tested, [node for name, node in defined.items() if "." in name])
        solution = {
            name: node
            for name, node in defined.items()
            if node.name in tested or (node in reached and node in self.tree.body)
        }
        return hiding or solution or {name: n for name, n in defined.items() if n.name in used}

    def given_whole(self) -> list[str]:
        left_out = teachers_only(self.tree, self.marked.values())
        return [
            name
            for name, node in functions_in(self.tree).items()
            if not (self.text.hides_part_of(node) or node in left_out or node.name == "__init__")
        ]

    def handout(self) -> Handout:
        """The handout has no function yet."""
        title, statement, hints = words_in(ast.get_docstring(self.tree) or "")
        return Handout(
            identity_of(self.tree),
            title or ", ".join(self.marked),
            statement,
            hints,
            self.text.starter(list(self.marked.values())),
            functions=[],
            has_only_examples=not self.has_decorators,
        )

    def solution(self) -> str:
        return self.text.solution(list(self.marked.values()))

    def examples_of(self, function: ast.FunctionDef) -> list[WorkedExample]:
        """Its examples name it; or failing any, they reach it through another function."""
        name = function.name
        naming = [
            example
            for example in self.examples
            if name in example.names_used(*example.before, example.test)
        ]
        return naming or [
            example for example in self.examples if function in self.reached_by(example)
        ]

    def reached_by(self, example: WorkedExample) -> list[ast.AST]:
        used = example.names_used(*example.before, example.test)
        roots = [ast.Name(name) for name in used & globals_in(*example.before, example.test)]
        needed = needed_by(roots, self.tree.body)
        return [node for statement in needed for node in ast.walk(statement)]

    def support(self) -> str:
        """This is what `build` and `compare` use, less the classes and what pupils are to write."""
        decorators = map(decorator_of, self.marked.values())
        parts = (
            argument_of(decorator, name)
            for decorator in decorators
            for name in ("build", "compare")
        )
        roots = [part for part in parts if part]
        shown = [node for node in self.definitions() if not self.text.hides_part_of(node)]
        needed = needed_by(roots, shown)
        for node in filter(self.text.is_in_block, self.definitions()):
            for name in stored_names(node) & globals_in(*roots, *needed):
                raise BadExercise(node.lineno, "declared.hidden_support", name=name)
        return "\n".join(map(ast.unparse, needed))

    def stand_ins(self, function: MarkedFunction, functions: list[MarkedFunction]) -> str:
        """It gives the solution's versions of the other marked functions, with what they use."""
        others = []
        for other in functions:
            if other is not function:
                others.append(undecorated(self.marked[other.name]))
                others[-1].name = stand_in_name(other.name)
        return "\n".join(map(ast.unparse, needed_by(others, self.definitions()) + others))

    def definitions(self) -> list[ast.stmt]:
        marked = self.marked.values()
        return [n for n in self.tree.body if isinstance(n, DEFINITIONS) and n not in marked]


def with_helpers(names: set[str], methods: list[ast.FunctionDef]) -> set[str]:
    """Adds the methods that those of these names call, and so on."""
    used = names_in(*(method for method in methods if method.name in names))
    helpers = {method.name for method in methods} & used - names
    return with_helpers(names | helpers, methods) if helpers else names


def is_given(function: ast.FunctionDef) -> bool:
    given = argument_of(decorator_of(function), "given")
    return isinstance(given, ast.Constant) and bool(given.value)


def undecorated(function: ast.FunctionDef) -> ast.FunctionDef:
    plain = copy(function)
    plain.decorator_list = [
        decorator for decorator in plain.decorator_list if decorator is not decorator_of(function)
    ]
    return plain


def identity_of(tree: ast.Module) -> str:
    """It comes from the code, less docstrings and comments, and is the same in every Python."""
    parts = []
    waiting: list[ast.AST] = [tree]
    while waiting:
        match node := waiting.pop():
            case ast.Expr(ast.Constant(str())):
                continue
            case ast.Constant(word) | ast.Name(word) | ast.arg(word) | ast.Attribute(attr=word):
                parts.append(repr(word))
            case ast.FunctionDef(word) | ast.ClassDef(word):
                parts.append(word)
        parts.append(type(node).__name__)
        waiting += ast.iter_child_nodes(node)
    return hashlib.sha256(" ".join(parts).encode(errors="replace")).hexdigest()[:12]
