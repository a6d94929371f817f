"""The ways in which a whole file may take its maze: typed, from a file, or written in its code."""

import ast
from collections.abc import Iterator
from itertools import product

from dedale.guessing.calls.examples import Example, texts_in
from dedale.marking.calls.convention import Call

HEADERS = ("{rows} {cols}\n", "{cols} {rows}\n", "{rows}\n", "{rows}\n{cols}\n", "")
BODIES = (
    "{grid}",
    "{start}\n{goal}\n{grid}",
    "{start} {goal}\n{grid}",
    "{grid}\n{start}\n{goal}",
    "{grid}\n{start} {goal}",
)


def reads_input(tree: ast.Module) -> bool:
    return not names_in(tree).isdisjoint({"input", "stdin"})


def names_in(tree: ast.Module) -> set[str]:
    nodes = (node for node in ast.walk(tree) if isinstance(node, ast.Name | ast.Attribute))
    return {node.id if isinstance(node, ast.Name) else node.attr for node in nodes}


def typed_calls() -> Iterator[Call]:
    """As online judges lay a maze out, at times after the number of mazes."""
    for count, body, header in product(("", "1\n"), BODIES, HEADERS):
        yield Call(layout=count + header + body, is_square=header == "{rows}\n")


def other_way(example: Example) -> str:
    """The header of a square maze does not tell which of its numbers comes first."""
    rows, cols = example.size
    swapped = example.header.format(rows="{cols}", cols="{rows}")
    return swapped if rows == cols else example.header


def own_maze_calls(
    tree: ast.Module, examples: list[Example]
) -> Iterator[tuple[Call, Example | None]]:
    """Each with the example whose place our maze takes."""
    literals = [example for example in examples if example.node]
    for example in literals[:3]:
        assert example.node
        yield Call(literal=(example.node.lineno, example.node.col_offset)), example
    files = [example for example in examples if not example.node]
    names = names_in(tree)
    takes_argument = not names.isdisjoint({"argv", "parse_args"})
    for example in files:
        if example.file or takes_argument:
            for header in dict.fromkeys([example.header, other_way(example)]):
                yield Call(layout=header + "{grid}", file=example.file or ""), example
    if not files and "open" in names:  # the file was not handed in
        missing = [
            text
            for text in texts_in(tree)
            if text.endswith(".txt") and text[:-4].replace("-", "_").isidentifier()
        ]
        for name in missing[:2] + [""] * takes_argument:
            yield Call(layout="{grid}", file=name), None
