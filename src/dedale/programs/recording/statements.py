"""Reads from the syntax tree what each line can write, so that only that is looked at."""

import ast
import builtins
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from dedale.programs.recording.expressions import Expression, expression_of, unknown

# The methods by which Python's own containers change.
CHANGING = {
    *("append", "appendleft", "extend", "extendleft", "insert", "add", "update", "setdefault"),
    *("pop", "popleft", "popitem", "remove", "discard", "clear"),
    *("sort", "reverse", "rotate", "move_to_end", "fill", "subtract"),
    *("difference_update", "intersection_update", "symmetric_difference_update"),
    *("put", "put_nowait", "get", "get_nowait"),
}
# What else a write can be: `a[key] = …`, `a.name = …`, `a += …`, a call of a function that may
# change its first argument, and the reading of a defaultdict.
ITEM, ATTRIBUTE, IN_PLACE, CALL, LOOKUP = "[]", ".", "+=", "()", "?"
STATEMENTS = (ast.stmt, ast.ExceptHandler, ast.match_case)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass
class Write:
    how: str  # a method's name, or one of the above
    receiver: Expression
    argument: Expression = unknown  # a key, or the first argument
    attribute: str = ""
    subject: str = ""  # `best`, in `waiting.remove(best)`, `done[best] = 1` or `t[best][0] = 1`
    owners: list[Expression] = field(default_factory=list)  # of the receiver, the nearest first
    suspects: list[Expression] = field(default_factory=list)  # if even its root is not a name


@dataclass
class Statement:
    """A simple statement, or the head of a compound one, with any other on the same line."""

    line: int  # from 1
    last_line: int  # of its body too
    is_loop: bool = False
    returns: bool = False
    discards: str = ""  # the function that it calls for nothing but its effects
    repeats: bool = False  # whether its writes may be done several times over
    names: set[str] = field(default_factory=set)  # those that it reads, attributes too
    stores: list[str] = field(default_factory=list)
    rebuilds: set[str] = field(default_factory=set)  # names and attributes, as in `a = a[1:]`
    writes: list[Write] = field(default_factory=list)
    keys: set[str] | None = None  # if it sorts by a key, the names in that
    take: tuple[Expression, Expression] | None = None  # a container, and the entry drawn from it
    lookups: list[tuple[Expression, Expression]] = field(default_factory=list)  # of `table[a][b]`


def statements_of(tree: ast.Module) -> dict[int, Statement]:
    """By each of the lines that they are written on."""
    harmless = {*vars(builtins), *(n.name for n in ast.walk(tree) if isinstance(n, DEFINITIONS))}
    has_defaults = any(
        isinstance(node, ast.alias | ast.Attribute) and "defaultdict" in ast.unparse(node)
        for node in ast.walk(tree)
    )
    statements: dict[int, Statement] = {}
    for node in ast.walk(tree):
        if isinstance(node, STATEMENTS):
            inner = list(own_nodes(node))
            first, last = own_lines(node, inner)
            statement = statements.get(first) or Statement(first, getattr(node, "end_lineno", last))
            read_names(statement, node, inner)
            read_writes(statement, inner, harmless, has_defaults)
            statements |= dict.fromkeys(range(first, last + 1), statement)
    return statements


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all within it, but for the statements of its body."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, STATEMENTS):
            yield from own_nodes(child)


def own_lines(node: ast.AST, inner: list[ast.AST]) -> tuple[int, int]:
    """The first and the last line of a statement, without its body."""
    placed: list[Any] = [part for part in inner if hasattr(part, "lineno")]
    first = min(part.lineno for part in placed)
    if hasattr(node, "body"):
        placed = [part for part in placed if part is not node]
    return first, max((part.end_lineno for part in placed), default=first)


def names_in(node: ast.AST) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}


def read_names(statement: Statement, node: ast.AST, inner: list[ast.AST]) -> None:
    statement.is_loop |= isinstance(node, ast.For | ast.While)
    statement.returns |= isinstance(node, ast.Return)
    private = {
        id(name)
        for part in inner
        if isinstance(part, ast.comprehension)
        for name in ast.walk(part.target)
    }
    for part in inner:
        match part:
            case ast.Name(name, ast.Load()) | ast.Attribute(attr=name):
                statement.names.add(name)
            case ast.Name(name) if id(part) not in private:
                statement.stores.append(name)
            case ast.alias(name, other) if name != "*":
                statement.stores.append(other or name)
            case ast.MatchAs(name=str(name)) | ast.MatchStar(name=str(name)):
                statement.stores.append(name)
            case ast.keyword("key", key):
                statement.keys = names_in(key) | {getattr(key, "attr", "")}
    match node:
        case ast.Expr(ast.Call(ast.Name(function) | ast.Attribute(attr=function))):
            statement.discards = function
        case ast.For(target, ast.Name() | ast.Attribute() as container):
            statement.take = expression_of(container), expression_of(target)
        case ast.Assign([target], ast.Subscript(container, key)) if not isinstance(key, ast.Slice):
            statement.take = expression_of(container), expression_of(target)
    if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
        attributes = {part.attr for part in ast.walk(node.value) if isinstance(part, ast.Attribute)}
        statement.rebuilds |= names_in(node.value) | attributes


def read_writes(
    statement: Statement, inner: list[ast.AST], harmless: set[str], has_defaults: bool
) -> None:
    loops = [part for part in inner if isinstance(part, ast.comprehension)]
    stale = {name for loop in loops for name in names_in(loop.target)}
    if not statement.is_loop:
        stale.update(statement.stores)

    def add(how: str, receiver: ast.expr, argument: ast.expr | None) -> None:
        statement.writes.append(write_of(how, receiver, argument, stale))

    for part in inner:
        match part:
            case ast.Subscript(owner, key, ast.Store() | ast.Del()):
                add(ITEM, owner, key)
            case ast.Attribute(owner, name, ast.Store() | ast.Del()):
                add(ATTRIBUTE, owner, None)
                statement.writes[-1].attribute = name
            case ast.AugAssign(target):
                statement.writes.append(Write(IN_PLACE, expression_of(target)))
            case ast.Call(ast.Attribute(owner, method), arguments) if method in CHANGING:
                add(method, owner, arguments[0] if arguments else None)
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name) as function, arguments):
                if name not in harmless:
                    first = expression_of(arguments[0]) if arguments else unknown
                    statement.writes.append(Write(CALL, expression_of(function), first))
            case ast.Subscript(owner, key):
                if has_defaults:
                    add(LOOKUP, owner, key)
                read_lookup(statement, owner, key)
    changing = [w for w in statement.writes if w.how not in (CALL, IN_PLACE, LOOKUP, "get")]
    statement.repeats = statement.repeats or bool(loops) or len(changing) > 1


def write_of(how: str, receiver: ast.expr, argument: ast.expr | None, stale: set[str]) -> Write:
    write = Write(how, expression_of(receiver, stale))
    owners = list(owners_of(receiver))
    write.owners = [expression_of(owner) for owner in owners]
    if not isinstance(owners[-1], ast.Name):  # as in `(left if less else right).pop()`
        write.suspects = [expression_of(ast.Name(name)) for name in sorted(names_in(owners[-1]))]
    if argument:
        write.argument, write.subject = expression_of(argument, stale), ast.unparse(argument)
    match receiver, argument:
        case ast.Subscript(_, key), ast.Constant() if how == ITEM:  # as in `table[best][0] = 1`
            write.subject = ast.unparse(key)
    return write


def read_lookup(statement: Statement, owner: ast.expr, key: ast.expr) -> None:
    if isinstance(owner, ast.Subscript):
        key = ast.Tuple([owner.slice, key])
        owner = owner.value
    if isinstance(key, ast.Tuple):
        statement.lookups.append((expression_of(owner), expression_of(key)))


def owners_of(node: ast.expr) -> Iterator[ast.expr]:
    """For `a.b[c]`: itself, `a.b`, then `a`."""
    yield node
    if isinstance(node, ast.Attribute | ast.Subscript):
        yield from owners_of(node.value)
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        yield from owners_of(node.func)
