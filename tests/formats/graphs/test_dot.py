import pytest

from dedale import DedaleError
from dedale.formats.graphs import dot
from dedale.formats.hints import Hints
from dedale.formats.reading import read


def neighbours_in(text):
    return read(text.encode(), Hints()).content.to_dict()


def group(letter, count):
    return "{" + " ".join(f"{letter}{number}" for number in range(count)) + "}"


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        ("a -> {b c} -> d", {"a": ["b", "c"], "b": ["d"], "c": ["d"], "d": []}),
        ("subgraph s { a -> b } -> c", {"a": ["b", "c"], "b": ["c"], "c": []}),
        ('rankdir=LR; node [shape=box]; a:p:n -> "b":s', {"a": ["b"], "b": []}),
        ("a /* -> c */ -> b // -> d\n# -> e\n", {"a": ["b"], "b": []}),
        ('"Le " + "Mans" -> "a\\"b\\\nc"', {"Le Mans": ['a"bc'], 'a"bc': []}),
        ('a [label=<<b>}</b>>] b [label="{{{{{{"] a -> b', {"a": ["b"], "b": []}),
        ("a -> b [label=-2.5] [color=red]", {"a": {"b": -2.5}, "b": {}}),
    ],
)
def test_the_grammar(statements, expected):
    assert neighbours_in(f"digraph G {{ {statements} }}") == expected


@pytest.mark.parametrize(
    "fault", ["a --\n}", "a [len=2\nb -- c\n}", '"a -- b\n}', "{\na --\n}}", "1-2 }", "} more"]
)
def test_a_fault_is_told_on_the_line_where_it_begins(fault):
    with pytest.raises(DedaleError, match="line 3: this DOT cannot be read"):
        neighbours_in("graph {\nx -- y\n" + fault)


def test_several_graphs_are_refused():
    with pytest.raises(DedaleError, match="several graphs"):
        neighbours_in("graph { a -- b }\ngraph { c -- d }")


@pytest.mark.parametrize(
    "text",
    [
        "digraph {" + f"{group('a', 500)} -> {group('b', 500)};" * 12 + "}",
        f"graph {{ {group('a', 1100)} -- {group('b', 1100)} }}",
    ],
    ids=["many arrows", "both ways"],
)
def test_too_many_edges_are_refused_before_any_is_made(text, monkeypatch):
    monkeypatch.delattr(dot.DotGraph, "edges")
    with pytest.raises(DedaleError, match="past the limit"):
        neighbours_in(text)
