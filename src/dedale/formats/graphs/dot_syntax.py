"""Parses DOT into statements, in one pass over its tokens.

pydot's parser goes back and tries again, which takes seconds on a file of a few pages.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dedale.language import DedaleError

MAX_KILOBYTES = 100
MAX_DEPTH = 5
TOKEN = re.compile(
    r"""
      (?P<skipped> \s+ | //[^\n]* | \#[^\n]* | /\*.*?\*/ )
    | (?P<word>    [\w.]+ )
    | (?P<arrow>   -- | -> )
    | (?P<negative> -[0-9.][\w.]* )
    | (?P<quoted>  "(?: [^"\\] | \\. )*+" )
    | (?P<html>    <(?: [^<>] | <[^<>]*> )*+> )
    | (?P<sign>    . )
    """,
    re.VERBOSE | re.DOTALL,
)
LINE_CONTINUATION = re.compile(r"\\\r?\n")
IDENTIFIERS = ("word", "quoted", "html")

Attributes = dict[str, str]


class Token(NamedTuple):
    kind: str  # the name of a group in TOKEN, or the sign itself, or "end"
    text: str
    place: int


class Statement(NamedTuple):
    """`a -> {b c} [len=2]` has two ends. `a [shape=box]` has one, and so has `{a b}`.

    An end is a node's identifier as it is written, or the statements between braces.
    """

    ends: list["str | list[Statement]"]
    attributes: Attributes


class Document(NamedTuple):
    is_strict: bool
    is_directed: bool
    statements: list[Statement]


def parse(text: str) -> Document:
    if len(text) > MAX_KILOBYTES * 1000:
        raise too_big()
    parser = DotParser(text)
    documents = [parser.document()]
    while parser.next.kind != "end":
        documents.append(parser.document())
    if len(documents) > 1:
        raise DedaleError("error.dot_several")
    return documents[0]


def too_big() -> DedaleError:
    return DedaleError("error.dot_too_big", limit=MAX_KILOBYTES, depth=MAX_DEPTH)


def tokens_of(text: str) -> Iterator[Token]:
    for found in TOKEN.finditer(text):
        kind = found[0] if found.lastgroup == "sign" else str(found.lastgroup)
        if kind != "skipped":
            yield Token(kind, found[0], found.start())
    yield Token("end", "", len(text))


def unquoted(text: str) -> str:
    return text[1:-1].replace('\\"', '"') if text.startswith('"') else text


class DotParser:
    """Each rule of the grammar is a method, which takes the tokens of that rule."""

    def __init__(self, text: str) -> None:
        self.text, self.tokens = text, tokens_of(text)
        self.last = self.next = next(self.tokens)
        self.groups: list[Token] = []  # the braces that are open, but for the graph's own

    def document(self) -> Document:
        is_strict = self.accept_keyword("strict")
        is_directed = self.accept_keyword("digraph")
        if not (is_directed or self.accept_keyword("graph")):
            raise self.fault(self.next)
        self.skip_title()
        statements = self.statements()
        self.accept(";")
        return Document(is_strict, is_directed, statements)

    def skip_title(self) -> None:
        """It takes the name that a graph or a subgraph may have, and the brace after it."""
        if self.next.kind in IDENTIFIERS:
            self.identifier(self.last)
        if not self.accept("{"):
            raise self.fault(self.next)

    def statements(self) -> list[Statement]:
        statements = []
        while not self.accept("}"):
            first = self.end(self.next)
            if isinstance(first, str) and self.accept("="):
                self.value(self.last)  # a setting of the drawing, such as rankdir=LR
            else:
                statements.append(self.statement(first))
            while self.accept(";"):
                pass
        return statements

    def statement(self, first: str | list[Statement]) -> Statement:
        ends = [first]
        while self.accept("arrow"):
            ends.append(self.end(self.last))
        is_lone_group = len(ends) == 1 and not isinstance(first, str)
        return Statement(ends, {} if is_lone_group else self.attributes())

    def end(self, blamed: Token) -> str | list[Statement]:
        if self.accept_keyword("subgraph") or self.next.kind == "{":
            return self.group()
        name = self.identifier(blamed)
        while self.accept(":"):  # a port, as in a:north
            self.identifier(self.last)
        return name

    def group(self) -> list[Statement]:
        self.skip_title()
        self.groups.append(self.last)
        if len(self.groups) >= MAX_DEPTH:
            raise too_big()
        statements = self.statements()
        self.groups.pop()
        return statements

    def attributes(self) -> Attributes:
        attributes = {}
        while self.accept("["):
            bracket = self.last
            while not self.accept("]"):
                name = self.identifier(bracket)
                attributes[name] = self.value(bracket) if self.accept("=") else ""
                self.accept(",")
        return attributes

    def value(self, blamed: Token) -> str:
        return self.last.text if self.accept("negative") else unquoted(self.identifier(blamed))

    def identifier(self, blamed: Token) -> str:
        """If none comes next, the error gives the line of `blamed`, which called for one."""
        if self.accept("word") or self.accept("html"):
            return self.last.text
        pieces = []
        while self.accept("quoted"):
            pieces.append(LINE_CONTINUATION.sub("", self.last.text[1:-1]))
            if not self.accept("+"):
                return '"' + "".join(pieces) + '"'
        raise self.fault(blamed)

    def accept(self, kind: str) -> bool:
        """It takes the next token if that is of this kind, and says whether it did."""
        if self.next.kind != kind:
            return False
        self.last, self.next = self.next, next(self.tokens)
        return True

    def accept_keyword(self, keyword: str) -> bool:
        return self.next.text.lower() == keyword and self.accept("word")

    def fault(self, blamed: Token) -> DedaleError:
        """A brace that is never closed shows only later, so the line is that of its opening."""
        place = self.groups[0].place if self.groups else blamed.place
        return DedaleError("error.dot", line=self.text.count("\n", 0, place) + 1)
