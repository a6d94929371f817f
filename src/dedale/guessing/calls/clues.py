"""What can be seen of a file before anything is tried on it. The rules guess from these clues."""

import ast
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from dedale.guessing.calls.examples import MAX_CELLS, Example, example_of, written_examples
from dedale.guessing.calls.functions import functions_in, words_in
from dedale.marking.calls.caller import EVERYTHING, Caller
from dedale.marking.calls.convention import Call
from dedale.marking.calls.forms import Symbol

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
MAX_EXAMPLES = 4
MAX_LISTED = 4  # symbols, in one test
MIN_SIDE = 4  # a smaller number is more likely a symbol


class Clues:
    def __init__(self, caller: Caller) -> None:
        self.program, self.tree = caller.program, caller.tree
        self.folder = Path(caller.modules.folder).resolve()
        self.nodes = list(ast.walk(self.tree))
        self.statements = [n for n in self.tree.body if not isinstance(n, DEFINITIONS)]
        self.functions, self.words = functions_in(self.tree), words_in(self.tree)
        loaded = caller.load(Call(), {}, EVERYTHING).items()
        self.values = {name: value for name, value in loaded if not name.startswith("__")}
        self.supplied = list(caller.modules.supplied)  # the names that it uses and never imports
        self.reads_input = not self.words.isdisjoint({"input", "stdin"})

    @cached_property
    def examples(self) -> list[Example]:
        """Its own mazes are written in it, lie in a file that it names, or are in its globals."""
        found = [*written_examples(self.tree), *filter(None, map(self.example_in, self.file_names))]
        for example in filter(None, map(example_of, self.values.values())):
            if len(example.counts) > 1 and all(example.table != other.table for other in found):
                found.append(example)
        return found[:MAX_EXAMPLES]

    @cached_property
    def file_names(self) -> list[str]:
        """These lie within its folder, since our mazes may be written in their place."""
        constants = (node.value for node in self.nodes if isinstance(node, ast.Constant))
        texts = (text for text in constants if isinstance(text, str) and text.isprintable())
        names = [text for text in texts if text.endswith((".txt", ".csv")) and len(text) < 100]
        return [name for name in names if (self.folder / name).resolve().parent == self.folder]

    def example_in(self, name: str) -> Example | None:
        with suppress(OSError, ValueError), open(self.folder / name, encoding="utf-8-sig") as file:
            if example := example_of(file.read(4 * MAX_CELLS)):
                example.file = name
                return example
        return None

    @cached_property
    def indexed(self) -> set[str]:
        """These are the names and the attributes that it writes before square brackets."""
        tables = (node.value for node in self.nodes if isinstance(node, ast.Subscript))
        return {ast.unparse(table) for table in tables}

    @cached_property
    def indexes_by_pair(self) -> bool:
        parameters = {node.arg for node in self.nodes if isinstance(node, ast.arg)}
        lookups = (node for node in self.nodes if isinstance(node, ast.Subscript))
        return any(
            isinstance(n.slice, ast.Tuple) and ast.unparse(n.value) in parameters for n in lookups
        )

    @cached_property
    def symbols(self) -> list[Symbol]:
        """These are the letters that it tests or looks for, and the numbers that it tests."""
        found: list[Any] = []
        for node in self.nodes:
            match node:
                case ast.Compare(left, [ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn()], [right]):
                    is_cell = isinstance(left, ast.Subscript) or isinstance(right, ast.Subscript)
                    values = self.constants(left) + self.constants(right)
                    found += [value for value in values if is_cell or isinstance(value, str)]
                case ast.Call(args=arguments):
                    alone = [
                        values[0] for values in map(self.constants, arguments) if len(values) == 1
                    ]
                    found += [value for value in alone if isinstance(value, str) and value.strip()]
        return list({repr(value): value for value in found if value not in ("\n", ",")}.values())

    def constants(self, node: ast.expr, depth: int = 3) -> list[Any]:
        """This follows names, and looks into a tuple or a short text, as in `cell in "SE"`."""
        match node:
            case ast.Tuple(items) | ast.List(items) | ast.Set(items) if len(items) <= MAX_LISTED:
                return [value for item in items for value in self.constants(item, depth)]
            case ast.Name(name) | ast.Attribute(attr=name) if depth and name in self.assigned:
                return self.constants(self.assigned[name], depth - 1)
            case ast.Constant(str(text)) if len(text) <= MAX_LISTED:
                return list(text)
            case ast.Constant(int()) | ast.UnaryOp(ast.USub(), ast.Constant(1)):
                return [ast.literal_eval(node)]
        return []

    @cached_property
    def assigned(self) -> dict[str, ast.expr]:
        assignments = (node for node in self.nodes if isinstance(node, ast.Assign))
        return {ast.unparse(node.targets[0]).rpartition(".")[2]: node.value for node in assignments}

    @cached_property
    def sides(self) -> set[int]:
        """These numbers may be a maze's size, as in `row < 8`, `[False] * 8` or `range(8)`."""
        sizes: list[ast.expr] = []
        for node in self.nodes:
            match node:
                case ast.Compare(left, _, others) if not isinstance(left, ast.Subscript):
                    sizes += others
                case ast.BinOp(ast.List(), ast.Mult(), count):
                    sizes.append(count)
                case ast.comprehension(iter=ast.Call(args=[*_, count])):
                    sizes.append(count)
        numbers = (size.value for size in sizes if isinstance(size, ast.Constant))
        return {number for number in numbers if type(number) is int and number >= MIN_SIDE - 1}

    def words_of(self, name: str) -> set[str]:
        """A --call names no function, so any of the file's words may be its own."""
        return next((f.words for f in self.functions if f.name == name), self.words)

    def sizes_read_by(self, function: str) -> list[str]:
        """These are the globals that it reads, and that hold a side of the file's own maze."""
        sides = {side for example in self.examples for side in example.size}
        numbers = {name: value for name, value in self.values.items() if type(value) is int}
        return [
            name for name in numbers if name in self.words_of(function) and numbers[name] in sides
        ]

    def has_size_written(self, rows: int, cols: int) -> bool:
        """Its code has that size or its last index, or a second table of that size."""
        twins = [example for example in self.examples if example.size == (rows, cols)]
        return not self.sides.isdisjoint({rows, cols, rows - 1, cols - 1}) or len(twins) > 1
