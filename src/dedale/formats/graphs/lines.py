"""Reads a graph that is written line by line. One notation must explain every line of it."""

import re
from collections import Counter
from collections.abc import Iterable

from dedale.formats.graphs import ambiguities, synonyms
from dedale.formats.graphs.draft import Draft, lines_left_out
from dedale.formats.graphs.neighbours import ARROW, DASH, POINT, TWO_WAY_ARROW
from dedale.formats.graphs.notations import (
    COLON,
    COMMA,
    NOTATIONS,
    Lines,
    Notation,
    Texts,
    explained,
    halves_of,
    likeliest,
    names_in,
)
from dedale.formats.graphs.numbers import amount_in, is_number, number_in, remarks_on_weights
from dedale.formats.graphs.rows import MAX_SAMPLED_LINES, sample_of, texts_of
from dedale.formats.graphs.settings import parts_of, settings_in
from dedale.formats.graphs.synonyms import plain
from dedale.formats.graphs.titles_and_notes import Names, fields_of, margins_of, refusal
from dedale.formats.prose import has_words
from dedale.formats.source import Source
from dedale.worlds.graph.limits import check_size

LONE_WORD = re.compile(r"[\s,;]*-?\w{1,12}[\s,;:]*")  # a count, or a vertex's name
WALLS = re.compile(r"[#█*]|\bX+\b")


def read(source: Source, asked: bool) -> Draft | None:
    sample = sample_of(source.text)
    ambiguities.check_no_tight_edges(sample)
    ambiguities.check_no_bare_rows(sample)
    wanted = source.hints.format
    notations = [notation for notation in NOTATIONS if wanted in (None, "graph", kind_of(notation))]
    notation, lines = likeliest(sample, notations)
    if not holds_graph(sample, lines, notation, asked):
        return None
    texts = texts_of(source.text)
    return draft_of(texts, explained(texts, notation), notation)


def kind_of(notation: Notation) -> str:
    return "neighbours" if notation.listing else "edges"


def holds_graph(sample: Texts, lines: Lines, notation: Notation, asked: bool) -> bool:
    """Half of the first lines must fit, apart from counts and from the titles of a likely graph."""
    if not lines or lists_places(sample, lines, notation):
        return False
    likely = is_likely(lines, notation, len(sample))
    others = [text for number, text in sample.items() if number not in lines]
    if likely and len(lines) > 1:
        span = range(min(lines), max(lines))
        others = [sample[n] for n in sample.keys() - lines if n in span or not has_words(sample[n])]
    return (asked or likely) and len(lines) >= sum(not LONE_WORD.fullmatch(text) for text in others)


def lists_places(sample: Texts, lines: Lines, notation: Notation) -> bool:
    """`A: (6, 4)` says where A is, and so do the rows under `x,y`."""
    titles = parts_of(next(iter(sample.values())))[-2:]
    below = {name for number, line in lines.items() if number > min(sample) for name in line.names}
    if list(map(plain, titles)) in synonyms.PLACES and below.isdisjoint(titles):
        return True
    rests = [rest for _, rest in halves_of(sample, notation).values() if notation.link == COLON]
    points = sum(bool(POINT.fullmatch(rest)) for rest in rests)
    return 2 * points > len(rests) and not any(rest.count("(") > 1 for rest in rests)


def is_likely(lines: Lines, notation: Notation, sampled: int) -> bool:
    """Edges share their ends. Rows of a narrow maze, such as `1 1 0`, repeat a few symbols."""
    pairs = [(line.vertex, near) for line in lines.values() for near, _ in line.neighbours]
    names = {name for pair in pairs for name in pair}
    share_ends = len(names) < 2 * len(pairs) or sampled == MAX_SAMPLED_LINES
    is_weighted = any(line.is_weighted for line in lines.values())
    if 2 * sum(bool(WALLS.search(name)) for name in names) >= len(names):
        return False
    if notation.listing:
        return share_ends or notation.link == ARROW or is_weighted
    all_differ = len({pair for pair in pairs if pair[0] != pair[1]}) == len(pairs)
    is_marked = notation.link == DASH or is_weighted
    is_plain_edge = is_marked and not any(map(is_number, names))
    return (len(names) > 4 or all_differ) and (share_ends or is_plain_edge)


def draft_of(texts: Texts, lines: Lines, notation: Notation, header: int = 0) -> Draft:
    """`lines` holds the texts that fit the notation. `header` is the line of a table's titles."""
    if notation.listing:
        ambiguities.check_no_bare_weights(texts, notation)
    names = Names(names_in(lines))
    settings = settings_in(texts, lines, names, header)
    taken = settings.used | settings.titles
    for number in taken & lines.keys():
        names -= Counter(lines.pop(number).names)
    rest = {number: text for number, text in texts.items() if number not in taken}
    if not lines:
        raise refusal(min(rest or texts), notation)
    margins = sorted([*settings.titles, *margins_of(rest, lines, notation, names)])
    if notation.listing:
        ambiguities.check_no_words_between(rest, lines)
        ambiguities.check_no_words_before(lines, names)
    if len(lines) > 1 and not settings.is_sure:
        ambiguities.check_no_lone_weights(lines)
        ambiguities.check_outer_lines(rest, lines, notation, names)
    first_lines, weights = where_first_written(lines)
    arcs = (
        (line.vertex, near, amount_in(weight))
        for line in lines.values()
        for near, weight in line.neighbours
    )
    draft = Draft(kind_of(notation), [], arcs, settings.directed, ends=settings.ends)
    draft.lines, draft.declared = first_lines, settings.vertices
    if notation.listing:
        draft.vertices = [*settings.vertices, *(line.vertex for line in lines.values())]
        draft.one_way_is_meant = notation.link == ARROW
        if notation.link != ARROW:
            draft.declared = draft.vertices
    else:
        unjoined = counted_vertices([texts[number] for number in margins], first_lines, len(lines))
        draft.vertices = [*settings.vertices, *first_lines, *unjoined]
        draft.lists_edges = True
        if all(re.search(TWO_WAY_ARROW, texts[number]) for number in lines):
            draft.directed = False
    draft.remarks += lines_left_out(margins)
    draft.remarks += remarks_on_weights(weights, commas_separate=notation.link == COMMA)
    return draft


def where_first_written(lines: Lines) -> tuple[dict[str, int], dict[str, int]]:
    """It gives the number of the first line that holds each name, and each weight."""
    names: dict[str, int] = {}
    weights: dict[str, int] = {}
    for number, line in lines.items():
        names.setdefault(line.vertex, number)
        for near, weight in line.neighbours:
            names.setdefault(near, number)
            weights.setdefault(weight, number)
    return names, weights


def counted_vertices(margins: list[str], met: Iterable[str], edges: int) -> list[str]:
    """If a line counts more vertices than the edges name, the others are numbered like them."""
    numbers = [number_in(field) for text in margins for field in fields_of(text)]
    names = set(met)
    match [number for number in numbers if isinstance(number, int)]:
        case [count, said, *_] if said == edges and len(names) < count:
            check_size(count, 0)
            first = 0 if "0" in names else 1
            numbered = [str(number) for number in range(first, first + count)]
            if names <= set(numbered) and ("0" in names or str(count) in names):
                return numbered
    return []
