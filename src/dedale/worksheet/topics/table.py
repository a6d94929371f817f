"""The one table of the topics, and the problems that a class is given on one of them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from dedale.language import DedaleError
from dedale.worksheet.copies import copies_of
from dedale.worksheet.topics import settings, variations
from dedale.worksheet.topics.call_trees import calls_problem
from dedale.worksheet.topics.next_states import states_problem
from dedale.worksheet.topics.problem import TopicProblem
from dedale.worksheet.topics.traversals import traversals_problem
from dedale.worlds.maze.generators.dice import Dice
from dedale.worlds.puzzles import Puzzle, of_choices, of_states

MAX_TRIES = 500  # for each copy


@dataclass(frozen=True)
class Topic:
    kind: type[Puzzle]
    problem: Callable[[Any, Dice, bool], TopicProblem]  # from its start, or from anywhere
    varied: Callable[[Puzzle, Dice], variations.Settings]


ROWS = [
    Topic(of_states.Jugs, states_problem, variations.jugs),
    Topic(of_states.River, states_problem, variations.unchanged),
    Topic(of_states.Tiles, states_problem, variations.tiles),
    Topic(of_choices.Queens, calls_problem, variations.queens),
    Topic(of_choices.Sudoku, calls_problem, variations.sudoku),
    Topic(of_choices.Knight, calls_problem, variations.knight),
    Topic(of_choices.SubsetSum, calls_problem, variations.subset_sum),
    Topic(settings.Fibonacci, calls_problem, variations.fibonacci),
    Topic(settings.Binomial, calls_problem, variations.binomial),
    Topic(settings.Gcd, calls_problem, variations.gcd),
    Topic(settings.Power, calls_problem, variations.power),
    Topic(settings.Hanoi, calls_problem, variations.hanoi),
    Topic(settings.BinaryTree, traversals_problem, variations.unchanged),
]
TOPICS = {topic.kind.name: topic for topic in ROWS}


def topic_from(text: str, language: str, pruning: bool = True) -> Puzzle:
    """The last settings may be left out, and are then the usual ones."""
    name, *given = text.split(":")
    kind = TOPICS[name].kind
    usual = list(kind.usual.values())
    return kind((*given, *usual[len(given) :]), language, pruning)


def topic_problems(puzzle: Puzzle, count: int, seed: int, keeps_first: bool) -> list[TopicProblem]:
    """With `keeps_first`, the first is on that very puzzle, from its start."""
    topic, dice = TOPICS[puzzle.name], Dice(seed)

    def propose() -> TopicProblem | None:
        other = replace(puzzle, settings=tuple(map(str, topic.varied(puzzle, dice))))
        with suppress(DedaleError):  # it may be over too soon
            problem = topic.problem(other, dice, False)
            return problem if problem.is_instructive else None
        return None

    first = topic.problem(puzzle, dice, True) if keeps_first else None
    return copies_of(propose, count, MAX_TRIES, first)
