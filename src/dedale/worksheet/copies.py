"""Gives each pupil another problem, of like difficulty."""

from collections.abc import Callable, Hashable
from typing import Protocol, Self, TypeVar

from dedale.language import DedaleError

SAMPLE = 7  # problems, of which the first sheet takes the median


class Comparable(Protocol):
    @property
    def difficulty(self) -> int: ...

    @property
    def fingerprint(self) -> Hashable:
        """No two copies have the same."""

    def is_like(self, other: Self) -> bool: ...


Problem = TypeVar("Problem", bound=Comparable)


def copies_of(
    propose: Callable[[], Problem | None], count: int, max_tries: int, first: Problem | None = None
) -> list[Problem]:
    """`propose` draws a problem by chance, and gives None if that one is not worth asking."""
    if first is None:
        # The others must be like the first, which would be hard if it were unusually short or long.
        sample = [next_problem(propose, [], max_tries) for _ in range(SAMPLE)]
        first = sorted(sample, key=lambda problem: problem.difficulty)[SAMPLE // 2]
    problems = [first]
    while len(problems) < count:
        problems.append(next_problem(propose, problems, max_tries))
    return problems


def next_problem(
    propose: Callable[[], Problem | None], earlier: list[Problem], max_tries: int
) -> Problem:
    taken = {problem.fingerprint for problem in earlier}
    for _ in range(max_tries):
        problem = propose()
        if problem is None or problem.fingerprint in taken:
            continue
        if not earlier or problem.is_like(earlier[0]):
            return problem
    raise DedaleError("error.too_few_boards", count=len(earlier))
