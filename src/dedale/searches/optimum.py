"""The best that any path can do, against which a search's own path is judged."""

from functools import lru_cache

from dedale.maze import Maze, Path
from dedale.searches.run import run
from dedale.searches.table import SEARCHES, Search
from dedale.searches.watcher import Watcher


def best_path(maze: Maze, measure: str, search: Search, path: Path) -> Path:
    """A path that is best by "steps" or by "cost": the search's own, if that is guaranteed."""
    alike = maze.cheapest == maze.dearest and not maze.moves.diagonal
    if not path or search.minimises == measure or (search.minimises and alike):
        return path
    return path_by("bfs" if measure == "steps" and not alike else "astar", maze)


@lru_cache(maxsize=2)  # searches that are compared ask one after the other
def path_by(name: str, maze: Maze) -> Path:
    return run(SEARCHES[name], maze, *maze.ends(), Watcher())
