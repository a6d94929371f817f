"""Lists the conventions to try on a function or a script, the documented one first.

They come in tiers. One that limits the mazes is tried only if none of an earlier tier fits.
"""

import ast
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from importlib.util import find_spec
from itertools import product

from dedale.guessing.calls.arguments import COLS, ROWS, SPLIT, Arguments
from dedale.guessing.calls.examples import Example, data_files, example_of, grid_literals, texts_in
from dedale.guessing.calls.frames import blank_example, outlines, written_cells, written_sizes
from dedale.guessing.calls.functions import Function
from dedale.guessing.calls.instances import Instances
from dedale.guessing.calls.scripts import names_in, own_maze_calls, reads_input, typed_calls
from dedale.guessing.calls.settings import Globals
from dedale.guessing.calls.symbols import compared_constants, symbol_sets
from dedale.guessing.calls.turns import TURNS, in_turn, turns_of
from dedale.marking.calls.border_ends import DOORS, WAY_OUT
from dedale.marking.calls.caller import EVERYTHING, Caller
from dedale.marking.calls.convention import (
    CORNERS,
    EXAMPLE,
    FREE,
    INNER_CORNERS,
    Call,
    Convention,
)
from dedale.marking.calls.forms import INDEXED, KEYED, UNWEIGHTED, GraphForm, GridForm
from dedale.marking.problems import CHEAPEST, PATH
from dedale.worlds.maze import Maze

GRAPH = "graph"
TRIMMING = ("strip", "rstrip", "replace", "split")
TIERS = (FREE, GRAPH, CORNERS, INNER_CORNERS, *DOORS, EXAMPLE)


class Candidates:
    def __init__(self, caller: Caller, task: str) -> None:
        self.caller, self.task, self.program, self.tree = caller, task, caller.program, caller.tree
        self.has_goal = task in (PATH, CHEAPEST)
        self.outlines: dict[object, list[Maze]] = {}
        self.values = dict(caller.load(Call(), {}, EVERYTHING))
        trees = [
            self.tree,
            *(ast.parse(text) for text in list(caller.modules.sources.values())[1:]),
        ]
        self.texts = {text for tree in trees for text in texts_in(tree)}
        self.instances = Instances(self.tree)
        self.sizes = written_sizes(self.tree)
        self.constants = compared_constants(trees)
        self.words = {name for tree in trees for name in names_in(tree)}
        pairs = (node for node in ast.walk(self.tree) if isinstance(node, ast.List))
        self.has_list_cells = any(
            len(pair.elts) == 2 and not isinstance(pair.elts[0], ast.List | ast.Tuple)
            for pair in pairs
        )
        self.own = [*grid_literals(self.tree), *data_files(self.tree, caller.modules.folder)]
        loaded = (
            example_of(value) for name, value in self.values.items() if not name.startswith("__")
        )
        tables = [one.table for one in self.own]
        self.examples = self.own + [
            one for one in loaded if one and one.table not in tables and len(one.counts) > 1
        ]

    def of_function(self, function: Function | None, tier: str) -> Iterator[Convention]:
        """With no function, those of the --call that was given."""
        data = GRAPH if tier == GRAPH else "grid"
        calls = list(self.calls_of(function, data)) if function else self.pinned_calls(data)
        if tier == GRAPH:
            calls = calls if not function or function.searches else calls[:1]
            told = [call for call in calls if call.mentions("start")]
            yield from (Convention(c, form, self.task) for form in self.graph_forms() for c in told)
        else:
            if function and not function.searches:  # it can only pass the work on
                calls = [call for call in calls if call.code.endswith("(grid, start, goal)")][-1:]
            if tier == FREE:  # the goal alone is told only where the start is fixed
                calls = [one for one in calls if one.mentions("start") or not one.mentions("goal")]
            examples = self.examples or self.blank_examples
            listed = (self.on_grids(call, tier, self.row_kinds(call), examples) for call in calls)
            yield from in_turn(zip(listed, turns_of(calls), strict=True))

    def of_script(self, tier: str) -> Iterator[Convention]:
        if tier == GRAPH:
            return
        own = own_maze_calls(self.tree, self.own)
        yield from in_turn((self.in_place_of(one, call, tier), TURNS[0]) for call, one in own)
        for call in typed_calls() if reads_input(self.tree) and tier != EXAMPLE else ():
            yield from self.on_grids(call, tier, [("text", ""), ("text", " ")], [])

    def in_place_of(self, example: Example | None, call: Call, tier: str) -> Iterator[Convention]:
        kind = example.rows if example and example.node else "text"
        separators = [example.separator] if example else ["", " "]
        kinds = [(kind, separator) for separator in separators]
        return self.on_grids(call, tier, kinds, [example] if example else [])

    def pinned_calls(self, data: str) -> list[Call]:
        call = Call(code=str(self.program.call).strip())
        if data == GRAPH:
            return [call] * call.mentions(GRAPH)
        implied = [name for name in ("start", "goal") if not call.mentions(name)]
        implying = [replace(call, implies=ends) for ends in (tuple(implied), (), ("start", "goal"))]
        return [] if call.mentions(GRAPH) else list(dict.fromkeys(implying))

    def calls_of(self, function: Function, data: str) -> Iterator[Call]:
        arguments = Arguments(self.instances, data, self.has_goal)
        codes_for = cache(lambda holds_data: [*arguments.calls_of(function, holds_data)])
        found = Globals(function, self.tree, self.values, self.examples)
        for settings, holds_data in found.settings(data):
            set_codes = [code for _, code in settings]
            if not self.has_goal and SPLIT["goal"][0] in set_codes:  # None has no halves
                continue
            codes = [*codes_for(holds_data)]
            codes += () if settings else dict.fromkeys(arguments.calls_on_built(function))
            for code in codes:
                call = Call(function.name, code, settings)
                is_told_twice = any(
                    Call(code=code).mentions(end)
                    for end in ("start", "goal")
                    if end in " ".join(set_codes)
                )
                lone_sides = (
                    ROWS in part.replace("for _ in grid", "") and COLS not in part
                    for part in (code, " ".join(set_codes))
                )
                if not is_told_twice:
                    yield call
                    yield from [replace(call, is_square=True)] * any(lone_sides)

    def row_kinds(self, call: Call) -> list[tuple[str, str]]:
        kinds = [("lists", ""), ("strings", "")]
        kinds += [("lines", "")] * ("readlines" in self.words and self.words.isdisjoint(TRIMMING))
        kinds += [("cells", "")] * any(one.rows == "cells" for one in self.examples)
        separators = dict.fromkeys([*(one.separator for one in self.examples), "", " "])
        if "len(grid" not in call.code and not call.settings:
            kinds += [("text", "")] * (not self.words.isdisjoint({"split", "splitlines"}))
            kinds += [("file", one) for one in separators if "open" in self.words]
        return kinds + [("array", "")] * self.may_want_array

    @cached_property
    def may_want_array(self) -> bool:
        """It speaks of NumPy, or reads a parameter as `grid[row, column]`."""
        nodes = list(ast.walk(self.tree))
        parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
        by_cell = {
            ast.unparse(node.value)
            for node in nodes
            if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Tuple)
        }
        speaks = not self.words.isdisjoint({"np", "numpy", "shape"})
        return bool((speaks or parameters & by_cell) and find_spec("numpy"))

    @cached_property
    def may_count_from_one(self) -> bool:
        """It takes 1 from both halves of a cell, or reads `grid[row - 1][column - 1]`."""
        halves = set()
        for node in ast.walk(self.tree):
            match node:
                case ast.BinOp(ast.Subscript(slice=ast.Constant(half)), ast.Sub(), ast.Constant(1)):
                    halves.add(half)
                case ast.Subscript(
                    ast.Subscript(slice=ast.BinOp(op=ast.Sub())), ast.BinOp(op=ast.Sub())
                ):
                    return True
        return halves >= {0, 1}

    def on_grids(
        self, call: Call, tier: str, kinds: list[tuple[str, str]], examples: list[Example]
    ) -> Iterator[Convention]:
        if tier != FREE and not self.has_goal and not call.mentions("start"):
            return  # a traversal that is not told its start may be one of every cell
        told = call.mentions("start"), call.mentions("goal") or not self.has_goal
        for marks in self.markings(told, tier):
            chooses = told[0] or marks[0], told[1] or marks[1]
            for symbols in symbol_sets(
                [one for one in examples if one.rows] or self.examples, self.constants, *marks
            ):
                for form in self.grid_forms(GridForm(*symbols), call, kinds):
                    if tier != EXAMPLE:
                        yield Convention(call, form, self.task, tier)
                        continue
                    for example in [
                        one for one in examples[:4] if not all(told) or self.is_fixed(one)
                    ]:
                        for outline in self.outlines_of(example, form, chooses):
                            yield Convention(call, form, self.task, tier, outline)

    def markings(self, told: tuple[bool, bool], tier: str) -> list[tuple[bool, bool]]:
        """Which ends are marked in the grid. A table of distances needs no goal at all."""
        needed = (not told[0], not told[1])
        if tier == FREE:
            return list(dict.fromkeys([needed, (needed[0], False), (True, self.has_goal)]))
        options = [(False, False), (False, needed[1]), (needed[0], False), needed]
        complete = [one for one in options if (told[0] or one[0]) and (told[1] or one[1])]
        if tier == WAY_OUT:  # nothing but an argument or a mark can say where it starts
            options = [one for one in options if told[0] or one[0]]
        may_need_frame = tier == EXAMPLE or (tier in DOORS and not all(told))
        return [one for one in dict.fromkeys(options) if may_need_frame or one not in complete]

    def grid_forms(
        self, form: GridForm, call: Call, kinds: list[tuple[str, str]]
    ) -> Iterator[GridForm]:
        program = self.program
        if program.zero_is_wall and form.wall not in (0, "0"):
            return
        has_cells = call.mentions("start") or call.mentions("goal")
        turns = [True] if program.xy else [False, True][: 1 + has_cells]
        symbols = [
            one
            for one in (form.floor, form.wall, form.start_mark, form.goal_mark)
            if one is not None
        ]
        as_lists = [False, True][: 1 + (has_cells and self.has_list_cells and bool(call.code))]
        origins = [0, 1][: 1 + (has_cells and (not call.code or self.may_count_from_one))]
        for origin, in_lists, (rows, separator), xy in product(origins, as_lists, kinds, turns):
            is_text = all(isinstance(one, str) for one in symbols)
            is_digits = all(len(str(one)) == 1 for one in symbols) or bool(separator)
            suits = dict.fromkeys(("text", "file", "lines"), is_digits)
            suits |= {"strings": is_text and is_digits, "array": not is_text}
            if suits.get(rows, True):
                shaped = replace(
                    form, rows=rows, separator=separator, xy=xy, in_lists=in_lists, origin=origin
                )
                yield shaped
                if (rows == "file" or call.file is not None) and "\n" in self.texts:
                    yield replace(shaped, ending="")  # `split("\n")` would find an empty row

    def graph_forms(self) -> list[GraphForm]:
        forms = [GraphForm(shape) for shape in KEYED] + [
            GraphForm(s, True) for s in (*INDEXED, *KEYED)
        ]
        return [form for form in forms if self.task != CHEAPEST or form.shape not in UNWEIGHTED]

    def is_fixed(self, example: Example) -> bool:
        """Whether a program that is told its ends may still depend on that example's size:
        the number is in its code, or a second table of that size is."""
        has_twin = sum(one.size == example.size for one in self.own) > 1
        return self.has_written_size(example) or has_twin

    def has_written_size(self, example: Example) -> bool:
        return any(side in self.sizes or side - 1 in self.sizes for side in example.size)

    def outlines_of(
        self, example: Example, form: GridForm, chooses: tuple[bool, bool]
    ) -> list[Maze]:
        key = id(example), replace(form, rows="", separator="", xy=False), all(chooses)
        if key not in self.outlines:
            self.outlines[key] = list(outlines(example, form, self.written, all(chooses)))
        return self.outlines[key]

    @cached_property
    def blank_examples(self) -> list[Example]:
        """A file with no maze of its own may still have a size written in it."""
        largest = max((side for side in self.sizes if 4 <= side <= 30), default=0)
        sides = [side for side in (largest, largest + 1) if side >= 5]  # it may be the last index
        return [blank_example(side, bordered) for side in sides for bordered in (True, False)]

    @cached_property
    def written(self) -> list[tuple[int, int]]:
        return written_cells(self.tree)
