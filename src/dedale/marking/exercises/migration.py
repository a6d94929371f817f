"""Turns an exercise of a `v3.` link, or of a draft of that time, into an exercise's file.

It had a starter, a board and a task, and no solution: its answer is judged by a property.
"""

import ast
import re
from contextlib import suppress
from dataclasses import dataclass, replace

from dedale.language import DedaleError, say
from dedale.marking.exercises.board_code import cases_code
from dedale.marking.exercises.handout import Exercise
from dedale.marking.exercises.our_exercises import trusted_exercise
from dedale.marking.problems import CHEAPEST, ORDERS, PATH
from dedale.programs.running.loading import stored_names
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze

ON_GRIDS = ("solvable", "distinct", "square", "bordered", "corners")
ON_GRAPHS = ("solvable", "distinct", "directed")
USUAL_NAMES = ["solve", "resoudre"]
MARKUP = re.compile(r"`[^`]+`|([*\\\[]|_(?=_)|^#)")  # in words that were not written as Markdown


@dataclass(frozen=True)
class FormerExercise:
    title: str
    statement: str
    hints: list[str]
    starter: str
    board: Maze | Graph | None
    task: str
    shortest: bool
    promises: list[str]
    function: str  # the one that counts, if that was said
    call: str  # how to call it, if that was said

    @property
    def is_on_graphs(self) -> bool:
        """No grid can hold thin walls, so such a maze was handed over as a graph."""
        return isinstance(self.board, Graph) or bool(self.board and self.board.thin_walls)

    @property
    def arguments(self) -> list[str]:
        ends = ["start"] if self.task in ORDERS else ["start", "goal"]
        return ["graph" if self.is_on_graphs else "grid", *ends]


def migrated_file(former: FormerExercise, language: str) -> str:
    """Its author gets the starter as it was, under its words and its declaration."""
    header, declared = declaration_of(former, former.board)
    lines = former.starter.rstrip().split("\n")
    if header:
        lines[lines.index(header)] = declared.partition("\ndef ")[0] + f"\n{header}"
    else:
        lines += ["", "", declared]
    return "\n".join([docstring_of(former, language), "", import_of(former), "", "", *lines, ""])


def migrated_exercise(former: FormerExercise) -> Exercise:
    """Pupils get this. Only the declaration is run, so what the starter holds does not matter."""
    exercise = trusted_exercise(f"{import_of(former)}\n{declaration_of(former, None)[1]}\n")
    functions = exercise.handout.functions
    if not call_of(former):  # only a call of the teacher's is given whole
        functions = [replace(function, given="") for function in functions]
    handout = replace(exercise.handout, title=former.title, starter=former.starter)
    return Exercise(replace(handout, functions=functions))


def import_of(former: FormerExercise) -> str:
    return f"from dedale import marked, {'graphs' if former.is_on_graphs else 'mazes'}"


def declaration_of(former: FormerExercise, board: Maze | Graph | None) -> tuple[str, str]:
    """It gives the line that begins the marked function, if any; and a decorated definition."""
    wanted, options = former.arguments, []
    if call := call_of(former):
        header, definition = "", wrapper_of(call, wanted)
    else:
        header, name, parameters = marked_function(former)
        definition = f"def {name}({', '.join(parameters)}):\n    ..."
        if len(parameters) < len(wanted):
            kept = ", ".join(wanted[: len(parameters)])
            options.append(f"build=lambda {', '.join(wanted)}: ({kept},)")
        if name in USUAL_NAMES:
            (alias,) = set(USUAL_NAMES) - {name}
            options.append(f'alias="{alias}"')
    compare = "shortest" if former.shortest and former.task == PATH else former.task
    arguments = [cases_of(former, board), f'compare="{compare}"', "given=True", *options]
    return header, f"@marked({', '.join(arguments)})\n{definition}"


def cases_of(former: FormerExercise, board: Maze | Graph | None) -> str:
    """The board decides between grids and graphs, and whether those are directed."""
    on_graphs, promises = former.is_on_graphs, set(former.promises)
    if isinstance(former.board, Graph) and former.board.directed:
        promises.add("directed")
    possible = ON_GRAPHS if on_graphs else ON_GRIDS
    options = [f"{name}=True" for name in possible if name in promises]
    if former.task in ORDERS:
        options.append("goal=False")
    if former.task == CHEAPEST:
        options.append("weights=True" if on_graphs else "mud=True")
    return cases_code(board, options, on_graphs)


def marked_function(former: FormerExercise) -> tuple[str, str, list[str]]:
    """It gives that function's line in the starter, its name and its parameters. Unless it was
    named, it is the last that takes the task's arguments, and preferably one that nothing else in
    the starter calls."""
    wanted, fitting = former.arguments, []
    for line in former.starter.split("\n"):
        node = function_begun_by(line)
        if node and former.function in ("", node.name):
            required = len(node.args.args) - len(node.args.defaults)
            names = [parameter.arg for parameter in node.args.args[: len(wanted)]]
            if names and required <= len(wanted):
                fitting.append((line, node.name, names))

    def merit(function: tuple[str, str, list[str]]) -> tuple[bool, ...]:
        _, name, names = function
        is_uncalled = former.starter.count(f"{name}(") == 1
        return name in USUAL_NAMES, len(names) == len(wanted), is_uncalled

    unwritten = former.function if former.function.isidentifier() else USUAL_NAMES[0]
    return max(reversed(fitting), key=merit, default=("", unwritten, wanted))


def function_begun_by(line: str) -> ast.FunctionDef | None:
    """The line is read alone, since a starter need not be whole Python."""
    with suppress(SyntaxError, ValueError):
        match ast.parse(f"{line}\n ...").body:
            case [ast.FunctionDef() as function]:
                return function
    return None


def call_of(former: FormerExercise) -> str:
    owner, _, method = former.function.rpartition(".")
    if owner and not former.call:
        return f"{owner}().{method}({', '.join(former.arguments)})"
    return former.call


def wrapper_of(call: str, arguments: list[str]) -> str:
    """What the call assigns are the file's globals, and its last expression is the answer."""
    with suppress(SyntaxError, ValueError):
        *before, last = ast.parse(call.strip()).body
        if isinstance(last, ast.Expr):
            assigned = sorted({name for node in before for name in stored_names(node)})
            shared = [name for name in assigned if name not in arguments]
            body = [ast.Global(shared)] if shared else list[ast.stmt]()
            lines = "\n".join(map(ast.unparse, [*body, *before, ast.Return(last.value)]))
            code = f"def answer({', '.join(arguments)}):\n    " + lines.replace("\n", "\n    ")
            compile(code, "<call>", "exec")
            return code
    raise DedaleError("error.call", code=call)


def docstring_of(former: FormerExercise, language: str) -> str:
    def as_markdown(line: str) -> str:
        return MARKUP.sub(lambda mark: f"\\{mark[1]}" if mark[1] else mark[0], line)

    hints = [as_markdown(hint) for hint in former.hints if hint.strip()]
    parts = [f"# {former.title.strip() or say(language, 'exercise.untitled')}"]
    parts += (as_markdown(line) for line in former.statement.split("\n") if line.strip())
    if hints:
        parts.append(f"## {say(language, 'exercise.hints')}")
        parts.append("\n".join(f"{number}. {hint}" for number, hint in enumerate(hints, 1)))
    text = "\n\n".join(parts).replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
    return f'"""{text}\n"""'
