"""Recognises the graphs that Dédale does not read, so that they get no maze's message."""

import re
from collections import Counter

from dedale.formats.graphs.neighbours import ARROW
from dedale.formats.graphs.rows import MAX_SAMPLED_LETTERS, sample_of
from dedale.formats.source import Source
from dedale.language import DedaleError

# What a line of each format begins with.
FORMATS = {
    "GraphML": r"(?:<\?xml[^>]*>\s*)?<graphml\b",
    "GEXF": r"(?:<\?xml[^>]*>\s*)?<gexf\b",
    "Mermaid": r"```mermaid|(?:graph|flowchart) +(?:TB|TD|BT|LR|RL) *(?:;|$)",
    "TikZ": r"\\begin\{tikzpicture\}|\\tikz\b|\\(?:node|draw|path|graph|Vertex|Edge)\b",
    "GML": r"graph\s*\[\s*(?:node|directed|comment|label|id|multigraph|name)\s",
    "DIMACS": r"p +(?:sp|edge|col|max|min) +[0-9]+ +[0-9]+",
    "Pajek": r"\*[Vv]ertices +[0-9]+",
}
OPENINGS = {name: re.compile(rf"^[ \t]*(?:{line})", re.MULTILINE) for name, line in FORMATS.items()}
NAME = re.compile(r"\b[^\W\d_]\w*")
LINK = re.compile(rf"(?:{ARROW})\s*\w|[({{]\s*[^\W\d]\w*\s*[,;]\s*\w+|^\w\w *= *[0-9]+$")
CELLS = re.compile(r"[xwo]+|true|false|vrai|faux", re.IGNORECASE)


def refuse_format(source: Source, asked: bool) -> None:
    for name, opening in OPENINGS.items():
        if opening.search(source.text, 0, MAX_SAMPLED_LETTERS):
            raise DedaleError("error.format_not_read", name=name)


def refuse_lines(source: Source) -> None:
    """Most lines of a graph have an arrow, a pair such as `(A, B)`, or a name that comes again."""
    sample = sample_of(source.text)
    names = {line: names_in(text) for line, text in sample.items()}
    uses = Counter(name for found in names.values() for name in found)
    shared = {name for name in uses if uses[name] > 1}
    linking = [line for line in sample if names[line] & shared or LINK.search(sample[line])]
    if 2 * len(linking) > len(sample):
        raise DedaleError("error.graph_line", line=linking[0], text=sample[linking[0]][:60].strip())


def names_in(text: str) -> set[str]:
    """A maze's row is one word, or else it repeats its symbols."""
    names = [name for name in NAME.findall(text) if not CELLS.fullmatch(name)]
    return set(names) if len(names) == len(set(names)) > 1 else set()
