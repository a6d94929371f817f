"""Makes a whole program of one of our listings, for a learner to run and to change.

In the pieces of code below, a comment is the key of its sentence in the catalogue's `[listing]`.
Their names are in English, and searches/french.py must have the French of each.
"""

import re
from collections.abc import Mapping
from string import Template

from dedale.hosts.engine.puzzles import puzzle_of
from dedale.hosts.engine.requests import content_of, parse
from dedale.language import LANGUAGES, DedaleError, Sentence, say
from dedale.searches.paths import arcs_into, path_through, path_to
from dedale.searches.table import Search, choose_search
from dedale.trace.recorder import world_of
from dedale.trace.recorder.listing import listing_of, rewritten, without_types
from dedale.trace.recorder.renaming import own_names, puzzle_program, renamed, translated
from dedale.trace.recorder.tally import check_fit
from dedale.worlds.boards import Searchable
from dedale.worlds.graph import Graph
from dedale.worlds.graph.text import literal
from dedale.worlds.graph.weights import plain_number
from dedale.worlds.maze import Maze
from dedale.worlds.maze.moves import DIRECTIONS
from dedale.worlds.puzzles import ChoicePuzzle, StatePuzzle

MAX_WRITTEN_CELLS = 2500  # a larger grid would bury the code

IMPORTS = {
    "deque(": "from collections import deque",
    "heappush(": "from heapq import heappop, heappush",
    "count(": "from itertools import count",
    "inf)": "from math import inf",
}

MAZE_OF = """\
def maze_of(grid):
    # $maze_of
    moves = $moves
    cost = {(i, j): max(1, value)
            for i, row in enumerate(grid)
            for j, value in enumerate(row) if value != 1}
    return {(i, j): {(i + di, j + dj): cost[i + di, j + dj]
                     for di, dj in moves
                     if (i + di, j + dj) in cost}
            for i, j in cost}"""

ESTIMATES_TO = """\
def estimates_to(goal, maze):
    # $estimates_to
    return {(i, j): abs(i - goal[0]) + abs(j - goal[1])
            for i, j in maze}"""

ON_GRID = """\
def solve(grid, start, goal):
    # $grid
    return $name(maze_of(grid), start, goal)"""

ON_GRID_INFORMED = """\
def solve(grid, start, goal):
    # $grid
    maze = maze_of(grid)
    return $name(maze, start, goal, estimates_to(goal, maze))"""

# No grid can hold walls between cells, so such a maze is handed over as a dictionary.
ON_THIN_WALLS_INFORMED = """\
def solve(maze, start, goal):
    if isinstance(goal, tuple):
        estimate = estimates_to(goal, maze)
    else:
        # $no_cells
        estimate = {vertex: 0 for vertex in maze}
    return $name(maze, start, goal, estimate)"""

ON_GRAPH_CHEAPEST = """\
def solve(graph, start, goal):
    if graph == GRAPH and goal == GOAL:
        return $name(graph, start, goal, ESTIMATES)
    # $other_graph
    return $name(graph, start, goal, {v: 0 for v in graph})"""

ON_GRAPH_ANY_PATH = """\
def solve(graph, start, goal):
    # $other_vertex
    estimate = {v: ESTIMATES.get(v, 0) for v in graph}
    return $name(graph, start, goal, estimate)"""


def as_program(body: bytes) -> bytes:
    """The body asks for the trace of one search, and names a language."""
    match request := parse(body):
        case {"puzzle": _, "searches": [str(name), *_]}:
            puzzle = puzzle_of(request)
            if isinstance(puzzle, ChoicePuzzle):
                return puzzle_program(puzzle).encode()
            search = choose_search(name, puzzle, request.get("push", "reversed"))
            return program_of(search, puzzle, puzzle.language).encode()
        case {"searches": [str(name)], "language": str(language)} if language in LANGUAGES:
            where = content_of(request)
            search = choose_search(name, where, request.get("push", "reversed"))
            check_fit(search, world_of(where))
            return program_of(search, where, language).encode()
    raise DedaleError("error.request")


def program_of(search: Search, where: Searchable, language: str) -> str:
    listing = "\n".join(listing_of(search).lines)
    heading = ["# " + say(language, "listing.heading", title=Sentence(f"{search.name}.title"))]
    if isinstance(where, Maze) and where.moves.diagonal:
        heading.append("# " + say(language, "listing.no_diagonals"))
    heading += [line for use, line in IMPORTS.items() if use in listing]
    parts = ["\n".join(heading), listing]
    own_helpers = where.rules if isinstance(where, StatePuzzle) else {}
    for helper in (arcs_into, path_through, path_to):
        name = helper.__name__
        if name not in own_helpers and any(f"{name}(" in part for part in parts):
            parts.append(rewritten("\n".join(without_types(helper)), search))
    names = {}
    if isinstance(where, StatePuzzle):
        parts += around_puzzle(search, where)
        names = own_names(where.name, language)
    elif isinstance(where, Graph):
        parts += around_graph(search, where, language)
    else:
        parts += around_maze(search, where, language)
    return translated(renamed("\n\n\n".join(parts) + "\n", names), search, language)


def around_puzzle(search: Search, puzzle: StatePuzzle) -> list[str]:
    estimates = f", {search.estimates or 'estimates'}" if search.informed else ""
    call = f"{search.function.__name__}(puzzle, START, GOAL{estimates})"
    return [f"{puzzle.source()}print({call})"]


def around_maze(search: Search, maze: Maze, language: str) -> list[str]:
    if maze.thin_walls is not None:
        pieces = [ESTIMATES_TO, ON_THIN_WALLS_INFORMED] if search.informed else []
        return [filled(piece, language, name=search.name) for piece in pieces]
    pieces = [MAZE_OF, ESTIMATES_TO, ON_GRID_INFORMED] if search.informed else [MAZE_OF, ON_GRID]
    moves = [DIRECTIONS[direction] for direction in maze.moves.directions[:4]]
    parts = [filled(piece, language, name=search.name, moves=str(moves)) for piece in pieces]
    # In a program's own data, a watch does not take the numbers of a muddy grid for costs.
    if len(maze.costs) <= MAX_WRITTEN_CELLS and maze.dearest == 1:
        parts.append(f"{written_grid(maze)}\nprint(solve(GRID, {maze.start}, {maze.goal}))")
    return parts


def around_graph(search: Search, graph: Graph, language: str) -> list[str]:
    has_weights = graph.weights is not None or search.minimises == "cost"
    neighbours = {name: graph[name] if has_weights else list(graph[name]) for name in graph}
    data = [
        written_dictionary("GRAPH", neighbours),
        f"START = {literal(graph.start or graph.vertices[0])}",
        f"GOAL = {literal(graph.goal)}",
    ]
    if not search.informed:
        return ["\n".join([*data, f"print({search.name}(GRAPH, START, GOAL))"])]
    pairs = zip(graph, graph.estimates or (), strict=True)
    data += [
        "# " + say(language, "listing.estimates"),
        written_dictionary("ESTIMATES", {name: plain_number(h or 0) for name, h in pairs}),
        "print(solve(GRAPH, START, GOAL))",
    ]
    piece = ON_GRAPH_CHEAPEST if search.minimises == "cost" else ON_GRAPH_ANY_PATH
    return [filled(piece, language, name=search.name), "\n".join(data)]


def filled(piece: str, language: str, **values: str) -> str:
    comments = {key: say(language, f"listing.{key}") for key in re.findall(r"# \$(\w+)", piece)}
    return Template(piece).substitute(comments, **values)


def written_grid(maze: Maze) -> str:
    return "\n".join(["GRID = [", *(f"    {row}," for row in maze.to_rows()), "]"])


def written_dictionary(name: str, entries: Mapping[str, object]) -> str:
    lines = [f"    {literal(key)}: {literal(value)}," for key, value in entries.items()]
    return "\n".join([f"{name} = {{", *lines, "}"])
