"""The questions that ask for a graph as a dictionary, or as a matrix."""

from math import ceil

from dedale.language import Sentence
from dedale.worksheet.blocks import (
    WIDTH,
    Block,
    paragraph,
    side_by_side,
    stacked,
    width_of,
    writing_lines,
)
from dedale.worksheet.problem import SheetProblem
from dedale.worksheet.ruled_table import PADDING, ruled, size_to_fit
from dedale.worksheet.step_table import MIN_TEXT
from dedale.worlds.graph import Graph
from dedale.worlds.graph.text import literal
from dedale.worlds.graph.weights import Weight

MAX_MATRIX_VERTICES = 16
MAX_PAIRED_VERTICES = 10  # whose lines stand in two columns
MIN_COLUMN = 11


def dictionary_objection(problem: SheetProblem) -> Sentence | None:
    if problem.has_cells:
        return Sentence("worksheet.only_graphs")
    return None


def matrix_objection(problem: SheetProblem) -> Sentence | None:
    if objection := dictionary_objection(problem):
        return objection
    if len(problem.names) > MAX_MATRIX_VERTICES:
        return problem.world.say("worksheet.too_many", limit=MAX_MATRIX_VERTICES)
    return Sentence("worksheet.too_wide") if matrix_size(problem) < MIN_TEXT else None


def graph_of(problem: SheetProblem) -> Graph:
    assert isinstance(problem.where, Graph)
    return problem.where


def arcs_from(problem: SheetProblem, vertex: int) -> dict[int, Weight]:
    """They come in alphabetical order."""
    arcs = dict(graph_of(problem).arcs(vertex))
    return {near: arcs[near] for near in problem.alphabetical_nodes if near in arcs}


def quoted(problem: SheetProblem, vertex: int) -> str:
    return literal(problem.names[vertex])


def dictionary_wording(problem: SheetProblem) -> str:
    weighted = graph_of(problem).weights is not None
    key = "worksheet.dictionary_weighted" if weighted else "worksheet.dictionary"
    return problem.say_alphabetical(key)


def dictionary_blank(problem: SheetProblem) -> list[Block]:
    keys = [f"{quoted(problem, vertex)}:" for vertex in problem.alphabetical_nodes]
    has_long_lines = graph_of(problem).weights or max(map(len, problem.names.values())) > 2
    if len(keys) > MAX_PAIRED_VERTICES or has_long_lines:
        return [writing_lines(keys)]
    cut = ceil(len(keys) / 2)
    return [side_by_side(writing_lines(keys[:cut]), writing_lines(keys[cut:]), kind="halves")]


def dictionary_answer(problem: SheetProblem, width: float) -> list[Block]:
    lines = []
    for vertex in problem.alphabetical_nodes:
        arcs = arcs_from(problem, vertex)
        if graph_of(problem).weights is None:
            value = "[" + ", ".join(quoted(problem, near) for near in arcs) + "]"
        else:
            pairs = (f"{quoted(problem, near)}: {weight}" for near, weight in arcs.items())
            value = "{" + ", ".join(pairs) + "}"
        lines.append(f"{quoted(problem, vertex)}: {value},")
    lines[0] = "{" + lines[0]
    lines[-1] = lines[-1].removesuffix(",") + "}"
    return [stacked([paragraph(line, width) for line in lines])]


def no_edge(graph: Graph) -> str:
    """The sign for no edge is 0, unless that is an edge's weight."""
    return "∞" if any(0 in weights for weights in graph.weights or ()) else "0"


def matrix_wording(problem: SheetProblem) -> str:
    graph = graph_of(problem)
    kind = "arc" if graph.directed else "edge"
    weighted = "" if graph.weights is None else "_weighted"
    return problem.say(f"worksheet.matrix_{kind}{weighted}", none=no_edge(graph))


def matrix_widths(problem: SheetProblem) -> list[float]:
    longest = max(width_of(name, bold=True) for name in problem.names.values())
    count = len(problem.names) + 1
    return [min(max(MIN_COLUMN, longest + 2 * PADDING), WIDTH / count)] * count


def matrix_size(problem: SheetProblem) -> float:
    weights = {weight for row in graph_of(problem).weights or () for weight in row}
    words = [*problem.names.values(), *map(problem.number, weights)]
    return size_to_fit(words, matrix_widths(problem)[0])


def matrix_blank(problem: SheetProblem) -> list[Block]:
    names = [problem.names[vertex] for vertex in problem.alphabetical_nodes]
    rows = [[name] for name in names]
    return [ruled(matrix_widths(problem), ["", *names], [], rows, matrix_size(problem), "matrix")]


def matrix_answer(problem: SheetProblem, _width: float) -> list[Block]:
    vertices, none = problem.alphabetical_nodes, no_edge(graph_of(problem))
    rows = []
    for vertex in vertices:
        arcs = arcs_from(problem, vertex)
        cells = [problem.number(arcs[near]) if near in arcs else none for near in vertices]
        rows.append([problem.names[vertex], *cells])
    heading = ["", *(problem.names[vertex] for vertex in vertices)]
    return [ruled(matrix_widths(problem), heading, rows, [], matrix_size(problem), "matrix")]
