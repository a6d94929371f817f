"""Graphviz's DOT. pydot parses it, and is imported only when a file needs it."""

import re
from dataclasses import dataclass, field
from itertools import accumulate, product
from typing import Any

from dedale.formats.graphs.draft import Draft
from dedale.formats.graphs.numbers import number_in
from dedale.formats.graphs.rows import SAMPLE_LENGTH
from dedale.formats.source import Source
from dedale.graph.building import Arc
from dedale.graph.limits import check_size
from dedale.language import DedaleError, Sentence

Attributes = dict[str, str]

MAX_KILOBYTES = 100  # the parser reads about ten a second
MAX_DEPTH = 5  # and each level of braces doubles its time
OPENING = re.compile(
    r"""(?:\s|(?://|\#)[^\n]*+|/\*.*?\*/)*+(?:strict\s+)?(?:di)?graph\b\s*+(?:"[^"]*"|[\w.]+)?\s*+\{""",
    re.IGNORECASE | re.DOTALL,
)
QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"', re.DOTALL)
WEIGHT_ATTRIBUTES = ("label", "xlabel", "weight", "cost", "distance")  # what is drawn comes first
WITH_UNIT = re.compile(r"\s*(-?[0-9][0-9.,]*)\s*(?:km|m|min|h|s|ms|€)?\s*")


@dataclass
class Drawing:
    nodes: dict[str, Attributes] = field(default_factory=dict)
    edges: list[tuple[str, str, Attributes]] = field(default_factory=list)


def read(source: Source, asked: bool) -> Draft | None:
    if not OPENING.match(source.text[:SAMPLE_LENGTH]):
        return None
    parsed, drawing = parse(source.text), Drawing()
    walk(parsed, {}, drawing)
    edges = [edge for edge in drawing.edges if is_visible(edge[2])]
    joined = {end for edge in edges for end in edge[:2]}
    vertices = [name for name, said in drawing.nodes.items() if name in joined or is_visible(said)]
    draft = Draft("dot", vertices, [], lists_edges=True)
    if hidden := len(drawing.edges) - len(edges):
        draft.remarks.append(Sentence("read.invisible", {"count": hidden}))
    attribute = weight_attribute([said for *_, said in edges])
    if attribute:
        draft.remarks.append(Sentence("read.weights_from", {"name": attribute}))
    relabelled = any(said.get("label", name) != name for name, said in drawing.nodes.items())
    if relabelled or (attribute != "label" and any(said.get("label") for *_, said in edges)):
        draft.remarks.append(Sentence("read.labels_out"))

    usual = "forward" if parsed["type"].lower() == "digraph" else "none"
    arrows = [arrow_of(said, usual) for *_, said in edges]
    draft.directed = bool({"forward", "back"} & set(arrows or [usual]))
    arcs: list[Arc] = []
    for (one, other, said), arrow in zip(edges, arrows, strict=True):
        weight = weight_in(said.get(attribute, ""))
        if arrow != "back":
            arcs.append((one, other, weight))
        if arrow == "back" or (draft.directed and arrow != "forward"):
            arcs.append((other, one, weight))
    draft.arcs = arcs
    return draft


def parse(text: str) -> Any:
    depths = accumulate(1 if brace == "{" else -1 for brace in re.findall("[{}]", text))
    if len(text) > MAX_KILOBYTES * 1000 or max(depths) > MAX_DEPTH:
        raise DedaleError("error.dot_too_big", limit=MAX_KILOBYTES, depth=MAX_DEPTH)

    from pydot.dot_parser import GraphParser
    from pyparsing import ParseBaseException

    try:  # pydot's own entry point prints its errors, and ignores what follows a graph
        graphs = GraphParser.parser.parse_string(text, parse_all=True)
    except ParseBaseException as error:
        raise DedaleError("error.dot", line=error.lineno) from None
    except RecursionError:
        raise DedaleError("error.dot_too_big", limit=MAX_KILOBYTES, depth=MAX_DEPTH) from None
    if len(graphs) > 1:
        raise DedaleError("error.dot_several")
    return graphs[0].obj_dict


def walk(graph: Any, defaults: Attributes, drawing: Drawing) -> list[str]:
    """Adds a graph's statements to the drawing in their order, and returns the nodes it names."""
    groups = [group for part in ("nodes", "edges", "subgraphs") for group in graph[part].values()]
    statements = [statement for group in groups for statement in group]
    named = []
    for statement in sorted(statements, key=lambda statement: statement["sequence"]):
        said = {key: unquoted(value or "") for key, value in statement["attributes"].items()}
        if statement["type"] == "edge":
            tails, heads = (nodes_at(end, defaults, drawing) for end in statement["points"])
            check_size(0, len(drawing.edges) + len(tails) * len(heads))
            drawing.edges += [(*pair, defaults | said) for pair in product(tails, heads)]
            named += tails + heads
        elif statement["type"] != "node":
            named += walk(statement, defaults, drawing)
        elif statement["name"].lower() == "edge":
            defaults = defaults | said
        elif statement["name"].lower() not in ("node", "graph"):
            [name] = nodes_at(statement["name"], defaults, drawing)
            drawing.nodes[name] |= said
            named.append(name)
    return list(dict.fromkeys(named))


def nodes_at(end: Any, defaults: Attributes, drawing: Drawing) -> list[str]:
    """An edge's end is a node, perhaps with a port as in `a:north`, or a group such as `{a b}`."""
    if not isinstance(end, str):
        return walk(end, defaults, drawing)
    name = unquoted(end) if end.startswith('"') else end.partition(":")[0]
    name = " ".join(name.replace("\\n", " ").split())
    drawing.nodes.setdefault(name, {})
    return [name]


def unquoted(text: str) -> str:
    quoted = QUOTED.match(text)
    return quoted[1].replace('\\"', '"') if quoted else text


def is_visible(said: Attributes) -> bool:
    return "invis" not in said.get("style", "")


def arrow_of(said: Attributes, usual: str) -> str:
    arrow = said.get("dir", usual)
    return "none" if arrow == "forward" and said.get("arrowhead") == "none" else arrow


def weight_attribute(edges: list[Attributes]) -> str:
    """`weight` on only some edges is Graphviz's own, which pulls them straight."""
    for name in WEIGHT_ATTRIBUTES:
        numbers = [bool(WITH_UNIT.fullmatch(said.get(name, ""))) for said in edges]
        if any(numbers) and (name != "weight" or all(numbers)):
            return name
    return ""


def weight_in(label: str) -> object:
    """`12 km` is 12. Any other text stays, for the graph to refuse by name."""
    found = WITH_UNIT.fullmatch(label)
    number = number_in(found[1]) if found else None
    return label or None if number is None else number
