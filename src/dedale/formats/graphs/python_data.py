"""Dictionaries and lists, in JSON or in Python: picks the graph, and what is said beside it."""

import re
from typing import Any

from dedale.formats.errors import Ambiguity
from dedale.formats.graphs import keyed_matrix, matrix, python_values, synonyms, unsupported
from dedale.formats.graphs.changes import is_editing
from dedale.formats.graphs.draft import Draft, NamedEnd
from dedale.formats.graphs.literals import Assignment, ParsedProgram, Repeating, check_readable
from dedale.formats.graphs.numbers import INFINITY
from dedale.formats.graphs.python_values import kinds_of
from dedale.formats.graphs.rows import MAX_SAMPLED_LETTERS
from dedale.formats.graphs.synonyms import plain
from dedale.formats.graphs.variables import is_saved, variables_in
from dedale.formats.prose import has_words
from dedale.formats.source import Source
from dedale.language import DedaleError, Sentence
from dedale.worlds.graph.matrices import has_no_loop
from dedale.worlds.graph.values import unreadable

DATA = re.compile(r"^[ \t]*+[\[{]|=[ \t]*+[\w.]*+\(?[\[{]", re.MULTILINE)
NEIGHBOURS_OF_A_KEY = re.compile(r"""\{\s*+["']?\w{1,20}["']?\s*+:\s*+(?:\{|\[\s*+[("'\]]+\w)""")
# It has an assignment, or begins with a bracket that is no edge such as `{A, B}`.
MEANT_AS_DATA = re.compile(r"""=\s*+[\w.]*+\(?[\[{]|\A\s*+[\[{](?![^\[\]{}\n":]*+[\]}])""")
CALL = re.compile(r"\b(\w++)\(")
CURLY_QUOTE = re.compile(r"[\[{(]\s*+[\u2018\u2019“”«]")
KIND_BY_NAME = {
    "edges": synonyms.EDGES,
    "neighbours": synonyms.NEIGHBOURS,
    "matrix": synonyms.MATRIX,
}
GRAPH_NAMES = synonyms.GRAPH.union(*KIND_BY_NAME.values())
OTHER_NAMES = (
    synonyms.ESTIMATES | synonyms.POSITIONS | synonyms.VERTICES | synonyms.START | synonyms.GOAL
)
MAX_UNASKED_LIST_BYTES = 32_000_000


def read(source: Source, asked: bool) -> Draft | None:
    text, head = source.text, source.text[:MAX_SAMPLED_LETTERS]
    if not (DATA.search(head) or any(map(is_editing, set(CALL.findall(head))))):
        return None
    likely = asked or NEIGHBOURS_OF_A_KEY.search(head)
    if not likely and len(text) > MAX_UNASKED_LIST_BYTES and "{" not in head:
        return None
    try:
        program = variables_in(text)
    except SyntaxError as error:
        unsupported.refuse_format(source, asked)
        if curly := CURLY_QUOTE.search(head):
            line = head.count("\n", 0, curly.end()) + 1
            raise DedaleError("error.curly_quotes", line=line) from None
        if likely and MEANT_AS_DATA.search(head):
            raise DedaleError("error.graph_syntax", line=error.lineno or 1) from None
        return None
    except DedaleError:
        if likely:
            raise
        return None
    program.variables = [inner for outer in program.variables for inner in opened(outer)]
    check_not_built_by_calls(program)
    chosen = choose(program, asked)
    if chosen is None:
        check_no_faulty_dictionary(program)
        return None
    return draft_of(chosen, program, source.hints.format, is_saved(text))


def check_not_built_by_calls(program: ParsedProgram) -> None:
    """A program that calls `add_edge`, and writes out neither a graph nor a maze, must be run."""
    values = [variable.value for variable in program.variables]
    if program.edits and not any(kinds_of(value) or are_rows(value) for value in values):
        first = min(program.edits, key=lambda edit: edit.line)
        advice = Sentence("error.run_in_my_code")
        raise DedaleError("error.graph_calls", line=first.line, name=first.name, advice=advice)


def are_rows(value: Any) -> bool:
    if not (isinstance(value, list | tuple) and value):
        return False
    if all(isinstance(row, str) for row in value):
        return all(len(row) > 3 and not has_words(row) for row in value)
    return all(isinstance(row, list | tuple) for row in value)


def check_no_faulty_dictionary(program: ParsedProgram) -> None:
    """`G = {"A": "BC"}` was meant as a graph, by its name or by letters that are keys."""
    for variable in program.variables:
        value = variable.value
        if not (isinstance(value, dict) and value) or kinds_of(value):
            continue
        spells_keys = all(
            isinstance(text, str) and set(text) <= {*value, ",", " "} for text in value.values()
        )
        if plain(variable.name) in GRAPH_NAMES or spells_keys:
            vertex, listed = next(iter(value.items()))
            raise unreadable(vertex, listed)


def opened(variable: Assignment) -> list[Assignment]:
    """The keys of `{"nodes": …, "edges": …}` count as variables."""
    value = variable.value
    if not isinstance(value, dict) or len(value) > python_values.MAX_SAMPLED:
        return [variable]
    inner = [Assignment(str(key), part, variable.line) for key, part in value.items()]
    holds_graph = any(plain(part.name) in GRAPH_NAMES and kinds_of(part.value) for part in inner)
    all_lists = all(isinstance(part.value, list | tuple | dict) for part in inner)
    if not holds_graph or (all_lists and python_values.leads_to_itself(value)):
        return [variable]
    return [deeper for part in inner for deeper in opened(part)]


def choose(program: ParsedProgram, asked: bool) -> Assignment | None:
    candidates = [
        variable
        for variable in program.variables
        if plain(variable.name) not in OTHER_NAMES and kinds_of(variable.value)
    ]
    named = [variable for variable in candidates if plain(variable.name) in GRAPH_NAMES]
    likely = [variable for variable in candidates if is_likely(variable.value)]
    if not named:
        for name in program.computed:
            if plain(name) in GRAPH_NAMES and (asked or plain(name) != "matrix"):
                check_readable(program, name)
    if not asked:  # a maze may be named `matrix` or `g` too
        named = [
            variable
            for variable in named
            if variable in likely or "matrix" not in kinds_of(variable.value)
        ]
    best = named or likely or (candidates if asked else [])
    for other in best[1:]:
        if other.value != best[0].value:
            places = {"first": best[0].line, "second": other.line}
            raise DedaleError("error.two_graphs", one=best[0].name, other=other.name, **places)
    if best:
        check_readable(program, best[0].name)
    return best[0] if best else None


def is_likely(value: Any) -> bool:
    """It tells whether it is a graph rather than a maze, a path or a program's settings."""
    kinds = kinds_of(value)
    if isinstance(value, dict):
        return kinds == ["edges"] or python_values.leads_to_itself(value)
    if "matrix" in kinds:
        return any(INFINITY in row for row in value)
    if "edges" in kinds and not isinstance(value[0], dict):
        names = {end for row in value[: python_values.MAX_SAMPLED] for end in row[:2]}
        return all(isinstance(name, str) and name[:1].isalnum() for name in names) or len(names) > 4
    return "edges" in kinds or (len(value) > 2 and any(value))


def kind_of(variable: Assignment, wanted: str | None) -> str:
    value, kinds = variable.value, kinds_of(variable.value)
    by_name = [kind for kind in kinds if plain(variable.name) in KIND_BY_NAME.get(kind, ())]
    if wanted is not None and wanted in kinds:
        return wanted
    if by_name or len(kinds) == 1:
        return (by_name or kinds)[0]
    if "matrix" in kinds:
        square = [list(map(matrix.entry_of, row)) for row in value]
        if len(value) > 3 or has_no_loop(square):
            return "matrix"
    if "edges" in kinds and "neighbours" in kinds and not isinstance(value[0], tuple):
        raise Ambiguity("error.edges_or_neighbours")
    return "edges" if "edges" in kinds else kinds[-1]


def draft_of(graph: Assignment, program: ParsedProgram, wanted: str | None, saved: bool) -> Draft:
    beside = [
        variable
        for variable in program.variables
        if variable is not graph and variable.name not in program.computed
        if graph.is_local or not variable.is_local
    ]

    def said(usual: frozenset[str]) -> Any:
        values = [variable.value for variable in beside if plain(variable.name) in usual]
        return values[-1] if values else None

    check_is_whole_graph(graph, beside)
    kind = kind_of(graph, wanted)
    names = names_in(said(synonyms.VERTICES))
    if kind in ("matrix", "neighbours"):
        names = names or only_list_of_names(beside, len(graph.value))
        if names and (len(names) != len(graph.value) or len(set(map(str, names))) < len(names)):
            raise DedaleError("error.names_count", count=len(graph.value))
    may_be_matrix = kind == "dictionary" and not saved
    draft = keyed_matrix.draft_of(graph.value, graph.line) if may_be_matrix else None
    draft = draft or python_values.draft_of(kind, graph.value, names, graph.line)
    if saved:
        draft.kind = "saved"
    others = [variable for variable in beside if plain(variable.name) not in OTHER_NAMES]
    if unused := [
        variable.name for variable in others if variable.name and kinds_of(variable.value)
    ]:
        draft.remarks.append(Sentence("read.variable", {"name": graph.name, "others": unused}))
    if isinstance(graph.value, Repeating):
        draft.remarks.append(Sentence("read.repeated", {"name": str(graph.value.repeated)}))
    if isinstance(said(synonyms.DIRECTED), bool):
        draft.directed = said(synonyms.DIRECTED)
    for end, usual in ("start", synonyms.START), ("goal", synonyms.GOAL):
        for variable in beside:
            if plain(variable.name) in usual and not isinstance(variable.value, bool | None):
                draft.ends[end] = end_in(variable, names or [])
    draft.estimates = by_vertex(said(synonyms.ESTIMATES), draft)
    draft.positions = by_vertex(said(synonyms.POSITIONS), draft)
    return draft


def check_is_whole_graph(graph: Assignment, beside: list[Assignment]) -> None:
    """Predecessors would give every arc backwards, and weights kept apart would be lost."""
    if plain(graph.name) in synonyms.PREDECESSORS:
        raise DedaleError("error.predecessors", line=graph.line, name=graph.name)
    for other in beside:
        if plain(other.name) in ("poids", "weights") and kinds_of(other.value):
            raise DedaleError("error.weights_apart", line=other.line, name=other.name)


def end_in(variable: Assignment, names: list[object]) -> NamedEnd:
    """Beside a list of names, `start = 0` is the first of them."""
    vertex = variable.value
    if type(vertex) is int and vertex not in names and 0 <= vertex < len(names):
        vertex = names[vertex]
    return NamedEnd(vertex, variable.name, variable.line)


def names_in(value: Any) -> list[object] | None:
    """It reads a list of names, a list of records such as `{"id": "A"}`, or a dictionary's keys."""
    if not isinstance(value, list | tuple | dict):
        return None
    if isinstance(value, dict) and list(value) == list(range(len(value))):  # {0: "A", 1: "B"}
        value = value.values() if all(map(python_values.is_vertex, value.values())) else value
    elif isinstance(value, dict) and set(map(repr, value.values())) == set(
        map(str, range(len(value)))
    ):
        value = sorted(value, key=value.__getitem__)  # {"A": 0, "B": 1}
    names = [
        next((item[key] for key in synonyms.NAME if key in item), None)
        if type(item) is dict
        else item
        for item in value
    ]
    return names if all(map(python_values.is_vertex, names)) else None


def only_list_of_names(beside: list[Assignment], count: int) -> list[object] | None:
    """`towns = ["Caen", "Dax"]` names a matrix of two rows, if no other list could."""
    lists = [
        list(variable.value)
        for variable in beside
        if isinstance(variable.value, list | tuple) and len(variable.value) == count
        if all(isinstance(name, str) for name in variable.value)
    ]
    return lists[0] if len(lists) == 1 else None


def by_vertex(value: Any, draft: Draft) -> dict[Any, Any] | None:
    if isinstance(value, list | tuple) and len(value) == len(draft.vertices):
        return dict(zip(draft.vertices, value, strict=True))
    return value if isinstance(value, dict) else None
