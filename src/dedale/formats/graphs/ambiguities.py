"""Asks about the lines that fit a notation, but could mean something else."""

import re
from collections import Counter

from dedale.formats.errors import Ambiguity
from dedale.formats.graphs.neighbours import ARROW
from dedale.formats.graphs.notations import COLON, Line, Lines, Notation, Texts, halves_of
from dedale.formats.graphs.numbers import counts_up, is_number, measure_in
from dedale.formats.graphs.titles_and_notes import WORD, Names, could_be_counts, fields_of
from dedale.language import DedaleError

AND = re.compile(r"(?:^| )(?:et|and)(?: |$)")
NUMBER_PAIRS = re.compile(r"(?:[0-9]++\s++-?[0-9]++(?:[.,][0-9]++)?+\s*+)++")
NUMBERS = re.compile(r"\s*+[0-9][0-9\s,;]*")
TIGHT_EDGE = re.compile(r"\s*+(\w++)-(\w++)[\s:;,=(]*+[0-9.,]*+[)\s]*")


def check_outer_lines(texts: Texts, lines: Lines, notation: Notation, names: Names) -> None:
    """A first or a last line may fit, and yet be a title, a note or counts."""
    linked = [number for number, line in lines.items() if line.neighbours]
    outer = {min(lines), *linked[:1], *linked[-1:]}
    if not notation.listing and is_counted(texts, lines, names):
        outer = {max(lines)}
    elif not notation.listing:
        check_not_counts(texts, lines, names)
    for number in sorted(outer):
        line = lines[number]
        if may_be_title(line, number == max(outer), notation, names):
            text = quoted(texts[number])
            raise Ambiguity("error.edge_or_title", line=number, text=text, name=line.vertex)


def may_be_title(line: Line, is_last: bool, notation: Notation, names: Names) -> bool:
    if all(map(is_number, line.names)):  # `-1 -1` may only end the list
        return is_last and (line.names == ["-1", "-1"] or line == ("0", (("0", "0"),)))
    if not names.are_alone(line):  # `Graph 1` may be a title, though 1 is a vertex
        return names[line.vertex] == 1 and is_number(line.names[-1]) and names.stands_out(line)
    if names.stands_out(line):
        return True
    if line.is_weighted or notation.link == ARROW:
        return False
    if notation.link == COLON:  # `Class: TG3` or `My towns:`
        return len(line.neighbours) <= 1 and any(map(WORD.search, line.names))
    return not is_last  # `Person;Friend`


def quoted(text: str) -> str:
    return " ".join(re.sub(r"[;,|]", " ", text[:200]).split())


def is_counted(texts: Texts, lines: Lines, names: Names) -> bool:
    """A line above them counts the edges, the first one included."""
    first = min(lines)
    above = [fields_of(text) for number, text in texts.items() if number < first]
    edges = len(lines)
    return any(row == [str(edges)] or could_be_counts(row, edges, len(names)) for row in above)


def check_not_counts(texts: Texts, lines: Lines, names: Names) -> None:
    """`4 1` above vertices 0 to 3 may be their count and the start."""
    number = min(lines)
    line, text = lines[number], texts[number]
    if not all(map(str.isdecimal, line.names)):
        return
    others = names - Counter(line.names)
    counts_vertices = line.vertex == str(len(others)) and line.vertex not in others
    is_unlike = not any(map(is_number, others))
    is_right = could_be_counts(fields_of(text), len(lines) - 1, len(others))
    if is_right or counts_vertices or is_unlike:
        raise Ambiguity("error.edge_or_counts", line=number, text=quoted(text))


def check_no_lone_weights(lines: Lines) -> None:
    """In `AB 3` and `BC 4`, the numbers are more likely weights than vertices."""
    if any(line.is_weighted or is_number(line.vertex) for line in lines.values()):
        return
    ends = {number: line.names[-1] for number, line in lines.items() if line.neighbours}
    if ends and all(map(measure_in, ends.values())):
        raise DedaleError("error.vertex_or_weight", line=min(ends), value=ends[min(ends)])


def check_no_tight_edges(sample: Texts) -> None:
    """`A-B 3` may be an edge, but `Saint-Malo 3` is not, so we ask for spaces."""
    found = {line: match for line, text in sample.items() if (match := TIGHT_EDGE.fullmatch(text))}
    ends = {end for match in found.values() for end in match.groups()}
    if 2 * len(found) > len(sample) and len(ends) < 2 * len(found):
        line, match = next(iter(found.items()))
        edge = {"text": match[0].strip(), "one": match[1], "other": match[2]}
        raise DedaleError("error.tight_edge", line=line, **edge)


def check_no_bare_weights(texts: Texts, notation: Notation) -> None:
    """If every line is like `0 -> 1 3`, then 3 may be a neighbour or a weight."""
    halves = halves_of(texts, notation)
    rows = {line: rest.split() for line, (_, rest) in halves.items() if any(map(str.isdigit, rest))}
    if not (rows and all(NUMBER_PAIRS.fullmatch(halves[line][1]) for line in rows)):
        return
    heads = {vertex for vertex, _ in halves.values()}
    all_have_a_line = all(part in heads for row in rows.values() for part in row[1::2])
    if notation.link == ARROW or len(heads) < len(halves) or not all_have_a_line:
        line = min(rows)
        near, value = rows[line][:2]
        raise DedaleError("error.neighbour_or_weight", line=line, near=near, value=value)


def check_no_words_between(texts: Texts, lines: Lines) -> None:
    """`Trinidad and Tobago` may be one neighbour or two, unless it begins a line or has quotes."""
    heads = {line.vertex for line in lines.values()}
    for number, line in lines.items():
        for name, _ in line.neighbours:
            if name not in heads and AND.search(name) and f'"{name}"' not in texts[number]:
                raise Ambiguity("error.one_or_two_names", line=number)


def check_no_bare_rows(sample: Texts) -> None:
    """Uneven rows that begin with 0, 1, 2 and so on list neighbours, but lack their colons."""
    rows = {line: fields_of(text) for line, text in sample.items() if NUMBERS.fullmatch(text)}
    are_uneven = len(rows) > 2 and len(set(map(len, rows.values()))) > 1
    vertices = [row[0] for row in rows.values()]
    if are_uneven and counts_up(vertices) and set().union(*rows.values()) == set(vertices):
        raise DedaleError("error.graph_line", line=min(rows), text=quoted(sample[min(rows)]))


def check_no_words_before(lines: Lines, names: Names) -> None:
    """In `Neighbours of A: B` and `Neighbours of B: A`, the vertices are only A and B."""
    lone = {number: line.vertex for number, line in lines.items() if names[line.vertex] == 1}
    worded = [number for number, name in lone.items() if " " in name and name.split()[-1] in names]
    if 2 * len(worded) > len(lines):
        raise DedaleError("error.neighbours_line", line=worded[0])
