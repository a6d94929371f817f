"""Runs a search under a watcher, with room for its recursion."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from dedale.language import DedaleError
from dedale.maze import Cell, Maze, Path
from dedale.maze.limits import MAX_CALLS
from dedale.searches.table import Search
from dedale.searches.watcher import WATCHER, Watcher

# The recursion limit belongs to the whole process, so threads take turns to raise it.
RECURSION_LOCK = threading.RLock()


def run(search: Search, maze: Maze, start: Cell, goal: Cell, watcher: Watcher) -> Path:
    """The path found, which is empty if there is none."""
    token = WATCHER.set(watcher)
    try:
        with deep_recursion() if search.frontier == "calls" else nullcontext():
            return search.function(maze, start, goal) or []
    except DedaleError as error:
        raise error.with_traceback(None) from None  # else it would list a million calls
    finally:
        WATCHER.reset(token)


@contextmanager
def deep_recursion() -> Iterator[None]:
    with RECURSION_LOCK:
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + MAX_CALLS)
        try:
            yield
        finally:
            sys.setrecursionlimit(limit)
