"""Graphviz's DOT. pydot parses it, and is imported only when a file needs it."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate, product
from typing import Any

from dedale.formats.graphs import synonyms
from dedale.formats.graphs.draft import Draft
from dedale.formats.graphs.numbers import amount_in, measure_in, remarks_on_weights
from dedale.formats.graphs.rows import MAX_SAMPLED_LETTERS
from dedale.formats.graphs.synonyms import plain
from dedale.formats.source import Source
from dedale.language import DedaleError, Sentence
from dedale.worlds.graph.building import Arc
from dedale.worlds.graph.limits import check_size

Attributes = dict[str, str]

MAX_KILOBYTES = 100  # the parser reads about ten a second
MAX_DEPTH = 5  # and each level of braces doubles its time
OPENING = re.compile(
    r"""(?:\s|(?://|\#)[^\n]*+|/\*.*?\*/)*+(?:strict\s+)?(?:di)?graph\b\s*+(?:"[^"]*"|[\w.]+)?\s*+\{""",
    re.IGNORECASE | re.DOTALL,
)
QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"', re.DOTALL)
WEIGHT_ATTRIBUTES = ("label", "xlabel", "len")  # what is drawn comes first; then `weight` or `cost`
STYLE = re.compile(r"font|penwidth|arrow|color|angle|labeldistance")
DEFAULT_LEN = "1"


@dataclass
class DotGraph:
    """In a strict graph, naming an edge again changes its attributes, and adds no edge."""

    is_strict: bool
    is_directed: bool
    nodes: dict[str, Attributes] = field(default_factory=dict)
    edges: dict[object, tuple[str, str, Attributes]] = field(default_factory=dict)

    def join(self, tail: str, head: str, defaults: Attributes, said: Attributes) -> None:
        ends = (tail, head) if self.is_directed else frozenset((tail, head))
        key = ends if self.is_strict else len(self.edges)
        *_, attributes = self.edges.setdefault(key, (tail, head, dict(defaults)))
        attributes.update(said)


def read(source: Source, asked: bool) -> Draft | None:
    if not OPENING.match(source.text[:MAX_SAMPLED_LETTERS]):
        return None
    parsed = parse(source.text)
    drawing = DotGraph(bool(parsed["strict"]), parsed["type"].lower() == "digraph")
    walk(parsed, {}, drawing)
    edges = [edge for edge in drawing.edges.values() if is_visible(edge[2])]
    joined = {end for edge in edges for end in edge[:2]}
    vertices = [name for name, said in drawing.nodes.items() if name in joined or is_visible(said)]
    draft = Draft("dot", vertices, [], lists_edges=True)
    if hidden := len(drawing.edges) - len(edges):
        draft.remarks.append(Sentence("read.invisible", {"count": hidden}))
    attribute, remarks = weight_attribute([said for *_, said in edges])
    weights = [said.get(attribute, DEFAULT_LEN if attribute == "len" else "") for *_, said in edges]
    draft.remarks += remarks
    draft.remarks += remarks_on_weights({text: line_of(text, source) for text in weights})
    relabelled = any(said.get("label", name) != name for name, said in drawing.nodes.items())
    if relabelled or (attribute != "label" and any(said.get("label") for *_, said in edges)):
        draft.remarks.append(Sentence("read.labels_out"))

    usual = "forward" if drawing.is_directed else "none"
    arrows = [arrow_of(said, usual) for *_, said in edges]
    draft.directed = bool({"forward", "back"} & set(arrows or [usual]))
    arcs: list[Arc] = []
    for (vertex, near, _), text, arrow in zip(edges, weights, arrows, strict=True):
        # Text that is no number stays, for the graph to refuse by name.
        weight = amount_in(text) if measure_in(text) else text or None
        if arrow != "back":
            arcs.append((vertex, near, weight))
        if arrow == "back" or (draft.directed and arrow != "forward"):
            arcs.append((near, vertex, weight))
    draft.arcs = arcs
    return draft


def line_of(text: str, source: Source) -> int:
    return source.text.count("\n", 0, max(source.text.find(text), 0)) + 1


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


def walk(graph: Any, defaults: Attributes, drawing: DotGraph) -> list[str]:
    """Adds a graph's statements to the drawing in their order, and returns the nodes it names."""
    groups = [group for part in ("nodes", "edges", "subgraphs") for group in graph[part].values()]
    statements = [statement for group in groups for statement in group]
    named = []
    for statement in sorted(statements, key=lambda statement: statement["sequence"]):
        said = {key: unquoted(value or "") for key, value in statement["attributes"].items()}
        if statement["type"] == "edge":
            tails, heads = (nodes_at(end, defaults, drawing) for end in statement["points"])
            check_size(0, len(drawing.edges) + len(tails) * len(heads))
            for tail, head in product(tails, heads):
                drawing.join(tail, head, defaults, said)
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


def nodes_at(end: Any, defaults: Attributes, drawing: DotGraph) -> list[str]:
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


def weight_attribute(edges: list[Attributes]) -> tuple[str, list[Sentence]]:
    """It picks the attribute with the weights. The remarks name it, and the numbers left out."""
    counts = Counter(name for said in edges for name, text in said.items() if measure_in(text))
    usable = [name for name in WEIGHT_ATTRIBUTES if name in counts]
    usable += [name for name in counts if plain(name) in synonyms.WEIGHT]
    if counts["len"] < len(edges) and "len" in usable:  # it may only spread out a few edges
        usable.sort(key=lambda name: name == "len")
    if counts["weight"] < len(edges) and "weight" in usable:  # it only pulls those edges straight
        usable.remove("weight")
    chosen = usable[0] if usable else ""
    remarks = [Sentence("read.weights_from", {"name": chosen})] if chosen else []
    if chosen == "len" and counts["len"] < len(edges):
        remarks.append(Sentence("read.default_len"))
    if unused := [name for name in counts if name != chosen and not STYLE.search(name)]:
        remarks.append(Sentence("read.fields_out", {"names": unused}))
    return chosen, remarks
