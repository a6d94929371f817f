"""Every job, through the page, the commands and Python: python -m benchmarks.jobs [WORD]

With a word, only the jobs that have it in their name are timed.
"""

import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from functools import partial
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from benchmarks import job_inputs as inputs
from benchmarks.job_timing import (
    MAX_SILENCE,
    exporting,
    generating,
    in_python,
    marking,
    on_page,
    on_terminal,
    opening,
    pressing,
    printing,
    reviewing,
    setting_up,
)
from benchmarks.page import WINDOW
from benchmarks.report import print_table
from dedale import animate, load, solve
from tests.chromium import launch
from tests.page.python.pupil import Pupil
from tests.running import serving


class Sizes(NamedTuple):
    small: object
    large: object
    unit: str
    make: Callable = str  # from a size to what the job is given: mostly, the name of a file


class Job(NamedTuple):
    """An interface that does not offer the job has None."""

    name: str
    sizes: Sizes
    page: Callable | None
    command: str | None
    python: Callable | None = None


def solve_with(search):
    return lambda file: solve(load(file), search).path


def animated(file):
    """An animation gives each vertex a place, and plays a puzzle."""
    animate(load(file))


def export(kind):
    def save(file):
        animate(load(file)).save(f"out.{kind}")

    return Job(f"export {kind}", MAZES, exporting(kind), f"export {{}} -o out.{kind}", save)


MAZES = Sizes(15, 101, "cells a side", inputs.maze_file)
WORKBOOKS = MAZES._replace(make=inputs.workbook_file)
PROGRAMS = Sizes(15, 45, "cells a side", inputs.program_file)
GRAPHS = Sizes(14, 190, "vertices", inputs.graph_file)
DOTS = GRAPHS._replace(make=inputs.dot_file)
SIDES, VERTICES = MAZES._replace(make=str), GRAPHS._replace(make=str)
COPIES = Sizes(1, 35, "copies")
CLASSES = Sizes(3, 35, "pupils", inputs.class_folder)
EXERCISES = Sizes("neighbours", "astar", "exercise", inputs.teachers_file)
TILES = Sizes("123405786", "867254301", "the tiles", "tiles:{}".format)  # 2 moves, and 31
QUEENS = Sizes(4, 10, "queens", "queens:{}".format)
ARRANGE = pressing("#edits [data-opens=settings-dialog]", "#arrange")
WORKSHEET = "worksheet {} --copies {{}} --seed 1 -o out.html --force"

JOBS = [
    Job("open a maze", MAZES, opening, None, load),
    Job("open a workbook", WORKBOOKS, opening, "solve {}", load),
    Job("open a DOT file", DOTS, opening, "solve {}", load),
    Job("solve a maze", MAZES, pressing("#search-astar"), "solve {} -a astar", solve_with("astar")),
    Job("solve a graph", GRAPHS, pressing("#search-dfs"), "solve {} -a dfs", solve_with("dfs")),
    Job("solve a puzzle", TILES, setting_up, "solve {}", solve_with("bfs")),
    Job("play a backtracking puzzle", QUEENS, setting_up, "export {} -o out.html", animated),
    Job("compare", MAZES, pressing("#compare"), "compare {}"),
    Job("generate a maze", SIDES, generating("grid", "rows", "cols"), "generate {0}x{0}"),
    Job("generate a graph", VERTICES, generating("graph", "vertices"), "generate {} --graph"),
    Job("lay out a graph", GRAPHS, ARRANGE, "export {} -o out.svg", animated),
    Job("save as text", MAZES, pressing("#save-text"), None, lambda file: load(file).to_text()),
    *map(export, ("png", "svg", "html", "gif", "mp4")),
    Job("share a link", MAZES, pressing("#share"), None),
    Job("worksheet", COPIES, printing("grid"), WORKSHEET.format("--grid-size 5x5")),
    Job("worksheet on calls", COPIES, printing("fibonacci"), WORKSHEET.format("fibonacci")),
    Job("worksheet on a puzzle", COPIES, printing("tiles"), WORKSHEET.format("tiles")),
    Job("site", MAZES, None, "site site {}"),
    Job("watch", PROGRAMS, pressing("#run"), "watch {} --json"),
    Job("check a program", PROGRAMS, pressing("#check"), "check {}"),
    Job("check a class", CLASSES, marking, "check {} --exercise dijkstra"),
    Job("exercise", EXERCISES, reviewing, "exercise {}"),
]


def figure(measure):
    """A quick job is timed twice, since its first time may be that of a cold start."""
    timing = measure()
    if timing.seconds < 2 * MAX_SILENCE:
        timing = min(timing, measure())
    return f"**{timing.seconds:.2f} !**" if timing.is_silent else f"{timing.seconds:.2f}"


def row_for(job, ui):
    small, large, unit, make = job.sizes
    givens = [make(small), make(large)]
    row = [job.name, f"{unit}: {small} / {large}"]
    timers = [(partial(on_page, ui), job.page), (on_terminal, job.command), (in_python, job.python)]
    for timer, way in timers:
        figures = [figure(partial(timer, way, given)) for given in givens if way]
        row.append(" / ".join(figures))
    return row


def main():
    jobs = [job for job in JOBS if "".join(sys.argv[1:]) in job.name]
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        serving() as server,
        chdir(folder),
    ):
        page = launch(playwright).new_page(viewport=WINDOW)
        page.goto(server.address)
        ui = Pupil(page).settled().go("code")
        ui.run()  # which starts the page's Python
        rows = [row_for(job, ui) for job in jobs]
    print_table(["job", "small / large", "page", "command", "Python"], rows)
    print(f"\nSeconds. A ! marks a wait of over {MAX_SILENCE} s with no sign of progress.")


if __name__ == "__main__":
    main()
