"""Runs every search on one maze, and says whose path is the shortest and the cheapest."""

from dataclasses import dataclass

from dedale.language import DedaleError, Sentence
from dedale.maze import Maze
from dedale.searches.table import SEARCHES
from dedale.solver.listener import Listener
from dedale.solver.result import Result
from dedale.solver.solve import explore


@dataclass(frozen=True)
class Comparison:
    results: list[Result]
    refusals: list[Sentence]  # of a search that met its own limit, which spares the others

    @property
    def found(self) -> bool:
        return self.results[0].found

    @property
    def fewest_steps(self) -> int:
        return min(result.steps or 0 for result in self.results)

    @property
    def lowest_cost(self) -> float:
        return min(result.cost or 0 for result in self.results)

    def marks(self, result: Result) -> dict[str, bool]:
        return {
            "shortest": result.steps == self.fewest_steps,
            "cheapest": result.cost == self.lowest_cost,
        }


def compare_searches(maze: Maze, listener: Listener) -> Comparison:
    ends = maze.ends()
    results, refusals = [], []
    for search in SEARCHES.values():
        try:
            results.append(explore(search, maze, *ends, listener).result)
        except DedaleError as error:
            refusals.append(error.sentence)
    return Comparison(results, refusals)
