"""Reads a Moving AI scenario file: on each line a query, and its published optimal length."""

import os
import re
from decimal import Decimal
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from dedale.formats.hints import Hints
from dedale.formats.load import load, read_file
from dedale.formats.source import Source
from dedale.language import DedaleError
from dedale.worlds.maze import Cell, Maze
from dedale.worlds.maze.maze import WALL

# Bucket, map, width, height, start x, start y, goal x, goal y, length.
LINE = re.compile(r"\s*\d+\s+(\S.{0,400}?)" + r"\s+(\d{1,9})" * 6 + r"\s+(\d{1,12}(?:[.,]\d+)?)\s*")
ROOT_ERROR = 1e-7  # publishers take √2 to seven digits or so


class Scenario(NamedTuple):
    line: int
    maze: Maze
    start: Cell
    goal: Cell
    length: Decimal  # which keeps its decimals as they were written

    def fault(self) -> str | None:
        """It tells why the query cannot be run, if so: `outside` or `wall`."""
        ends, maze = (self.start, self.goal), self.maze
        if any(row >= maze.rows or col >= maze.cols for row, col in ends):
            return "outside"
        return "wall" if any(maze.costs[maze.index(end)] == WALL for end in ends) else None

    def decimals(self) -> int:
        return -int(self.length.as_tuple().exponent)

    def matches(self, cost: float | None) -> bool:
        """It tells whether the cost rounds to the published length. A whole length is exact."""
        rounding = 0.5 / 10 ** self.decimals() if self.decimals() else 0
        return cost is not None and abs(cost - float(self.length)) <= rounding + ROOT_ERROR * cost


def read_scenarios(name: str) -> list[Scenario]:
    maps: dict[str, Maze] = {}
    scenarios = []
    for number, line in enumerate(Source(read_file(name), Hints()).text.split("\n"), 1):
        if not line.strip() or line.lstrip().lower().startswith("version"):
            continue
        if not (found := LINE.fullmatch(line[:1000])):
            raise DedaleError("error.scenario", line=number)
        width, height, start_x, start_y, goal_x, goal_y = map(int, found.groups()[1:7])
        if found[1] not in maps:
            content = load(find_map(Path(name), found[1], number))
            if not isinstance(content, Maze):
                raise DedaleError("error.only_for_mazes", option="scenarios")
            maps[found[1]] = content
        maze = maps[found[1]]
        if (maze.rows, maze.cols) != (height, width):
            raise DedaleError("error.scenario_size", line=number, rows=maze.rows, cols=maze.cols)
        length = Decimal(found[8].replace(",", "."))
        scenarios.append(Scenario(number, maze, (start_y, start_x), (goal_y, goal_x), length))
    if not scenarios:
        raise DedaleError("error.scenario", line=1)
    return scenarios


def find_map(scenario_file: Path, written: str, line: int) -> Path:
    """The map is where the file says; else beside it, since its folders are seldom the user's."""
    name = PureWindowsPath(written).name  # which splits on either kind of slash
    for path in (scenario_file.parent / written, scenario_file.parent / name):
        if os.path.isfile(path):
            return path
    raise DedaleError("error.no_map", line=line, name=name)
