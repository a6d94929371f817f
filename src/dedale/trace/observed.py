"""What the trace of a learner's run holds beyond that of our own searches.

Its search, if one was recognised, fills the usual containers. What was only observed has these
roles, and the value of each such row is the place of its text, whose fields are parted by tabs:

calls      the call stack: `explore(…, 2, 3)`
ended      the last calls, which end with the run. Their variables stay on show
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
    own_data: bool = True  # False if it was called on our board
    has_uncalled: bool = False  # whether the file defines a function that never ran
    inferred: list[Sentence] = field(default_factory=list)  # how the run was made and read
    options: dict[str, list[Option]] = field(default_factory=dict)  # search, world, frontier
    error: str = ""  # in Python's own words
