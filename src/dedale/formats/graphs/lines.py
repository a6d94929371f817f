"""A line a vertex, with its neighbours: `A: B, C`, `A: B (3), C (1)` or `A -> B C`."""

import re
from collections.abc import Iterator

from dedale.formats.graphs import words
from dedale.formats.graphs.draft import Draft, lines_left_out
from dedale.formats.graphs.numbers import is_number, number_in, weight_in
from dedale.formats.graphs.rows import check_line_count, lines_of, sample_of
from dedale.formats.source import Source
from dedale.graph.limits import check_size
from dedale.language import DedaleError

Neighbour = tuple[str, object]

LINE = re.compile(r"\s*+(\w[^:,;|=>→]{0,99}?)\s*+(:|-?->|=>|→)(.*)")
WEIGHT = r"\s*+(?P<weight>[-+]?[0-9]+(?:[.,][0-9]+)?)\s*+"
NAME = r"(?P<name>[^,;:=()]{1,100}?)"
WEIGHTED_FORMS = [
    re.compile(rf"{NAME}\({WEIGHT}\)"),  # B (3)
    re.compile(rf"\({NAME}[,;]{WEIGHT}\)"),  # (B, 3)
    re.compile(rf"{NAME}[:=]{WEIGHT}"),  # B: 3
]
POINT = re.compile(r"\s*\(\s*-?[0-9.]+\s*[,;]\s*-?[0-9.]+\s*\)\s*")
NOTHING = {"", "-", "∅", "none", "aucun"}
NOT_IN_A_NAME = re.compile(r"->|[→:=(){}\[\]]")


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
    draft = Draft("neighbours", [], [], one_way_is_meant=all(match[2] != ":" for match in found))
    lists, others = split_lines(source.text)
    take_settings(lists, draft)
    names = dict.fromkeys(name for name, _ in lists.values())
    check_size(len(names), 0)
    draft.vertices = list(names)
    commas = any("," in listed or ";" in listed for _, listed in lists.values())
    draft.arcs = (
        (name, near, weight)
        for number, (name, listed) in lists.items()
        for near, weight in neighbours_in(listed, names, commas, number)
    )
    draft.remarks += lines_left_out(others)
    return draft


def are_places(lists: list[str]) -> bool:
    """`A: (6, 4)` says where A is, if most lines are like that and none has several pairs."""
    points = sum(bool(POINT.fullmatch(listed)) for listed in lists)
    return 2 * points > len(lists) and not any(listed.count("(") > 1 for listed in lists)


def split_lines(text: str) -> tuple[dict[int, tuple[str, str]], list[int]]:
    """Each vertex's line, and the numbers of the lines above and below those."""
    lists, others = {}, []
    for number, line in lines_of(text):
        if match := LINE.fullmatch(line):
            lists[number] = match[1], match[3].partition(" # ")[0].strip().strip("[]{};, ")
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


def is_title(line: tuple[str, str], lists: dict[int, tuple[str, str]]) -> bool:
    """`Adjacency list:` has no neighbours, is nobody's, and is longer than any name."""
    name, listed = line
    others = [other for other in lists.values() if other is not line]
    shorter = all(len(head) < len(name) and name not in rest for head, rest in others)
    return bool(others) and shorter and not listed


def take_settings(lists: dict[int, tuple[str, str]], draft: Draft) -> None:
    """`start: A` and `goal: F` give the ends, in a file that has both and where nothing leads."""
    ends = {}
    for number, (name, listed) in lists.items():
        for end, usual in ("start", words.START), ("goal", words.GOAL):
            if listed and words.plain(name) in usual:
                ends[end] = number
    titles = [lists[number][0] for number in ends.values()]
    is_vertex = any(title in listed for _, listed in lists.values() for title in titles)
    if len(ends) == 2 and not is_vertex:
        draft.ends = {end: lists.pop(number)[1] for end, number in ends.items()}


def neighbours_in(
    listed: str, names: dict[str, None], commas: bool, line: int
) -> Iterator[Neighbour]:
    if listed in names:
        yield listed, None
    elif listed.lower() not in NOTHING:
        for near, weight in with_marked_weights(listed) or split(listed, names, commas):
            if NOT_IN_A_NAME.search(near) and near not in names:
                raise DedaleError("error.neighbours_line", line=line)
            yield near if near in names else near.strip("\"'"), weight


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
