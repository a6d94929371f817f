"""Runs every search on one maze or graph, and says whose path is the shortest and the cheapest."""

from dataclasses import dataclass

from dedale.language import DedaleError, Sentence
from dedale.searches.table import choose_search, searches_for
from dedale.solver.listener import Listener
from dedale.solver.result import Result
from dedale.solver.run import SearchRun
from dedale.solver.solve import explore
from dedale.worlds.boards import Searchable
from dedale.worlds.puzzles import StatePuzzle

MAX_NODES_FOR_ALL = 2500  # past this, the searches that have no kernel would hold up the others


@dataclass(frozen=True)
class Comparison:
    results: list[Result]
    refusals: list[Sentence]  # of a search that cannot run here, which spares the others

    @property
    def found(self) -> bool:
        return self.results[0].found

    @property
    def fewest_steps(self) -> int:
        return min(result.steps or 0 for result in self.results)

    @property
    def lowest_cost(self) -> float | None:
        """It is None if a negative weight keeps us from knowing."""
        if self.results[0].run.world.negative_arc():
            return None
        return min(result.cost or 0 for result in self.results)

    def marks(self, result: Result) -> dict[str, bool]:
        return {
            "shortest": result.steps == self.fewest_steps,
            "cheapest": result.found and result.cost == self.lowest_cost,
        }


def compare_searches(where: Searchable, listener: Listener, push: str = "reversed") -> Comparison:
    results, refusals = [], []
    is_small = isinstance(where, StatePuzzle) or where.count_nodes() <= MAX_NODES_FOR_ALL
    for name, search in searches_for(where).items():
        if not search.is_basic and (where.goal is None or not is_small):
            continue
        try:
            results.append(
                explore(SearchRun(choose_search(name, where, push), where), listener).result
            )
        except DedaleError as error:
            refusals.append(error.sentence)
    return Comparison(results, refusals)
