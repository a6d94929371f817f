"""What a sheet asks about: a search on a board, in a language."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from dedale.language import DedaleError, Sentence
from dedale.searches.table import Search, choose_search
from dedale.trace import Trace
from dedale.trace.recorder import record_on, world_of
from dedale.trace.trace import ADD
from dedale.worksheet.turns import Turn, turns_of
from dedale.worlds import NONE, World
from dedale.worlds.graph import Graph
from dedale.worlds.graph.layout import laid_out
from dedale.worlds.graph.layout.geometry import MAX_LETTERS
from dedale.worlds.graph.names import alphabetical, folded
from dedale.worlds.maze import Maze

MAX_ROWS, MAX_COLS = 21, 26  # of cells that a pupil can write in
MAX_VERTICES, MAX_ARCS = 26, 120
NOTHING = "\N{EN DASH}"


@dataclass(frozen=True)
class SheetProblem:
    where: Maze | Graph
    search: Search
    language: str

    # What a pupil is given.

    @cached_property
    def world(self) -> World:
        return world_of(self.where)

    @cached_property
    def names(self) -> dict[int, str]:
        return self.where.short_names()

    @cached_property
    def alphabetical_nodes(self) -> list[int]:
        return sorted(self.names, key=lambda node: alphabetical(self.names[node]))

    @cached_property
    def needs_lists(self) -> bool:
        """A graph's neighbours may be tried in an order that its drawing cannot show."""
        if self.has_cells:
            return False
        lists = ([self.names[near] for near in self.world[node]] for node in self.names)
        return any(names != sorted(names, key=alphabetical) for names in lists)

    @property
    def has_cells(self) -> bool:
        """Numbers are then written on the board itself."""
        return isinstance(self.where, Maze)

    @property
    def has_goal(self) -> bool:
        return self.world.goal != NONE

    @property
    def most_steps(self) -> int:
        """No run on this board can exceed this, so a blank's size tells nothing."""
        if self.search.kind == "calls":
            return 2 * len(self.names)
        if self.search.kind != "stack":
            return len(self.names)
        pairs = {frozenset((node, near)) for node in self.names for near in self.world[node]}
        return 1 + len(pairs)  # the start, then at most one push between two neighbours

    # What a pupil is to find.

    @cached_property
    def trace(self) -> Trace:
        return record_on(self.world, self.search)

    @cached_property
    def steps(self) -> list[Turn]:
        return turns_of(self.trace)

    @property
    def visits(self) -> list[int]:
        return [step.taken for step in self.steps if step.fate == "visit"]

    @cached_property
    def distances(self) -> dict[int, float]:
        """Every node that can be reached has one: the search goes on past the goal."""
        trace = record_on(world_of(self.where.without_goal()), self.search)
        distances: dict[int, float] = {}
        for row in map(trace.row, range(len(trace))):
            if trace.label == "distance" and trace.role_of(row) == "visited":
                distances[row.node] = row.value
            elif trace.label == "g" and row.container == trace.frontier and row.op == ADD:
                distances[row.node] = trace.numbers_of(row)["g"]
        return distances

    # Its words.

    def say(self, key: str, /, **values: object) -> str:
        return self.world.say(key, **values).text(self.language)

    def say_alphabetical(self, key: str) -> str:
        """Letter by letter, R10 would come before R2. If the board has such names, we say which."""
        names = [self.names[node] for node in self.alphabetical_nodes]
        for earlier, later in pairwise(names):
            if folded(earlier) > folded(later):
                return f"{self.say(key)} {self.say('worksheet.by_value', one=earlier, other=later)}"
        return self.say(key)

    def number(self, value: object) -> str:
        return self.say("word.number", number=value)

    def listed(self, nodes: Iterable[int]) -> str:
        return ", ".join(self.names[node] for node in nodes) or NOTHING

    def distance(self, node: int) -> str:
        return self.number(self.distances[node]) if node in self.distances else "∞"


def problem_on(
    where: Maze | Graph, algorithm: str | None, language: str, push: str = "reversed"
) -> SheetProblem:
    """Refuses at once a board that is too big for paper."""
    if isinstance(where, Graph):
        check_graph(where)
        where = laid_out(where)
    elif where.rows > MAX_ROWS or where.cols > MAX_COLS:
        raise DedaleError("error.maze_too_big_for_paper", rows=MAX_ROWS, cols=MAX_COLS)
    search = choose_search(algorithm, where, push)
    if not search.is_basic:
        raise DedaleError("error.not_on_paper", search=Sentence(f"{search.name}.title"))
    return SheetProblem(where, search, language)


def check_graph(graph: Graph) -> None:
    if len(graph.vertices) > MAX_VERTICES or sum(map(len, graph.neighbours)) > MAX_ARCS:
        raise DedaleError(
            "error.graph_too_big_for_paper", vertices=MAX_VERTICES, edges=MAX_ARCS // 2
        )
    longest = max(graph.vertices, key=len)
    if len(longest) > MAX_LETTERS:
        raise DedaleError("error.name_too_long_for_paper", name=longest, limit=MAX_LETTERS)
