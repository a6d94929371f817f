"""Us and the peers on the same queries: python -m benchmarks.solving [FOLDER OF .map FILES]"""

import math
import random
import resource
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import geometric_mean

import dedale
from benchmarks.report import afresh, print_table
from dedale.searches.table import SEARCHES
from dedale.solver import textbook
from dedale.solver.run import SearchRun
from dedale.trace.recorder import record
from dedale.worlds.maze.generators import generate

QUERIES, TEXTBOOK_QUERIES = 30, 4
# The search, diagonals, costs, and the target.
CASES = [
    ("bfs", False, False, 8),
    *(("dijkstra", diagonal, False, 4) for diagonal in (False, True)),
    *(("astar", diagonal, False, 2) for diagonal in (False, True)),
    *((name, diagonal, True, 2) for name in ("dijkstra", "astar") for diagonal in (False, True)),
]


def maps_in(folder):
    if folder:
        return [dedale.load(file) for file in sorted(Path(folder).glob("*.map"))]
    kinds = [("scatter", False), ("backtracker", False), ("division", True), ("prim", True)]
    return [generate(511, 511, kind, loops=loops) for kind, loops in kinds]


def with_costs(maze):
    chance = random.Random(1)
    return replace(maze, costs=bytes(cost and chance.randint(1, 9) for cost in maze.costs))


def queries_on(maze):
    """Seeded pairs of connected cells. Finding them also starts the kernels."""
    chance, queries = random.Random(2), []
    free = [maze.cell(index) for index, cost in enumerate(maze.costs) if cost]
    while len(queries) < QUERIES:
        start, goal = chance.sample(free, 2)
        if dedale.solve(maze, "bfs", start=start, goal=goal).found:
            queries.append((start, goal))
    return queries


def race(maze, queries, runners):
    """Each runner's seconds to give its path, in turn on each query. All paths must cost alike."""
    seconds = dict.fromkeys(runners, 0.0)
    for start, goal in queries:
        costs = []
        for name, run in runners.items():
            began = time.perf_counter()
            cells = run(start, goal)
            seconds[name] += time.perf_counter() - began
            path = [(int(row), int(col)) for row, col in cells]
            assert not isinstance(cells, Iterator), f"{name} built its path outside the timing"
            assert (path[0], path[-1]) == (start, goal), name
            costs.append(maze.path_cost(path))
        assert all(math.isclose(cost, costs[0], rel_tol=1e-5) for cost in costs), (
            start,
            goal,
            costs,
        )
    return seconds


def ours(maze, search, diagonal, start, goal):
    return dedale.solve(maze, search, start=start, goal=goal, diagonal=diagonal).path


def kernel_row(maps, search, diagonal, costs, target):
    from benchmarks.peers import peers_for

    ratios, winners, mine = [], set(), []
    for maze, queries in maps:
        maze = with_costs(maze) if costs else maze
        runners = {"us": partial(ours, maze, search, diagonal)}
        runners |= {
            name: make(maze, search, diagonal) for name, make in peers_for(search, diagonal).items()
        }
        race(maze, queries[:1], runners)
        seconds = race(maze, queries, runners)
        mine.append(seconds.pop("us"))
        best = min(seconds, key=seconds.get)
        winners.add(best)
        ratios.append(seconds[best] / mine[-1])
    case = f"{search}, {8 if diagonal else 4} neighbours{', costs 1 to 9' if costs else ''}"
    each = f"{1000 * geometric_mean(mine) / QUERIES:.2f} ms"
    return [case, ", ".join(sorted(winners)), each, f"{target}×", summary(ratios)]


def textbook_rows(maps, search):
    from benchmarks.peers import python_pathfinding

    races = []
    for maze, queries in maps:
        runners = {
            "not recording": lambda *ends, m=maze: (
                textbook.explore(SearchRun(SEARCHES[search], m, *ends)).result.path
            ),
            "recording": lambda *ends, m=maze: [
                *map(m.cell, record(m.with_ends(*ends), search).path)
            ],
            "peer": python_pathfinding(maze, search, False),
        }
        races.append(race(maze, queries[:TEXTBOOK_QUERIES], runners))
    for how, target in (("not recording", 3), ("recording", 1.5)):
        each = f"{1000 * geometric_mean(r[how] for r in races) / TEXTBOOK_QUERIES:.0f} ms"
        ratios = [seconds["peer"] / seconds[how] for seconds in races]
        yield [
            f"textbook {search}, {how}",
            "python-pathfinding",
            each,
            f"{target}×",
            summary(ratios),
        ]


def summary(ratios):
    return f"**{geometric_mean(ratios):.1f}×** ({min(ratios):.1f} to {max(ratios):.1f})"


def write_largest(file, kind):
    side = 4096
    costs = b"\1" * side**2 if kind == "open" else generate(side, side, kind).costs
    file.write_bytes(costs)


def solve_largest(file):
    """In a process of its own: the first solve of a maze, once numba has started."""
    dedale.solve(dedale.Maze(800, 800, b"\1" * 800**2, (0, 0), (9, 9)))
    maze = dedale.Maze(4096, 4096, file.read_bytes(), (0, 0), (4095, 4095))
    began = time.perf_counter()
    result = dedale.solve(maze, "bfs")
    steps = len(result.path) - 1  # the path is built on first use
    seconds, memory = (
        time.perf_counter() - began,
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss,
    )
    return [f"{result.visited:,}", f"{steps:,}", f"{seconds:.2f} s", f"{memory / 1024:.0f} MB"]


def main():
    largest = []
    with tempfile.TemporaryDirectory() as folder:
        for kind in ("open", "backtracker"):
            afresh(write_largest, Path(folder, kind), kind)
            largest.append([kind, *afresh(solve_largest, Path(folder, kind))])
    maps = [(maze, queries_on(maze)) for maze in maps_in(sys.argv[1] if sys.argv[1:] else None)]
    rows = [kernel_row(maps, *case) for case in CASES]
    rows += [row for search in ("bfs", "dijkstra", "astar") for row in textbook_rows(maps, search)]
    print_table(
        ["case", "fastest peer", "our query", "target", "faster by (range over the maps)"], rows
    )
    print_table(
        ["BFS on 4096 × 4096", "visited", "steps", "time (target 1 s)", "peak (target 500 MB)"],
        largest,
    )


if __name__ == "__main__":
    main()
