"""A line a vertex, with its neighbours: `A: B, C`, `A: B (3), C (1)` or `A -> B C`."""

import re
from collections.abc import Iterator

from dedale.formats.graphs import words
from dedale.formats.graphs.draft import Draft, End, lines_left_out
from dedale.formats.graphs.numbers import is_number, number_in, weight_in
from dedale.formats.graphs.rows import check_line_count, lines_of, sample_of
from dedale.formats.source import Source
from dedale.graph.limits import check_size
from dedale.graph.names import folded
from dedale.language import DedaleError

Neighbour = tuple[str, object]
Lists = dict[int, tuple[str, str]]  # a vertex and its neighbours, by the number of their line

LINE = re.compile(r"\s*+(\w[^:,;|=<>→]{0,99}?)\s*+(:|-?->|=>|→)(.*)")
WEIGHT = r"\s*+(?P<weight>[-+]?[0-9]+(?:[.,][0-9]+)?)\s*+"
NAME = r"(?P<name>[^,;:=()]{1,100}?)"
WEIGHTED_FORMS = [
    re.compile(rf"{NAME}\({WEIGHT}\)"),  # B (3)
    re.compile(rf"\({NAME}[,;]{WEIGHT}\)"),  # (B, 3)
    re.compile(rf"{NAME}[:=]{WEIGHT}"),  # B: 3
    re.compile(rf"\|{WEIGHT}\|\s*(?P<name>\w+)"),  # |3| B, in Mermaid
]
POINT = re.compile(r"\s*\(\s*-?[0-9.]+\s*[,;]\s*-?[0-9.]+\s*\)\s*")
NOTHING = {"none", "aucun", "aucune", "aucunvoisin", "rien", "neant", "vide", "ø", ""}
NOT_IN_A_NAME = re.compile(r"->|[→:=|&(){}\[\]]|^\W*$")
OTHER_LINK = re.compile(r"\w\s*(?:<-+>?|[↔←]|--+>?)\s*\w")
AND = re.compile(r",? (?:et|and) ")


def read(source: Source, asked: bool) -> Draft | None:
    sample = sample_of(source.text)
    found = [match for line in sample if (match := LINE.fullmatch(line))]
    if 2 * len(found) <= len(sample) or any(" -" in match[1] for match in found):
        return None
    if are_places([match[3] for match in found]):
        return None
    heads = {word for match in found for word in match[1].split()}
    if not asked and not any(heads & set(re.findall(r"\w+", match[3])) for match in found):
        return None
    check_line_count(source.text)
    lists, others = split_lines(source.text)
    draft = draft_of(lists, has_arrows=all(match[2] != ":" for match in found))
    draft.remarks += lines_left_out(others)
    return draft


def draft_of(lists: Lists, has_arrows: bool) -> Draft:
    draft = Draft("neighbours", [], [], one_way_is_meant=has_arrows)
    lists = without_prose(lists)
    take_settings(lists, draft)
    names = dict.fromkeys(name for name, _ in lists.values())
    check_size(len(names), 0)
    check_no_sections(lists)
    check_no_bare_weights(lists, names, has_arrows)
    draft.vertices = list(names)
    commas = any("," in listed or ";" in listed for _, listed in lists.values())
    draft.arcs = (
        (name, near, weight)
        for number, (name, listed) in lists.items()
        for near, weight in neighbours_in(listed, names, commas, number)
    )
    return draft


def without_prose(lists: Lists) -> Lists:
    """`B, C and D.` is `B, C, D`, unless some vertex has such a word or a full stop in its name."""
    names = [name for name, _ in lists.values()]
    if not any(map(AND.search, names)):
        lists = {line: (name, AND.sub(", ", listed)) for line, (name, listed) in lists.items()}
    if not any(name.endswith(".") for name in names):
        lists = {line: (name, listed.rstrip(". ")) for line, (name, listed) in lists.items()}
    return lists


def check_no_sections(lists: Lists) -> None:
    """`Sommets : A, B, C` is not the line of a vertex."""
    for line, (name, _) in lists.items():
        is_section = words.plain(name) in words.VERTICES | words.EDGES
        if is_section and not any(name in listed for _, listed in lists.values()):
            raise DedaleError("error.neighbours_line", line=line)


def check_no_bare_weights(lists: Lists, names: dict[str, None], has_arrows: bool) -> None:
    """If every line is like `0 -> 1 3`, then 3 may be a neighbour or a weight."""
    rows = {line: listed.split() for line, (_, listed) in lists.items() if listed}
    in_pairs = all(len(row) % 2 == 0 and all(map(is_bare_number, row)) for row in rows.values())
    if not (rows and in_pairs):
        return
    all_have_a_line = all(part in names for row in rows.values() for part in row[1::2])
    if has_arrows or len(names) < len(lists) or not all_have_a_line:
        line = min(rows)
        near, value = rows[line][:2]
        raise DedaleError("error.neighbour_or_weight", line=line, near=near, value=value)


def is_bare_number(part: str) -> bool:
    return is_number(part) and not part.endswith(",")


def are_places(lists: list[str]) -> bool:
    """`A: (6, 4)` says where A is, if most lines are like that and none has several pairs."""
    points = sum(bool(POINT.fullmatch(listed)) for listed in lists)
    return 2 * points > len(lists) and not any(listed.count("(") > 1 for listed in lists)


def split_lines(text: str) -> tuple[Lists, list[int]]:
    """Each vertex's line, and the numbers of the lines above and below those."""
    lists, others = {}, []
    for number, line in lines_of(text):
        match = LINE.fullmatch(line)
        if match and "[" not in match[1]:  # Mermaid's `A[Paris]` would be another vertex than A
            lists[number] = match[1], match[3].partition(" # ")[0].strip().strip("[]{};, ")
        elif match or OTHER_LINK.search(line):
            raise DedaleError("error.neighbours_line", line=number)
        else:
            others.append(number)
    first = min(lists)
    if is_title(lists[first], lists):
        del lists[first]
        others = sorted([first, *others])
    first, last = min(lists), max(lists)
    for number in others:
        if first < number < last:
            raise DedaleError("error.neighbours_line", line=number)
    return lists, others


def is_title(line: tuple[str, str], lists: Lists) -> bool:
    """`Adjacency list:` or `Vertex: neighbours` is longer than any name, and is in no list."""
    name, listed = line
    others = [other for other in lists.values() if other is not line]
    shorter = all(len(head) < len(name) and name not in rest for head, rest in others)
    return bool(others) and shorter and (not listed or words.plain(listed) in words.NEIGHBOURS)


def take_settings(lists: Lists, draft: Draft) -> None:
    """`start: A` and `goal: F` give the ends, in a file that has both and where nothing leads."""
    ends = {}
    for number, (name, listed) in lists.items():
        for end, usual in ("start", words.START), ("goal", words.GOAL):
            if listed and words.plain(name) in usual:
                ends[end] = number
    titles = [lists[number][0] for number in ends.values()]
    is_vertex = any(title in listed for _, listed in lists.values() for title in titles)
    if len(ends) == 2 and not is_vertex:
        for end, number in ends.items():
            title, vertex = lists.pop(number)
            draft.ends[end] = End(vertex, title, number)


def neighbours_in(
    listed: str, names: dict[str, None], commas: bool, line: int
) -> Iterator[Neighbour]:
    if listed in names:
        yield listed, None
    elif not is_nothing(listed):
        for near, weight in with_marked_weights(listed) or split(listed, names, commas):
            if NOT_IN_A_NAME.search(near) and near not in names:
                raise DedaleError("error.neighbours_line", line=line)
            yield near if near in names else near.strip("\"'"), weight


def is_nothing(listed: str) -> bool:
    """A word such as `none`, or signs alone: `/`, `-`, `∅`."""
    return "".join(filter(str.isalnum, folded(listed))) in NOTHING


def with_marked_weights(listed: str) -> list[Neighbour]:
    """Empty unless one form accounts for the whole list."""
    for form in WEIGHTED_FORMS:
        if form.search(listed[:300]) and not form.sub("", listed).strip(",; \t"):
            found = form.finditer(listed)
            return [(match["name"].strip(), number_in(match["weight"])) for match in found]
    return []


def split(listed: str, names: dict[str, None], commas: bool) -> list[Neighbour]:
    if commas:
        entries = listed.split(";" if ";" in listed else ",")
        return [named_and_weighted(entry.strip(), names) for entry in entries if entry.strip()]
    parts = listed.split()
    alternate = [is_number(part) for part in parts] == [False, True] * (len(parts) // 2)
    if alternate:  # B 3 C 1
        return list(zip(parts[::2], map(weight_in, parts[1::2]), strict=True))
    return [(part, None) for part in parts]


def named_and_weighted(entry: str, names: dict[str, None]) -> Neighbour:
    """`B 3` is B with a weight, unless a vertex has that name, like `Room 3`."""
    name, _, last = entry.rpartition(" ")
    if name and entry not in names and is_number(last):
        return name.strip(), number_in(last)
    return entry, None
