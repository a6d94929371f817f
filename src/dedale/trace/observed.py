"""What the trace of a learner's run holds beyond that of our own searches.

Its search, if one was recognised, fills the usual containers. What was only observed has these
roles, and the value of each such row is the place of its text, whose fields are parted by tabs:

calls      the call stack: `explore(…, 2, 3)`
variables  the scope, the name, the value, and the number of the container that holds its
           entries, if any. The scope is a module's file, or a depth among the calls, from 1
contents   the entries of a list, a deque, a set or a dictionary: the entry, or a key and its
           value. There are many of these, and each is used again once no variable names it
prints     a line
written    a cell of the grid, and its new value
read       a cell of the grid
"""

from dataclasses import dataclass, field

from dedale.language import Sentence


@dataclass(frozen=True)
class Option:
    """A search, a world or a frontier that the learner may choose."""

    key: str  # the same from one run to the next
    label: Sentence
    chosen: bool = False


@dataclass(frozen=True)
class Observed:
    files: dict[str, int]  # where each file's lines begin in the trace's source
    own_data: bool = True  # False if it was called on our board
    values: list[str] = field(default_factory=list)  # the grid's own, as the search began
    has_start: bool = True  # False if the world's start is no more than one of several
    has_uncalled: bool = False  # whether the file defines a function that never ran
    inferred: list[Sentence] = field(default_factory=list)  # how the run was made and read
    options: dict[str, list[Option]] = field(default_factory=dict)  # search, world, frontier
    blamed: list[int] = field(default_factory=list)  # the lines to light at the end
    error: str = ""  # in Python's own words
    faulty_step: list[int] = field(default_factory=list)  # one or two nodes of a wrong path
