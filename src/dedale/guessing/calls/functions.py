"""The functions and methods of a file that might be its solver, and what each of them uses."""

import ast
from dataclasses import dataclass, field

Parameter = tuple[str, ast.FunctionDef]  # its name, and whose it is


@dataclass
class Function:
    name: str  # or `Class.method`
    node: ast.FunctionDef
    constructor: ast.FunctionDef | None = None
    uses: set[str] = field(default_factory=set)  # the other functions, however indirectly
    names: set[str] = field(default_factory=set)  # the globals that it and they read
    searches: bool = False  # whether it, or they, could

    @property
    def is_method(self) -> bool:
        return "." in self.name

    @property
    def is_blank(self) -> bool:
        """Its body is no more than a docstring, `pass` or three dots."""
        parts = (node.value if isinstance(node, ast.Expr) else node for node in self.node.body)
        return all(isinstance(part, ast.Pass | ast.Constant) for part in parts)

    @property
    def works_out_answer(self) -> bool:
        """It returns something that it builds in a loop, such as a path from a table of parents."""
        nodes = list(ast.walk(self.node))
        loops = (node for node in nodes if isinstance(node, ast.While | ast.For))
        changed = {name for loop in loops for name in changed_in(loop)}
        results = (node.value for node in nodes if isinstance(node, ast.Return) and node.value)
        returned = {n.id for one in results for n in ast.walk(one) if isinstance(n, ast.Name)}
        return not changed.isdisjoint(returned)

    def parameters(self, optional: bool = False) -> list[Parameter]:
        """Those of the constructor, then its own."""
        own = parameters_of(self.node, self.is_method, optional)
        first = parameters_of(self.constructor, True, optional) if self.constructor else []
        return first + own

    def call_with(self, arguments: list[str], optional: bool) -> str:
        count = len(parameters_of(self.constructor, True, optional)) if self.constructor else 0
        first, own = ", ".join(arguments[:count]), ", ".join(arguments[count:])
        owner, _, method = self.name.rpartition(".")
        return f"{owner}({first}).{method}({own})" if owner else f"{method}({own})"

    def signature(self) -> str:
        names = [name for name, _ in parameters_of(self.node, self.is_method, True)]
        return f"{self.name}({', '.join(names)})"


def parameters_of(node: ast.FunctionDef, is_method: bool, optional: bool) -> list[Parameter]:
    names = [one.arg for one in node.args.posonlyargs + node.args.args]
    names = names if optional else names[: len(names) - len(node.args.defaults)]
    is_static = any(ast.unparse(one) == "staticmethod" for one in node.decorator_list)
    return [(name, node) for name in names[is_method and not is_static :]]


def functions_in(tree: ast.Module) -> dict[str, Function]:
    """The outermost first."""
    functions = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            functions[node.name] = Function(node.name, node)
        elif isinstance(node, ast.ClassDef):
            methods = {one.name: one for one in node.body if isinstance(one, ast.FunctionDef)}
            for name, method in methods.items():
                full_name = f"{node.name}.{name}"
                functions[full_name] = Function(full_name, method, methods.get("__init__"))
    mentioned = {name: mentions_in(function) for name, function in functions.items()}
    for function in functions.values():
        todo = [function.name]
        for name in todo:
            used = {other for other in functions if is_mentioned(other, mentioned[name])}
            todo += used - function.uses - {function.name}
            function.uses |= used
        function.names = {name for one in todo for name in globals_read(functions[one])}
        function.searches = any(could_search(functions[name].node) for name in todo) or any(
            is_recursive(functions[name], functions) for name in todo
        )
    listed = [one for one in functions.values() if not one.node.name.startswith("__")]
    return {one.name: one for one in sorted(listed, key=lambda one: -len(one.uses - {one.name}))}


def is_recursive(function: Function, functions: dict[str, Function]) -> bool:
    """Directly, or through one other function."""

    def called_by(caller: Function) -> set[str]:
        calls = (node for node in ast.walk(caller.node) if isinstance(node, ast.Call))
        return {ast.unparse(call.func).rpartition(".")[2] for call in calls}

    callees = [one for one in functions.values() if one.node.name in called_by(function)]
    return any(function.node.name in called_by(one) for one in callees)


def nodes_of(function: Function) -> list[ast.AST]:
    return [
        node for root in (function.node, function.constructor) if root for node in ast.walk(root)
    ]


def indexed_names(tree: ast.AST) -> set[str]:
    subscripts = (node.value for node in ast.walk(tree) if isinstance(node, ast.Subscript))
    return {node.id for node in subscripts if isinstance(node, ast.Name)}


def mentions_in(function: Function) -> set[str]:
    nodes = nodes_of(function)
    return {
        n.id if isinstance(n, ast.Name) else n.attr
        for n in nodes
        if isinstance(n, ast.Name | ast.Attribute)
    }


def is_mentioned(name: str, mentions: set[str]) -> bool:
    owner, _, method = name.rpartition(".")
    return method in mentions or (method == "__init__" and owner in mentions)


def globals_read(function: Function) -> set[str]:
    nodes = nodes_of(function)
    names = [node for node in nodes if isinstance(node, ast.Name)]
    local = {node.arg for node in nodes if isinstance(node, ast.arg)}
    local |= {node.id for node in names if isinstance(node.ctx, ast.Store)}
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return ({node.id for node in names} - local) | declared


def could_search(function: ast.FunctionDef) -> bool:
    """It has a `while`, a function of its own, a loop over a list that grows, or sweeps a table
    over and over. Drawing or counting a grid takes none of these."""
    for node in ast.walk(function):
        if isinstance(node, ast.While | ast.FunctionDef) and node is not function:
            return True
        if isinstance(node, ast.For) and (depth_of(node) > 2 or grows(node)):
            return True
    return False


def depth_of(node: ast.AST) -> int:
    inner = max(map(depth_of, ast.iter_child_nodes(node)), default=0)
    return inner + isinstance(node, ast.For)


def grows(loop: ast.For) -> bool:
    return ast.unparse(loop.iter) in changed_in(loop)


def changed_in(loop: ast.For | ast.While) -> set[str]:
    """What has a method called, or is added to."""
    changed = (
        n.value if isinstance(n, ast.Attribute) else n.target
        for n in ast.walk(loop)
        if isinstance(n, ast.Attribute | ast.AugAssign)
    )
    return set(map(ast.unparse, changed))
