"""Reads the statements of Graphviz's DOT as a graph."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from dedale.formats.graphs import synonyms
from dedale.formats.graphs.dot_syntax import Attributes, Statement, parse, unquoted
from dedale.formats.graphs.draft import Draft
from dedale.formats.graphs.numbers import amount_in, measure_in, remarks_on_weights
from dedale.formats.graphs.rows import MAX_SAMPLED_LETTERS
from dedale.formats.graphs.synonyms import plain
from dedale.formats.source import Source
from dedale.language import Sentence
from dedale.worlds.graph.building import Arc
from dedale.worlds.graph.limits import check_size

OPENING = re.compile(
    r"""(?:\s|(?://|\#)[^\n]*+|/\*.*?\*/)*+(?:strict\s+)?(?:di)?graph\b\s*+(?:"[^"]*"|[\w.]+)?\s*+\{""",
    re.IGNORECASE | re.DOTALL,
)
WEIGHT_ATTRIBUTES = ("label", "xlabel", "len")  # what is drawn comes first; then `weight` or `cost`
STYLE = re.compile(r"font|penwidth|arrow|color|angle|labeldistance")
DEFAULT_LEN = "1"
ONE_WAY = {"forward", "back"}

Edge = tuple[str, str, Attributes]


class Bundle(NamedTuple):
    """One arrow, as in `{a b} -> {c d}`, stands for an edge from each tail to each head."""

    tails: list[str]
    heads: list[str]
    defaults: Attributes
    said: Attributes


@dataclass
class DotGraph:
    is_strict: bool
    is_directed: bool
    nodes: dict[str, Attributes] = field(default_factory=dict)
    bundles: list[Bundle] = field(default_factory=list)

    def arrow_of(self, said: Attributes) -> str:
        arrow = said.get("dir", "forward" if self.is_directed else "none")
        return "none" if arrow == "forward" and said.get("arrowhead") == "none" else arrow

    def count_arcs(self) -> int:
        """A few lines can stand for millions, so they are counted before any is made."""
        count = 0
        for tails, heads, defaults, said in self.bundles:
            ways = 1 if self.arrow_of(defaults | said) in ONE_WAY else 2
            count += ways * len(tails) * len(heads)
        return count

    def edges(self) -> list[Edge]:
        """In a strict graph, naming an edge again changes its attributes, and adds no edge."""
        edges: dict[object, Edge] = {}
        for tails, heads, defaults, said in self.bundles:
            attributes = defaults | said
            for tail, head in product(tails, heads):
                ends = (tail, head) if self.is_directed else frozenset((tail, head))
                key = ends if self.is_strict else len(edges)
                if key in edges:
                    first_tail, first_head, earlier = edges[key]
                    edges[key] = first_tail, first_head, earlier | said
                else:
                    edges[key] = tail, head, attributes
        return list(edges.values())


def read(source: Source, asked: bool) -> Draft | None:
    if not OPENING.match(source.text[:MAX_SAMPLED_LETTERS]):
        return None
    document = parse(source.text)
    drawing = DotGraph(document.is_strict, document.is_directed)
    walk(document.statements, {}, drawing)
    check_size(0, drawing.count_arcs())
    written = drawing.edges()
    edges = [edge for edge in written if is_visible(edge[2])]
    joined = {end for edge in edges for end in edge[:2]}
    vertices = [name for name, said in drawing.nodes.items() if name in joined or is_visible(said)]
    draft = Draft("dot", vertices, [], lists_edges=True)
    if hidden := len(written) - len(edges):
        draft.remarks.append(Sentence("read.invisible", {"count": hidden}))
    attribute, remarks = weight_attribute([said for *_, said in edges])
    weights = [said.get(attribute, DEFAULT_LEN if attribute == "len" else "") for *_, said in edges]
    draft.remarks += remarks
    lines = {text: line_of(text, source) for text in dict.fromkeys(weights)}
    draft.remarks += remarks_on_weights(lines)
    relabelled = any(said.get("label", name) != name for name, said in drawing.nodes.items())
    if relabelled or (attribute != "label" and any(said.get("label") for *_, said in edges)):
        draft.remarks.append(Sentence("read.labels_out"))

    arrows = [drawing.arrow_of(said) for *_, said in edges]
    draft.directed = not ONE_WAY.isdisjoint(arrows) if arrows else drawing.is_directed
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


def walk(statements: list[Statement], defaults: Attributes, drawing: DotGraph) -> list[str]:
    """Adds statements to the drawing in their order, and returns the nodes that they name."""
    named = []
    for ends, said in statements:
        match ends:
            case [str(word)] if word.lower() == "edge":
                defaults = defaults | said
            case [str(word)] if word.lower() in ("node", "graph"):
                pass
            case [str(word)]:
                [name] = nodes_at(word, defaults, drawing)
                drawing.nodes[name] |= said
                named.append(name)
            case [first, *others]:
                tails = nodes_at(first, defaults, drawing)
                named += tails
                for end in others:
                    heads = nodes_at(end, defaults, drawing)
                    drawing.bundles.append(Bundle(tails, heads, defaults, said))
                    named += heads
                    tails = heads
    return list(dict.fromkeys(named))


def nodes_at(end: str | list[Statement], defaults: Attributes, drawing: DotGraph) -> list[str]:
    """An edge's end is a node, or a group such as `{a b}`."""
    if not isinstance(end, str):
        return walk(end, defaults, drawing)
    name = " ".join(unquoted(end).replace("\\n", " ").split())
    drawing.nodes.setdefault(name, {})
    return [name]


def is_visible(said: Attributes) -> bool:
    return "invis" not in said.get("style", "")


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
