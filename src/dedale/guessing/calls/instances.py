"""Parameters that want an object: a maze or a cell of the file's own class, or a screen."""

import ast
from collections import deque
from functools import cache

from dedale.guessing.calls.functions import Parameter, indexed_names, parameters_of

BUILT = "built"  # in a call's code, an instance that was made empty and then given the data
MAX_TABLES = 2
EMPTY = ("[]", "{}", "list()", "dict()", "defaultdict(", "collections.defaultdict(")
PLAIN_KINDS = (list, tuple, str, dict, set, deque, int)
PLAIN_ATTRIBUTES = {name for kind in PLAIN_KINDS for name in dir(kind)}
PLAIN_ATTRIBUTES |= {"shape", "size", "ndim", "flatten", "tolist", "astype", "put", "empty"}


class Instances:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
        self.functions = {n.name: n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)}
        callees = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
        methods = {callee.attr for callee in callees if isinstance(callee, ast.Attribute)}
        self.foreign_methods = methods - self.functions.keys()
        self.asked_of, self.holders = cache(self.attributes_asked), cache(self.holders_of)

    def is_screen(self, name: str, function: ast.FunctionDef) -> bool:
        """It is never indexed, and only has methods called that nothing in the file defines."""
        asked = self.asked_of(name, function) - PLAIN_ATTRIBUTES
        is_foreign = bool(asked) and asked <= self.foreign_methods
        holders = self.holders(name, function)
        return is_foreign and not any(held in indexed_names(holder) for held, holder in holders)

    def wrapped(self, argument: str, name: str, function: ast.FunctionDef) -> str:
        """The argument, within the class that the parameter wants, if it wants one."""
        owner = self.class_for(name, function)
        inside = owner and constructor_arguments(argument, field_count(owner))
        return f"{owner.name}({inside})" if owner and inside else argument

    def builders(self, owner: ast.ClassDef, data: str) -> list[str]:
        """The ways to make an instance, and to put the data in a table that it starts blank."""
        sides = ["len(grid)", "len(grid[0])"] if data == "grid" else ["len(graph)"]
        count = field_count(owner)
        orders = dict.fromkeys(", ".join(one[:count]) for one in (sides, sides[::-1]))
        return [
            f"{BUILT} = {owner.name}({sizes}); {BUILT}.{table} = {data}"
            for table in blank_tables(owner)[:MAX_TABLES]
            for sizes in orders
            if count <= len(sides)
        ]

    def class_for(self, name: str, function: ast.FunctionDef) -> ast.ClassDef | None:
        """The one that it is annotated with, or that has all the attributes asked of it."""
        for one in function.args.args:
            written = ast.unparse(one.annotation).strip("'") if one.annotation else ""
            if one.arg == name and written in self.classes:
                return self.classes[written]
        asked = self.asked_of(name, function)
        classes = self.classes.values() if asked - PLAIN_ATTRIBUTES else ()
        return next((owner for owner in classes if asked <= members_of(owner)), None)

    def attributes_asked(self, name: str, function: ast.FunctionDef) -> set[str]:
        """By whatever holds the parameter's value, or once it is kept in an attribute."""
        asked = set()
        for held, holder in self.holders(name, function):
            for node in ast.walk(holder):
                match node:
                    case ast.Attribute(ast.Name(used), attribute) if used == held:
                        asked.add(attribute)
                    case ast.Assign([ast.Attribute(attr=field)], ast.Name(used)) if used == held:
                        asked |= self.asked_of_field(field)
        return asked

    def holders_of(self, name: str, function: ast.FunctionDef) -> list[Parameter]:
        """The parameter itself, then those that its value is handed on to."""
        found = [(name, function)]
        for held, holder in found:
            for call in (node for node in ast.walk(holder) if isinstance(node, ast.Call)):
                found += [one for one in self.receivers(call, held) if one not in found]
        return found

    def asked_of_field(self, field: str) -> set[str]:
        nodes = (node for node in ast.walk(self.tree) if isinstance(node, ast.Attribute))
        return {node.attr for node in nodes if getattr(node.value, "attr", None) == field}

    def receivers(self, call: ast.Call, name: str) -> list[Parameter]:
        """The parameters that this call binds to the variable."""
        callee = self.functions.get(ast.unparse(call.func).removeprefix("self."))
        if callee is None:
            return []
        parameters = parameters_of(callee, isinstance(call.func, ast.Attribute), optional=True)
        pairs = zip(parameters, call.args, strict=False)
        return [parameter for parameter, given in pairs if ast.unparse(given) == name]


def constructor_arguments(argument: str, count: int) -> str | None:
    if argument in ("start", "goal"):
        return {1: argument, 2: f"{argument}[0], {argument}[1]"}.get(count)
    if argument == "grid":
        return {1: "grid", 3: "grid, start, goal"}.get(count)
    return {1: "graph"}.get(count) if argument == "graph" else None


def field_count(owner: ast.ClassDef) -> int:
    """How many arguments its constructor needs. With none written, it is a dataclass."""
    for node in owner.body:
        if isinstance(node, ast.FunctionDef) and node.name == "__init__":
            return len(parameters_of(node, True, optional=False))
    return sum(isinstance(node, ast.AnnAssign) and not node.value for node in owner.body)


def blank_tables(owner: ast.ClassDef) -> list[str]:
    """The attributes that its constructor makes with nothing in them, and that it indexes."""
    nodes = list(ast.walk(owner))
    indexed = {ast.unparse(node.value) for node in nodes if isinstance(node, ast.Subscript)}
    made = (node for node in owner.body if getattr(node, "name", "") == "__init__")
    return [
        ast.unparse(node.targets[0]).removeprefix("self.")
        for constructor in made
        for node in ast.walk(constructor)
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Attribute)
        if ast.unparse(node.targets[0]) in indexed and is_blank(node.value)
    ]


def is_blank(value: ast.expr) -> bool:
    is_filled_evenly = isinstance(value, ast.ListComp | ast.DictComp)
    return is_filled_evenly or ast.unparse(value).startswith(EMPTY)


def members_of(owner: ast.ClassDef) -> set[str]:
    members = set()
    for node in ast.walk(owner):
        match node:
            case ast.FunctionDef(name) | ast.Name(name, ast.Store()):
                members.add(name)
            case ast.Attribute(attr=name, ctx=ast.Store()):
                members.add(name)
    return members
