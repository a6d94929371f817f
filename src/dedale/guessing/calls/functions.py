"""The functions and methods of a file, and what each of them uses."""

import ast
from dataclasses import dataclass, field


@dataclass(eq=False)
class Function:
    name: str  # or `Class.method`
    node: ast.FunctionDef
    constructor: ast.FunctionDef | None = None
    uses: set[str] = field(default_factory=set)  # the other functions, however indirectly
    words: set[str] = field(default_factory=set)  # the names that it and they mention
    searches: bool = False  # whether it, or they, could

    @property
    def owner(self) -> str:
        return self.name.rpartition(".")[0]

    @property
    def parameters(self) -> list[str]:
        return parameters_of(self.node, bool(self.owner))

    @property
    def needed(self) -> list[str]:
        return needed_by(self.node, bool(self.owner))

    def signature(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"


def parameters_of(node: ast.FunctionDef, is_method: bool) -> list[str]:
    names = [argument.arg for argument in node.args.posonlyargs + node.args.args]
    is_static = "staticmethod" in map(ast.unparse, node.decorator_list)
    return names[1:] if is_method and not is_static else names


def needed_by(node: ast.FunctionDef | None, is_method: bool) -> list[str]:
    """These are its parameters that have no default."""
    if node is None:
        return []
    names = parameters_of(node, is_method)
    return names[: len(names) - len(node.args.defaults)]


def functions_in(tree: ast.Module) -> list[Function]:
    """The outermost come first."""
    functions = {n.name: Function(n.name, n) for n in tree.body if isinstance(n, ast.FunctionDef)}
    for owner in (node for node in tree.body if isinstance(node, ast.ClassDef)):
        methods = {node.name: node for node in owner.body if isinstance(node, ast.FunctionDef)}
        for method in methods.values():
            name = f"{owner.name}.{method.name}"
            functions[name] = Function(name, method, methods.get("__init__"))
    words = {function: words_in(function.node) for function in functions.values()}
    for function in functions.values():
        reached = [function]
        for user in reached:
            used = [other for other in words if is_mentioned(other, words[user] | {user.owner})]
            reached += [other for other in used if other not in reached]
        function.uses = {other.name for other in reached[1:]}
        function.words = {word for other in reached for word in words[other]}
        function.searches = any(could_search(other.node) for other in reached)
    listed = [function for function in words if not function.node.name.startswith("__")]
    return sorted(listed, key=lambda function: -len(function.uses))


def words_in(tree: ast.AST) -> set[str]:
    nodes = (node for node in ast.walk(tree) if isinstance(node, ast.Name | ast.Attribute))
    return {node.id if isinstance(node, ast.Name) else node.attr for node in nodes}


def is_mentioned(function: Function, words: set[str]) -> bool:
    return (function.owner if function.node.name == "__init__" else function.node.name) in words


def could_search(function: ast.FunctionDef) -> bool:
    """It calls itself, or has a `while`, a function of its own, a loop over a list that grows, or
    three loops within each other. Drawing or counting a grid takes none of these."""
    for node in ast.walk(function):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name == function.name:
                return True
            case ast.While() | ast.FunctionDef() if node is not function:
                return True
            case ast.For() if depth_of(node) > 2 or grows(node):
                return True
    return False


def depth_of(node: ast.AST) -> int:
    inner = max(map(depth_of, ast.iter_child_nodes(node)), default=0)
    return inner + isinstance(node, ast.For)


def grows(loop: ast.For) -> bool:
    changed = [node.value for node in ast.walk(loop) if isinstance(node, ast.Attribute)]
    changed += [node.target for node in ast.walk(loop) if isinstance(node, ast.AugAssign)]
    return ast.unparse(loop.iter) in map(ast.unparse, changed)
