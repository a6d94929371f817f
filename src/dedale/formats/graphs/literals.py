"""The values that a Python program writes out in full. It is parsed, and never run."""

import ast
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from dedale.formats.graphs import synonyms
from dedale.formats.graphs.changes import GraphEdit, changed_by, edits_in
from dedale.formats.graphs.numbers import INFINITY, INFINITY_WORDS, Number, number_in
from dedale.formats.graphs.synonyms import plain
from dedale.language import DedaleError, Sentence

CONSTANTS: dict[str, object] = {"true": True, "false": False, "null": None, "maxsize": sys.maxsize}
CONSTANTS |= dict.fromkeys(["inf", "infinity", "infini"], INFINITY)
WRAPPERS = {"array", "matrix", "set", "list", "tuple", "frozenset"}
MAX_POWER = 100


@dataclass
class Assignment:
    name: str
    value: Any
    line: int = 1
    is_local: bool = False


@dataclass
class ParsedProgram:
    variables: list[Assignment] = field(default_factory=list)
    computed: dict[str, int] = field(default_factory=dict)  # where a variable is changed by code
    edits: list[GraphEdit] = field(default_factory=list)


class Computed(Exception):
    """Only running the program would give this value."""


class Repeating(dict[Any, Any]):
    """A key is written twice in this dictionary."""

    repeated: object


def dictionary_of(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    dictionary = dict(pairs)
    if len(dictionary) == len(pairs):
        return dictionary
    repeating = Repeating(dictionary)
    keys = zip((key for key, _ in pairs), [*dictionary, object()], strict=False)
    repeating.repeated = next(key for key, expected in keys if key != expected)
    return repeating


def read_program(text: str) -> ParsedProgram:
    with warnings.catch_warnings(action="ignore"):  # about the program's own style
        tree = ast.parse(text)
    reader, program = LiteralReader(text), ParsedProgram()
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    functions.pop("main", None)  # whose statements count as the program's own
    program.edits = list(edits_in(tree, dict(functions), around=frozenset()))
    aliases: dict[str, str] = {}  # after `other = graph`, a change to one is a change to both
    for statement, is_local in statements_of(tree, is_local=False):
        name, node = assigned(statement)
        if node is not None:
            try:
                value = reader.value(node)
                program.variables.append(Assignment(name, value, node.lineno, is_local))
                if isinstance(value, Number | str | None):
                    reader.known[name] = INFINITY if means_infinity(name) else value
            except (Computed, TypeError):  # TypeError: a list as a key, say
                reader.known.pop(name, None)
                if not is_local:
                    program.computed.setdefault(name, node.lineno)
        if is_local:
            continue
        if isinstance(node, ast.Name):
            aliases[name] = node.id
        for changed in filter(None, changed_by(statement, dict(functions))):
            program.computed.setdefault(aliases.get(changed, changed), statement.lineno)
    return program


def means_infinity(name: str) -> bool:
    """`INF = 99` stands for no edge, however small its value."""
    return plain(name) in INFINITY_WORDS or "infini" in plain(name)


def statements_of(node: ast.AST, is_local: bool) -> Iterator[tuple[ast.stmt, bool]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield child, is_local
            is_helper = isinstance(child, ast.FunctionDef | ast.ClassDef) and child.name != "main"
            yield from statements_of(child, is_local or is_helper)


def assigned(statement: ast.stmt) -> tuple[str, ast.expr | None]:
    match statement:
        case ast.Assign([ast.Name(name) | ast.Attribute(_, name), *_], value):
            return name, value
        case ast.AnnAssign(ast.Name(name), _, value):
            return name, value
        case ast.Expr(ast.Dict() | ast.List() as value):
            return "", value
    return "", None


class LiteralReader:
    def __init__(self, text: str) -> None:
        self.lines = text.encode().split(b"\n")
        self.known: dict[str, Any] = {}  # such as FAR = 999

    def value(self, node: ast.expr | None) -> Any:
        match node:
            case ast.Constant(float()):  # from its digits, which a float would round
                digits = self.lines[node.lineno - 1][node.col_offset : node.end_col_offset]
                return number_in(digits.decode().replace("_", ""))
            case ast.Constant(str() | int() | None as value):
                return value
            case ast.List(items):
                return [self.value(item) for item in items]
            case ast.Set(items):  # in the order written, since a set has none
                return [self.value(item) for item in items]
            case ast.Tuple(items):
                return tuple(self.value(item) for item in items)
            case ast.Dict(keys, values):
                pairs = zip(map(self.value, keys), map(self.value, values), strict=True)
                return dictionary_of(list(pairs))
            case ast.Name(name) if name in self.known:
                return self.known[name]
            case ast.Name(name) | ast.Attribute(_, name) if name.lower() in CONSTANTS:
                return CONSTANTS[name.lower()]
            case ast.UnaryOp(ast.USub(), operand):
                number = self.value(operand)
                return number.copy_negate() if isinstance(number, Decimal) else -number
            case ast.BinOp(ast.Constant(2 | 10 as base), ast.Pow(), ast.Constant(int(power))):
                return base ** min(power, MAX_POWER)
            case ast.Call(ast.Name("float" | "Decimal"), [ast.Constant(str(text))]):
                return number_in(text)
            case ast.Call(ast.Name("set" | "list" | "dict"), [], []):
                return []
            case ast.Call(ast.Name("dict"), [], keywords):
                return {keyword.arg: self.value(keyword.value) for keyword in keywords}
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), [inside]) if name in WRAPPERS:
                return self.value(inside)
        raise Computed


def check_readable(program: ParsedProgram, name: str) -> None:
    lines = [edit.line for edit in program.edits if not only_copies(edit, name)]
    if name in program.computed:
        lines.append(program.computed[name])
    if lines:
        advice = Sentence("error.run_in_my_code")
        raise DedaleError("error.graph_computed", line=min(lines), advice=advice)


def only_copies(edit: GraphEdit, graph: str) -> bool:
    """`drawing.add_edges_from(edges)` adds nothing to what is written in `edges`."""
    from_vertices = any(plain(source) in synonyms.VERTICES for source in edit.sources)
    return edit.target != graph and (graph in edit.sources or (from_vertices and edit.of_vertices))
