"""Hosts a watch or a check: each of its jobs gets a child process of its own."""

import os
from typing import Any, TypeVar

from dedale.formats.examples import load_graph, load_maze
from dedale.formats.load import read_file
from dedale.hosts.jobs import courses
from dedale.hosts.runner.children import Children
from dedale.programs.jobs import Course
from dedale.programs.program import Program
from dedale.programs.running.sources import source_of
from dedale.programs.watching.choosing import Choice
from dedale.programs.watching.telling import Watch
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze

T = TypeVar("T")


def open_program(name: str, **options: Any) -> Program:
    return Program(os.path.abspath(name), source_of(name, read_file(name)), **options)


def hosted(course: Course[T], children: Children | None) -> T:
    if children is None:
        with Children() as own:
            return hosted(course, own)
    try:
        job = next(course)
        while True:
            job = course.send(children.run(job))
    except StopIteration as end:
        result: T = end.value
        return result


def watch(
    program: Program,
    board: Maze | Graph | None = None,
    choice: Choice | None = None,
    own: bool = False,
    known: courses.Known | None = None,
    children: Children | None = None,
) -> Watch:
    """With no board, or if `own`, the program runs on its own data where it has any."""
    own = own or board is None
    boards: list[Maze | Graph] = [board or load_maze("welcome")]
    if own:
        boards.append(load_graph("lettered"))
    if known is None:
        known = {}
    return hosted(courses.watching(program, boards, own, choice or Choice(), known), children)


def abilities(
    program: Program, known: courses.Known, children: Children | None = None
) -> dict[str, bool]:
    return hosted(courses.abilities(program, known), children)
