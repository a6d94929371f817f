"""A report draws the board on which a program fails."""

from itertools import combinations
from xml.etree import ElementTree

from dedale import Graph, Maze
from dedale.marking.checks.verdict import Rules
from dedale.marking.classroom.marks import Marks
from dedale.marking.classroom.report import Report
from dedale.marking.classroom.wording import Wording


def words_on(board):
    figure = Report(Marks(Rules(), []), Wording("en")).figure(board, "The case")
    return [text.text for text in ElementTree.fromstring(figure).iter("text")]


def test_a_maze_has_its_costs_its_legend_and_the_numbers_of_its_columns_and_rows():
    maze = Maze.from_text("S#E\n.7.")
    assert words_on(maze) == ["7", "start", "goal", "wall", "0", "1", "2", "0", "1"]


def test_a_graph_has_its_weights_its_ends_and_its_names_even_with_a_loop():
    graph = Graph.from_dict({"A": {"A": 4, "B": 3}, "B": {}}).with_ends("A", "B")
    assert sorted(words_on(graph)) == ["3", "4", "A", "B", "goal", "start"]


def test_a_graph_that_is_too_crowded_for_a_worksheet_is_drawn_all_the_same():
    arcs = [(*ends, 1) for ends in combinations("ABCDEFGH", 2)]
    in_a_row = {name: (place, 0) for place, name in enumerate("ABCDEFGH")}
    graph = Graph.from_arcs("", arcs, directed=False).with_positions(in_a_row)
    assert set(words_on(graph)) == {*"ABCDEFGH", "1", "start"}
