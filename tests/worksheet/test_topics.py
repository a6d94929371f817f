"""Keys are read back from the HTML, and checked against what the pupil's page alone gives."""

import re
import sys
from contextlib import redirect_stdout, suppress
from io import StringIO

import pytest

from dedale.worksheet import TOPICS, topic_document, topic_from, topic_problems
from tests.worksheet.reading import answer_lines, pages, parts, text

PROGRAMS = ["fibonacci", "binomial", "gcd", "power", "hanoi", "subset-sum"]
ON_BOARDS = ["queens", "sudoku", "knight"]


def sheet(name, language="en", seed=None):
    problems = topic_problems(topic_from(name, language), 1, seed or 0, keeps_first=seed is None)
    return topic_document(problems)


def words(element):
    return [word.text for word in element.iter("text")]


def nodes_in(element):
    return [node for node in element.iter("g") if node.get("data-parent")]


def tree_in(html, kind, question):
    (part,) = parts(html, kind, question)
    return [(int(node.get("data-parent")), words(node)) for node in nodes_in(part)]


def cells_of(figure):
    """Each word of a drawn board follows its cell. The numbers of the axes are smaller."""
    cells = []
    for shape in figure:
        if shape.tag == "rect" and shape.get("fill") != "none":
            cells.append("")
        elif shape.tag == "text" and shape.get("font-size") == "3.3":
            cells[-1] = shape.text
    return cells


class Enough(Exception):
    pass


def calls_made(source, name):
    """It gives each call's parent, text, board, answer and choice, and all that is printed."""
    calls, stack, names = [], [], {}

    def notice(frame, event, answer):
        code = frame.f_code
        if code.co_name != name or event not in ("call", "return"):
            return
        if event == "return":
            stack.pop().update(answer=str(answer), last=len(calls) - 1)
            return
        if len(calls) == 2000:
            raise Enough
        arguments = [repr(frame.f_locals[own]) for own in code.co_varnames[: code.co_argcount]]
        board = names.get("board") or names.get("plateau") or names.get("grille") or []
        caller = frame.f_back.f_locals
        call = {
            "number": len(calls),
            "parent": stack[-1]["number"] if stack else -1,
            "text": f"{name}({', '.join(arguments)})",
            "board": [str(cell) for row in board for cell in row],
            "choice": str(caller.get("digit") or caller.get("chiffre") or caller.get("col")),
        }
        calls.append(call)
        stack.append(call)

    with redirect_stdout(StringIO()) as printed, suppress(Enough):
        sys.setprofile(notice)
        try:
            exec(source, names)
        finally:
            sys.setprofile(None)
    return calls, printed.getvalue().split()


@pytest.mark.parametrize(("language", "seed"), [("en", None), ("fr", 3)])
@pytest.mark.parametrize("name", PROGRAMS + ON_BOARDS)
def test_the_key_is_what_the_printed_code_does(name, language, seed):
    html = sheet(name, language, seed)
    (page,) = pages(html, "pupil")
    key = tree_in(html, "key", "calls")
    calls, printed = calls_made(text(page.find(".//pre")), key[0][1][0].partition("(")[0])
    root = 0
    if name in ON_BOARDS:
        board = cells_of(page.find(".//svg"))
        root = next(call["number"] for call in calls if call["board"] == board)
    shown = calls[root : root + len(key)]
    ended = [call for call in shown if call.get("last", len(calls)) <= shown[-1]["number"]]
    expected = []
    for call in shown:
        said = [call["text"]]
        if name in ("queens", "sudoku") and call is not shown[0]:
            said.insert(0, call["choice"])
        if ended and name != "hanoi":
            said.append(call["answer"] if call in ended else "…")
        expected.append((max(-1, call["parent"] - root), said))
    assert key == expected
    if name == "hanoi":
        assert answer_lines(html, "output") == [", ".join(printed)]


def test_the_pupil_gets_two_calls_and_boxes_that_are_all_alike():
    html = sheet("fibonacci:4")
    said = [said for _, said in tree_in(html, "pupil", "calls")]
    assert said == [["fibo(4)"], ["fibo(3)"], *[["fibo(", ")"]] * 7]
    nodes = nodes_in(pages(html, "pupil")[0])
    assert len({tuple(box.get("width") for box in node.iter("rect")) for node in nodes}) == 1


def jugs_moves(state, rules):
    sizes = [int(size) for size in re.search(r"of (\d+) and (\d+) litres", rules).groups()]
    a, b = map(int, re.findall(r"\d+", state))
    after = [(sizes[0], b), (a, sizes[1]), (0, b), (a, 0)]
    after.append((max(0, a + b - sizes[1]), min(sizes[1], a + b)))
    after.append((min(sizes[0], a + b), max(0, a + b - sizes[0])))
    return [str(near) for near in after if near != (a, b)]


def river_moves(state, _):
    left = set(state.split("~")[0])
    for passenger in "FWGC":
        if (passenger in left) != ("F" in left):
            continue
        after = left ^ {"F", passenger}
        alone = set("FWGC") - after if "F" in after else after
        if not ({"W", "G"} <= alone or {"G", "C"} <= alone):
            banks = after, set("FWGC") - after
            yield "~".join("".join(sorted(bank, key="FWGC".index)) for bank in banks)


def tiles_moves(state, _):
    row, col = divmod(state.index("0"), 3)
    for i, j in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
        if 0 <= i < 3 and 0 <= j < 3:
            tile = state[3 * i + j]
            yield state.translate(str.maketrans("0" + tile, tile + "0"))


@pytest.mark.parametrize("seed", [None, 1, 2])
@pytest.mark.parametrize(
    ("name", "moves"), [("jugs:7:4:2", jugs_moves), ("river", river_moves), ("tiles", tiles_moves)]
)
def test_next_states_follow_the_stated_rules(name, moves, seed):
    html = sheet(name, seed=seed)
    rules = text(pages(html, "pupil")[0].find(".//ul"))
    blanks, answers = (
        [
            ["".join(words(box)) for box in row.iter("svg")]
            for row in parts(html, kind, "next")[0].iterfind(".//div[@class='beside']")
        ]
        for kind in ("pupil", "key")
    )
    assert [row[1:] for row in blanks] == [[""] * 4] * 4
    assert answers == [[row[0], *moves(row[0], rules)] for row in blanks]

    key = [(parent, "".join(said)) for parent, said in tree_in(html, "key", "states")]
    tree, level = key[:1], [0]
    while len(tree) < len(key):
        first = len(tree)
        for parent in level:
            met = [state for _, state in tree]
            tree += [(parent, near) for near in moves(tree[parent][1], rules) if near not in met]
        level = range(first, len(tree))
    assert key == tree


@pytest.mark.parametrize("size", [4, 10, 20])
def test_traversals_are_those_of_the_tree_as_it_is_drawn(size):
    html = sheet(f"binary-tree:{size}", seed=size)
    figure = pages(html, "pupil")[0].find(".//svg")
    spots = {
        words(node)[0]: complex(*map(float, re.findall(r"[\d.]+", node.get("transform"))))
        for node in nodes_in(figure)
    }

    def letter_near(spot):
        return min(spots, key=lambda letter: abs(spots[letter] + 3.75 + 3.75j - spot))

    # Each edge gives the way from a parent to its child, as a word of L and R.
    ways, pen = {next(iter(spots)): ""}, 0j
    for steps in re.findall(r"m(\S+) ([^l]+)l(\S+) ([^m]+)", figure.find("path").get("d")):
        start = pen + complex(*map(float, steps[:2]))
        pen = start + complex(*map(float, steps[2:]))
        ways[letter_near(pen)] = ways[letter_near(start)] + ("L" if pen.real < start.real else "R")
    ranks = {
        "prefix": lambda letter: ways[letter],
        "infix": lambda letter: ways[letter] + "M",
        "postfix": lambda letter: ways[letter] + "Z",
        "breadth": lambda letter: (len(ways[letter]), ways[letter]),
    }
    assert len(ways) == size
    for question, rank in ranks.items():
        assert answer_lines(html, question) == [", ".join(sorted(ways, key=rank))]


@pytest.mark.parametrize("name", TOPICS)
def test_copies_differ_and_are_of_like_size(name):
    html = topic_document(topic_problems(topic_from(name, "fr"), 4, 5, keeps_first=False))
    pupils = pages(html, "pupil")
    assert len(pupils) == len({text(page).partition("Nom")[2] for page in pupils}) == 4
    if name in PROGRAMS + ON_BOARDS:
        first, *others = (len(nodes_in(page)) for page in pupils)
        assert all(abs(count - first) <= 1 + first // 8 for count in others)


def test_more_copies_from_a_seed_begin_with_the_same_ones():
    few, more = (topic_problems(topic_from("power", "en"), count, 9, False) for count in (2, 4))
    assert few == more[:2]
