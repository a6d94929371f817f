"""Makes the pupils' starter from a teacher's file, by taking its solution out."""

import ast
import io
import re
import tokenize
from collections.abc import Iterator
from typing import NamedTuple

from dedale.marking.exercises.syntax_tree import (
    BadExercise,
    decorator_of,
    lines_of,
    teachers_only,
)

BEGIN = re.compile(r"#+ *(BEGIN|D[EÉ]BUT) SOLUTION[ #]*", re.IGNORECASE)
END = re.compile(r"#+ *(END|FIN) SOLUTION[ #]*", re.IGNORECASE)
INSTEAD = re.compile(r"###+ *STARTER[ #]*", re.IGNORECASE)
ONE_LINE = re.compile(r".*#+ *SOLUTION *", re.IGNORECASE)
BLANK = "..."


class Replacement(NamedTuple):
    lines: range  # counted from 1
    text: list[str]  # what takes their place


class SolutionBlock(NamedTuple):
    """These are the lines of its markers. The starter's own lines follow `instead`, as comments."""

    begin: int
    instead: int
    end: int


class ExerciseText:
    def __init__(self, source: str) -> None:
        self.lines, self.tree = source.split("\n"), ast.parse(source)
        tokens = tokenize.generate_tokens(io.StringIO(source).readline)
        self.comments = {
            token.start[0]: token.string for token in tokens if token.type == tokenize.COMMENT
        }
        self.blocks = list(self.find_blocks())
        self.hiding = [*map(self.block_edit, self.blocks)]
        self.marked_lines = [n for n, text in self.comments.items() if self.ends_a_line(n, text)]
        self.hiding += [self.line_edit(n) for n in self.marked_lines if n not in self.hidden()]

    def hidden(self) -> set[int]:
        return {number for edit in self.hiding for number in edit.lines}

    def hides_part_of(self, node: ast.stmt) -> bool:
        return not self.hidden().isdisjoint(lines_of(node))

    def is_in_block(self, node: ast.stmt) -> bool:
        return any(block.begin < node.lineno < block.end for block in self.blocks)

    def indent_of(self, number: int) -> str:
        line = self.lines[number - 1]
        return line[: len(line) - len(line.lstrip())]

    def is_comment(self, number: int) -> bool:
        return number in self.comments and self.lines[number - 1].lstrip().startswith("#")

    def ends_a_line(self, number: int, comment: str) -> bool:
        return bool(ONE_LINE.fullmatch(comment)) and not self.is_comment(number)

    def find_blocks(self) -> Iterator[SolutionBlock]:
        begin = instead = 0
        for number, comment in self.comments.items():
            if BEGIN.fullmatch(comment):
                if begin:
                    raise BadExercise(begin, "declared.unclosed")
                begin, instead = number, 0
            elif INSTEAD.fullmatch(comment) and begin:
                instead = number
            elif END.fullmatch(comment):
                if not begin:
                    raise BadExercise(number, "declared.unopened")
                yield SolutionBlock(begin, instead or number, number)
                begin = 0
        if begin:
            raise BadExercise(begin, "declared.unclosed")

    def block_edit(self, block: SolutionBlock) -> Replacement:
        lines = range(block.begin, block.end + 1)
        if block.instead < block.end:
            own = self.lines[block.instead : block.end - 1]
            return Replacement(lines, [re.sub("# ?", "", line, count=1).rstrip() for line in own])
        code = (n for n in lines if self.lines[n - 1].strip() and not self.is_comment(n))
        return Replacement(lines, [self.indent_of(next(code, block.begin)) + BLANK])

    def line_edit(self, number: int) -> Replacement:
        """It hides what follows `=` or `return`, or the condition, or else the whole statement."""
        statements = (node for node in ast.walk(self.tree) if isinstance(node, ast.stmt))
        for statement in sorted(statements, key=lambda node: node.col_offset):
            part = hidden_part(statement)
            last = part.end_lineno if hasattr(statement, "body") and part else statement.end_lineno
            if part and statement.lineno <= number <= (last or 0):
                return self.blanked(part)
        raise BadExercise(number, "declared.nothing_to_hide")

    def blanked(self, part: ast.stmt | ast.expr) -> Replacement:
        lines = lines_of(part)
        before = self.lines[lines[0] - 1].encode()[: part.col_offset].decode()
        after = self.without_comment(lines[-1]).encode()[part.end_col_offset :].decode()
        return Replacement(lines, [before + BLANK + after])

    def without_comment(self, number: int) -> str:
        return self.lines[number - 1].removesuffix(self.comments.get(number, "")).rstrip()

    def hide_body(self, function: ast.FunctionDef) -> None:
        """It hides all but the docstring, with the comments around, which may tell too much."""
        body = function.body[1:] if ast.get_docstring(function) else function.body
        if not body:
            return
        first, last = lines_of(body[0])[0], lines_of(function)[-1]
        indent = self.indent_of(first)
        if len(indent) < body[0].col_offset:  # it is on the line of the `def`
            head = self.lines[first - 1].encode()[: body[0].col_offset].decode()
            self.hiding.append(Replacement(range(first, last + 1), [head + BLANK]))
            return
        while self.is_comment(first - 1) or not self.lines[first - 2].strip():
            first -= 1
        for number in range(last + 1, len(self.lines) + 1):
            if self.is_comment(number) and self.indent_of(number).startswith(indent):
                last = number
            elif self.lines[number - 1].strip():
                break
        self.hiding.append(Replacement(range(first, last + 1), [indent + BLANK]))

    def starter(self, functions: list[ast.FunctionDef]) -> str:
        return self.edited([*self.hiding, *self.removals(functions)])

    def solution(self, functions: list[ast.FunctionDef]) -> str:
        """It gives the starter, as the teacher completes it."""
        edits = [Replacement(range(n, n + 1), [self.without_comment(n)]) for n in self.marked_lines]
        for block in self.blocks:
            edits.append(Replacement(range(block.begin, block.begin + 1), []))
            edits.append(Replacement(range(block.instead, block.end + 1), []))
        return self.edited([*edits, *self.removals(functions)])

    def removals(self, functions: list[ast.FunctionDef]) -> list[Replacement]:
        """Pupils do not get the docstring, the decorators, or what only they use."""
        decorators = filter(None, map(decorator_of, functions))
        edits = [Replacement(lines_of(decorator), []) for decorator in decorators]
        docstring = self.tree.body[:1] if ast.get_docstring(self.tree) is not None else []
        for node in docstring + teachers_only(self.tree, functions):
            first, last = lines_of(node)[0], lines_of(node)[-1]
            while self.is_comment(first - 1) and first - 1 not in self.hidden():
                first -= 1
            is_followed = last < len(self.lines) and self.lines[last].strip()
            while not is_followed and first > 1 and not self.lines[first - 2].strip():
                first -= 1
            edits.append(Replacement(range(first, last + 1), []))
        return edits

    def edited(self, edits: list[Replacement]) -> str:
        """An edit that lies within another is passed over."""
        kept, done = [], 0
        for lines, text in sorted(edits, key=lambda edit: (edit.lines[0], -len(edit.lines))):
            if lines[0] > done:
                kept += self.lines[done : lines[0] - 1] + text
            done = max(done, lines[-1])
        return "\n".join(kept + self.lines[done:]).strip("\n") + "\n"


def hidden_part(statement: ast.stmt) -> ast.stmt | ast.expr | None:
    match statement:
        case ast.If(test) | ast.While(test):
            return test
        case ast.For():
            return statement.iter
        case ast.Assign() | ast.AugAssign() | ast.AnnAssign() | ast.Return():
            return statement.value or statement
    return None if hasattr(statement, "body") else statement
