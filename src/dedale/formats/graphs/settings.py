"""The lines that speak of the whole graph: `undirected`, `start: A`, `vertices: A, B`, `edges`."""

import re
from collections import Counter
from dataclasses import dataclass, field

from dedale.formats.graphs import synonyms
from dedale.formats.graphs.draft import NamedEnd
from dedale.formats.graphs.neighbours import ARROW, DASH, name_in
from dedale.formats.graphs.notations import BETWEEN_COMMAS, Lines, Texts, listed_in, undressed
from dedale.formats.graphs.rows import MAX_MARGIN_LINES
from dedale.formats.graphs.synonyms import plain
from dedale.language import DedaleError

SETTING = re.compile(r"(?P<title>[^:=,;]{1,30}?)\s*[:=]\s*(?P<value>.+)")
ANY_LINK = re.compile(rf"{ARROW}|{DASH}|[:;|,\t]")


@dataclass
class Settings:
    """These lines say this about the graph, and are none of its edges."""

    header: int = 0  # the number of the line that announces the graph
    is_sure: bool = False  # the header says that every line that fits below it is an edge
    directed: bool | None = None
    vertices: list[str] = field(default_factory=list)
    ends: dict[str, NamedEnd] = field(default_factory=dict)
    used: set[int] = field(default_factory=set)  # the lines that give the vertices or the ends
    titles: set[int] = field(default_factory=set)  # the direction, the header and all above it


def settings_in(texts: Texts, lines: Lines, uses: Counter[str], header: int) -> Settings:
    """A word that another line names too is a vertex: `u v` may be a header, or an edge."""
    numbers, settings = list(texts), Settings(header, is_sure=header > 0)
    for number in sorted({*numbers[:MAX_MARGIN_LINES], *numbers[-MAX_MARGIN_LINES:]}):
        text, own = undressed(texts[number]), lines[number].names if number in lines else []
        parts = parts_of(text)
        setting = SETTING.fullmatch(text)
        recurring = {part for part in [*parts, *own] if uses[part] > own.count(part)}
        if plain(text) in synonyms.DIRECTED | synonyms.UNDIRECTED and not recurring:
            settings.directed = plain(text) in synonyms.DIRECTED
            settings.titles.add(number)
        elif is_header(text, parts) and not recurring and is_above_graph(number, lines, uses):
            settings.header = max(settings.header, number)
            settings.is_sure |= plain(text) not in synonyms.NEIGHBOURS
        elif setting and setting["title"] not in recurring:
            note_setting(settings, number, setting["title"], setting["value"], uses)
    end_lines = {end.line for end in settings.ends.values()}
    if len(end_lines) == 1 and end_lines <= lines.keys():  # it may be a vertex named Start
        settings.ends = {}
    else:
        settings.used |= end_lines
    settings.titles |= {number for number in texts if number <= settings.header} - settings.used
    return settings


def parts_of(text: str) -> list[str]:
    parts = [part.strip() for part in ANY_LINK.split(text) if part.strip()]
    return parts if len(parts) > 1 else text.split()


def is_header(text: str, parts: list[str]) -> bool:
    """`Edges`, `Vertex: neighbours` and `from to weight` are headers."""
    if plain(text) in synonyms.EDGES | synonyms.NEIGHBOURS or synonyms.edge_columns(parts):
        return True
    return len(parts) == 2 and plain(parts[1]) in synonyms.NEIGHBOURS


def is_above_graph(header: int, lines: Lines, uses: Counter[str]) -> bool:
    above = (line for number, line in lines.items() if number < header)
    return header < max(lines, default=0) and all(uses[line.vertex] == 1 for line in above)


def note_setting(settings: Settings, line: int, title: str, value: str, uses: Counter[str]) -> None:
    meaning = plain(title)
    listed = [name_in(part, "") for part in listed_in(value, BETWEEN_COMMAS, uses)]
    names = [name for name in listed if name]
    if meaning in synonyms.EDGES and not value.isdecimal():  # `Edges: AB, BC` lists no neighbours
        raise DedaleError("error.neighbours_line", line=min(settings.used, default=line))
    if meaning in synonyms.VERTICES and len(names) == len(listed) > 1:
        settings.vertices += names
        settings.used.add(line)
    for end, usual in ("start", synonyms.START), ("goal", synonyms.GOAL):
        if meaning in usual and len(listed) == 1 and uses[listed[0] or ""]:
            settings.ends[end] = NamedEnd(names[0], title, line)
