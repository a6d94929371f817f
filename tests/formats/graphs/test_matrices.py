"""A matrix has one sign for no edge, and a table with the same names both ways is a graph."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from dedale import DedaleError, Maze
from dedale.formats.hints import Hints
from dedale.formats.reading import read


def matrix(gap, weight, diagonal="0"):
    """It has no edge between P and R, nor between P and S."""
    rows = ["P;d;1;g;g", "Q;1;d;10;w", "R;g;10;d;2", "S;g;w;2;d"]
    return "\n".join([";P;Q;R;S", *rows]).translate(
        str.maketrans({"g": gap, "w": str(weight), "d": diagonal})
    )


def opened(text, **hints):
    return read(text if isinstance(text, bytes) else text.encode(), Hints(**hints)).content


@pytest.mark.parametrize("gap", ["", "-", "0", "∞", "-1"])
@pytest.mark.parametrize("weight", [99, 100, 1000, 9999, 10**9])
def test_beside_a_sign_for_no_edge_a_round_number_is_a_weight(gap, weight):
    found = opened(matrix(gap, weight)).to_dict()
    assert (found["P"], found["Q"]) == ({"Q": 1}, {"P": 1, "R": 10, "S": weight})


@pytest.mark.parametrize("gap", ["", "∞", "1e12"])
@pytest.mark.parametrize("weight", [0, -1])
def test_beside_a_commoner_sign_so_are_0_and_minus_1(gap, weight):
    assert opened(matrix(gap, weight)).to_dict()["S"] == {"Q": weight, "R": 2}


@pytest.mark.parametrize("mark", ["100", "999", "5000"])
def test_a_round_number_that_may_be_the_sign_is_asked_about_and_both_answers_work(mark):
    with pytest.raises(DedaleError, match=f"line 1: in this matrix, is the {mark} from “P” to “R”"):
        opened(matrix(mark, 5))
    assert opened(matrix("inf", 5)).to_dict()["P"] == {"Q": 1}
    as_weight = opened(matrix(mark, 5, diagonal="inf"))
    assert as_weight.to_dict()["P"] == {"Q": 1, "R": int(mark), "S": int(mark)}


@pytest.mark.parametrize("gap", ["", "∞"])
@pytest.mark.parametrize("sign", ["0", "-1"])
def test_0_or_minus_1_as_common_as_the_blanks_is_asked_about_and_both_answers_work(gap, sign):
    text = ";P;Q;R\nP;{d};{s};{g}\nQ;{s};{d};6\nR;{g};6;{d}"
    with pytest.raises(DedaleError, match=f"is the {sign} from “P” to “Q” a weight, or no edge"):
        opened(text.format(d=0, s=sign, g=gap))
    assert opened(text.format(d=0, s="inf", g=gap)).to_dict()["P"] == {}
    assert opened(text.format(d="inf", s=sign, g=gap)).to_dict()["P"] == {"Q": int(sign)}


def test_an_unwritten_half_is_no_sign():
    with pytest.raises(DedaleError, match="is the 999 from “P” to “R” a weight"):
        opened(";P;Q;R\nP;0;4;999\nQ;;0;7\nR;;;0", directed=False)


@pytest.mark.parametrize("largest", [100, 120])
def test_a_full_table_of_like_distances_is_no_question(largest):
    text = f";P;Q;R\nP;0;80;{largest}\nQ;80;0;90\nR;{largest};90;0"
    assert opened(text).to_dict()["P"] == {"Q": 80, "R": largest}


def test_nan_is_a_blank():
    assert opened('{"matrix": [[0, 3], [NaN, 0]]}', directed=True).to_dict() == {
        "0": {"1": 3},
        "1": {},
    }


@pytest.mark.parametrize("can_ask", [False, True])
def test_the_same_names_both_ways_make_a_graph_in_a_text_or_a_sheet(can_ask):
    rows = [["", *"ABCD"], ["A", 0, 1, 1, 1], ["B", 1, 0, 1, 1], ["C", 1, 1, 0, 0], ["D", 1, 1, 0, 0]]  # fmt: skip
    book, file = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    for content in ("\n".join(",".join(map(str, row)) for row in rows), file.getvalue()):
        assert opened(content, can_ask=can_ask).to_dict()["C"] == ["A", "B"]


def test_numbered_rows_and_columns_still_make_a_maze():
    assert opened(",0,1,2\n0,S,0,1\n1,1,0,1\n2,1,0,E") == Maze.from_text("S.#\n#.#\n#.E")


def test_any_numbers_on_both_axes_are_names_unless_the_whole_is_a_symmetric_matrix():
    assert opened(";10;30\n10;0;4\n30;4;0", format="matrix").vertices == ("10", "30")
    assert opened(";10;30\n10;;4\n30;4;", format="matrix").vertices == ("0", "1", "2")


def test_a_row_s_name_does_not_swallow_its_colon():
    assert opened("P: 0 1 0\nQ: 1 0 1\nR: 0 1 0").to_dict()["Q"] == ["P", "R"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (",A,B,C\nA,,x,\nB,x,,x\nC,,x,", "line 2: a matrix has .* holds only numbers"),
        (",A,B,C\nA,0,x,0\nB,x,0,x\nC,0,x,0", "line 2: a matrix has .* holds only numbers"),
        (",A,B,C\nA,non,oui,non\nB,oui,non,oui\nC,non,oui,non", "line 2: a matrix has"),
        (",p,q,r\nP,,10,\nQ,10,,20\nR,,20,", "line 2: a matrix has .* the same names"),
        (",P,Q,R\nP,,10,\nQ,10,,20\nR,,20,\nS,,,30", "line 5: a matrix has a row and a column"),
        (",1,2,3\n1,0,7,2\n2,7,0,MAXINT\n3,2,MAXINT,0", "line 3: a matrix .* Write inf"),
        ("0 7 big\n7 0 big\nbig big 0", "line 1: a matrix .* Write inf"),
        ("P,Q,R,\n0,1,0,P\n1,0,1,Q\n0,1,0,R", "line 2: a matrix .* on its left"),
        ("0 7 0 Dax\n7 0 2 Pau\n0 2 0 Agen", "line 1: a matrix .* on its left"),
        (",P,Q,R\nP,0,3,4\nQ,3,2\nR,4,2,0", "line 3: this row has 2 values for 3 vertices"),
        ("  A B C\nA   3 4\nB     2\nC", "line 2: .* spaces do not tell which cells are blank"),
    ],
)
def test_such_a_table_is_refused_as_a_graph(text, message):
    with pytest.raises(DedaleError, match=message):
        opened(text)
