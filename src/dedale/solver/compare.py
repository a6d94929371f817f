"""Runs every search on one maze, and says whose path is the shortest and the cheapest."""

from dataclasses import dataclass

from dedale.language import DedaleError, Sentence
from dedale.maze import Maze
from dedale.searches.table import SEARCHES
from dedale.solver.result import Result
from dedale.solver.solve import solve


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


def compare_searches(maze: Maze) -> Comparison:
    maze.ends()  # missing ends are no search's own limit
    results, refusals = [], []
    for name in SEARCHES:
        try:
            results.append(solve(maze, name, diagonal=maze.moves.diagonal, order=maze.moves.order))
        except DedaleError as error:
            refusals.append(error.sentence)
    return Comparison(results, refusals)
