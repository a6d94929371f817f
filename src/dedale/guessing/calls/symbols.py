"""The symbols that a program may use for floor, wall, start and goal, the likeliest first."""

import ast
from collections.abc import Iterator
from itertools import permutations, product
from typing import Any

from dedale.guessing.calls.examples import MAX_WORD, Example
from dedale.marking.calls.forms import Symbol

Symbols = tuple[Symbol, Symbol, Symbol | None, Symbol | None]  # floor, wall, start, goal
FLOORS: list[Symbol] = [0, " ", ".", "0", 1, "1", True, False, "", "O", "o", "-", "_", "c"]
WALLS: list[Symbol] = [1, "#", "1", 0, "0", False, True, "X", "*", "+", "x", "█", "W", "w", -1]
STARTS: list[Symbol] = ["S", "s", "A", "D", "d", "E", "e", "O", "P", "@", 2, "2", "1"]
GOALS: list[Symbol] = ["E", "e", "G", "g", "B", "F", "A", "S", "X", "x", "T", 2, 3, 9, "2", "3"]
MAX_PAIRS, MAX_MARKS, MAX_EXITS = 8, 4, 3


def compared_constants(trees: list[ast.Module]) -> list[Symbol]:
    """Those that it tests or looks for, directly or through a named constant."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    named = {
        ast.unparse(target).rpartition(".")[2]: value
        for node in nodes
        if isinstance(node, ast.Assign)
        for target, value in assigned(node)
    }
    found: list[Any] = []
    for node in nodes:
        match node:
            case ast.Compare(
                left, [ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn() | ast.Is() as test], [right]
            ):
                is_cell = any(isinstance(side, ast.Subscript) for side in (left, right))
                within = isinstance(test, ast.In | ast.NotIn)
                values = [*constants_in(left, named, within), *constants_in(right, named, within)]
                values += words_in([left, right], named) if is_cell else []
                found += [value for value in values if is_cell or isinstance(value, str)]
            case ast.Call(args=arguments):
                values = [value for one in arguments for value in constants_in(one, named, False)]
                found += [value for value in values if isinstance(value, str) and value.strip()]
    return list({repr(value): value for value in found if value not in ("\n", ",")}.values())


def assigned(node: ast.Assign) -> Iterator[tuple[ast.expr, ast.expr]]:
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            yield from zip(targets, values, strict=False)
        case ast.Assign([ast.Name() | ast.Attribute() as target], value):
            yield target, value


def constants_in(node: ast.expr, named: dict[str, ast.expr], within: bool = True) -> list[Any]:
    """`within` looks into a short text or a tuple too, as in `cell in "SE"`."""
    match node:
        case ast.Constant(int(value)) if abs(value) < 1000:
            return [value]
        case ast.Constant(str(text)) if len(text) <= (4 if within else 1):
            return list(text)
        case ast.UnaryOp(ast.USub(), ast.Constant(1)):
            return [-1]
        case ast.Name(name) | ast.Attribute(attr=name) if name in named:
            return constants_in(named[name], {}, within)
        case ast.Tuple(items) | ast.List(items) | ast.Set(items) if within:
            return [value for item in items for value in constants_in(item, named)]
    return []


def words_in(nodes: list[ast.expr], named: dict[str, ast.expr]) -> list[str]:
    """A cell may hold a short word, or an empty text."""
    written = (named.get(ast.unparse(node).rpartition(".")[2], node) for node in nodes)
    texts = (node.value for node in written if isinstance(node, ast.Constant))
    return [text for text in texts if isinstance(text, str) and len(text) <= MAX_WORD]


def rank(symbol: Symbol | None, usual: list[Symbol]) -> int:
    texts = list(map(repr, usual))  # so that True is not 1
    return texts.index(repr(symbol)) if repr(symbol) in texts else len(texts)


def floors_and_walls(
    examples: list[Example], constants: list[Symbol]
) -> list[tuple[Symbol, Symbol]]:
    pairs: list[tuple[Symbol, Symbol]] = []
    for example in examples:
        commonest = [symbol for symbol, _ in example.counts.most_common(2)]
        both_ways = [(floor, wall) for floor, wall in permutations(commonest, 2)]
        pairs += sorted(both_ways, key=unlikeliness)
    letters = [one for one in constants if isinstance(one, str)]
    guesses: list[tuple[Symbol, Symbol]] = []
    if letters:
        guesses += [*product([*letters, ".", " "], [*letters, "#"]), ("0", "1"), ("1", "0")]
    numbers = [one for one in constants if not isinstance(one, str)]
    for number in numbers:
        guesses += [(0, number), (number, 0), (number, 1)]
    guesses = [
        (floor, wall) for floor, wall in guesses if floor != wall and {floor, wall} != {0, 1}
    ]
    guesses = sorted(dict.fromkeys(guesses), key=unlikeliness)[:MAX_PAIRS]
    tested = [pair for pair in guesses if pair[1] in letters and not numbers]
    pairs += [*tested[:2], (0, 1), (1, 0), *guesses]
    if any(one is True or one is False for one in constants):
        pairs += [(True, False), (False, True)]
    return list({repr(pair): pair for pair in pairs}.values())


def unlikeliness(pair: tuple[Symbol, Symbol]) -> int:
    return rank(pair[0], FLOORS) + rank(pair[1], WALLS)


def marks_for(
    pair: tuple[Symbol, Symbol],
    examples: list[Example],
    constants: list[Symbol],
    usual: list[Symbol],
) -> list[Symbol]:
    """A mark is rare in the example, which may have several exits; or is tested in the code."""
    counts = [pair for one in examples for pair in one.counts.items()]
    rare = [symbol for symbol, count in counts if count <= MAX_EXITS]
    is_text = isinstance(pair[0], str)
    marks = [one for one in dict.fromkeys([*rare, *constants]) if one not in pair]
    marks = [one for one in marks if isinstance(one, str) == is_text or one in rare]
    return sorted(marks, key=lambda one: (one not in rare, rank(one, usual)))[:MAX_MARKS]


def symbol_sets(
    examples: list[Example], constants: list[Symbol], marks_start: bool, marks_goal: bool
) -> Iterator[Symbols]:
    for pair in floors_and_walls(examples, constants):
        starts: list[Any] = marks_for(pair, examples, constants, STARTS) if marks_start else [None]
        goals: list[Any] = marks_for(pair, examples, constants, GOALS) if marks_goal else [None]
        for start, goal in product(starts, goals):
            if start is None or start != goal:
                yield *pair, start, goal
