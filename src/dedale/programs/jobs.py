"""A job for a fresh Python, and how it ended.

A course is a generator: it yields a job, is sent how that job ended, and in the end returns its
result. So the command line and a browser can host it alike.
"""

import dataclasses
from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeVar

from dedale.programs.faults import Fault
from dedale.programs.program import Program

T = TypeVar("T")
# Told what is under way, so that a host knows that the process lives, and what to say if it dies.
Report = Callable[[object], object]


class Job(NamedTuple):
    name: str  # in hosts/jobs/table.py
    program: Program
    arguments: tuple[Any, ...]


@dataclasses.dataclass
class End:
    result: Any = None
    failure: Fault | None = None  # why there is no result
    # The latest of each class that was reported, by its name; and the very "last".
    reported: dict[str, Any] = dataclasses.field(default_factory=dict)


Course = Generator[Job, End, T]
