"""A convention: how a problem goes into a program, and how its answer is read."""

import ast
from dataclasses import dataclass
from functools import cache

from dedale.marking.calls.forms import Form, GridForm
from dedale.marking.problems import PATH
from dedale.programs.following.parts import Way
from dedale.worlds.maze import Maze

# Where the start and the goal may lie. A program that is not told them has places of its own.
FREE, CORNERS, INNER_CORNERS = "free", "corners", "inner_corners"
WAY_OUT = "way_out"  # the start is inside, and the goal is the only gap in the border
EXAMPLE = "example"  # where the file's own maze has them
RETURNED = ("return",)


@dataclass(frozen=True)
class Call:
    """A function is called, with some globals set first; or the whole file runs as a script."""

    function: str = ""  # its name, or `Class.method`
    code: str = ""  # in terms of grid or graph, start and goal, as --call is
    settings: tuple[tuple[str, str], ...] = ()  # each a global, and the code of its value
    layout: str | None = None  # of a script's input, as in "{rows} {cols}\n{grid}"
    file: str | None = None  # the name under which a script finds that
    literal: tuple[int, int] | None = None  # the line and column of the grid that ours replaces
    tells_start: bool = False
    tells_goal: bool = False
    has_one_side: bool = False  # whether it is given one number for the maze's size


@dataclass(frozen=True)
class Reading:
    """Where the answer is, and what it is."""

    channel: tuple[int | str, ...]  # see channels.py
    form: str  # see answers.py
    way: Way = ()  # to the node in each entry
    swapped: bool = False  # whether its cells are the other way round from those it was given
    backwards: bool = False
    lacks_start: bool = False
    lacks_goal: bool = False
    offset: int = 0  # 1 if a length counts cells
    token: str = ""  # a mark, an attribute or an alphabet; or the words that mean yes or no
    no_path: str = ""  # the text that it gives whenever there is none

    @property
    def is_returned(self) -> bool:
        return self.channel[:1] == RETURNED

    @property
    def is_yes_or_no(self) -> bool:
        return self.form in ("truth", "words")


@dataclass(frozen=True)
class Convention:
    call: Call
    form: Form
    task: str = PATH
    placement: str = FREE
    example: Maze | None = None  # whose size, ends and border are kept
    reading: Reading | None = None
    found: Reading | None = None  # a returned yes or no, when the path is elsewhere
    is_square: bool = False  # whether it is only given square mazes
    is_assumed: bool = False  # the documented one, though the program does not fit it
    ran: bool = True  # False if it only ever met errors that tell of other arguments

    @property
    def tells_goal(self) -> bool:
        is_marked = isinstance(self.form, GridForm) and self.form.goal_mark is not None
        return self.placement != FREE or self.call.tells_goal or is_marked

    @property
    def returns(self) -> bool:
        reading = self.found or self.reading
        return reading is not None and reading.is_returned

    @property
    def says_only_yes(self) -> bool:
        return self.reading is not None and self.reading.is_yes_or_no

    @property
    def marks_both_ends(self) -> bool:
        """If the grid alone says where the ends are, no cell can be both."""
        form = self.form
        is_marked = isinstance(form, GridForm) and None not in (form.start_mark, form.goal_mark)
        return is_marked and not self.passes_both_ends

    @property
    def passes_both_ends(self) -> bool:
        return self.call.tells_start and self.call.tells_goal


@cache
def names_read(code: str) -> set[str]:
    names = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}
