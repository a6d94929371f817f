"""A convention: how a problem goes into a program, and how its answer is read."""

import ast
from dataclasses import dataclass
from functools import cache

from dedale.marking.calls.forms import Form, GridForm
from dedale.marking.problems import PATH
from dedale.programs.following.parts import Way
from dedale.worlds.maze import Maze

# Where a program that is not told its ends takes them; doors.py has more.
FREE, CORNERS, INNER_CORNERS, EXAMPLE = "free", "corners", "inner corners", "example"


@dataclass(frozen=True)
class Call:
    """Of a function, with the globals to set first; or of the whole file, as a script."""

    function: str = ""  # its name, or `Class.method`
    code: str = ""  # in terms of grid or graph, start and goal, as --call is
    settings: tuple[tuple[str, str], ...] = ()  # each a global, and the code of its value
    layout: str | None = None  # of a script's input, as in "{rows} {cols}\n{grid}"
    file: str | None = None  # the name under which a script finds that; "" for its first argument
    literal: tuple[int, int] | None = None  # the line and column of the grid that ours replaces
    implies: tuple[str, ...] = ()  # the ends that a --call leaves to the globals of those names
    is_square: bool = False  # whether it has one number for both sides

    def mentions(self, name: str) -> bool:
        return (
            name in self.implies
            or name in names_read(self.code)
            or any(name in names_read(code) for _, code in self.settings)
            or f"{{{name}}}" in (self.layout or "")
        )


@dataclass(frozen=True)
class Reading:
    """Where the answer is, and what it is."""

    channel: tuple[int | str, ...]  # see outputs.py
    form: str  # see answers.py
    way: Way = ()  # to the node in each entry
    swapped: bool = False  # whether its cells are the other way round from those it was given
    backwards: bool = False
    lacks_start: bool = False
    lacks_goal: bool = False
    offset: int = 0  # 1 if a length counts cells
    token: str = ""  # a mark, an attribute or an alphabet; or the words that mean yes or no
    no_path: str = ""  # the text that it gives whenever there is none


@dataclass(frozen=True)
class Convention:
    call: Call
    form: Form
    task: str = PATH
    frame: str = FREE
    example: Maze | None = None  # whose size, ends and border are kept
    reading: Reading | None = None
    found: Reading | None = None  # a returned yes or no, when the path is elsewhere
    is_assumed: bool = False  # the documented one, though the program does not fit it
    ran: bool = True  # False if it only ever met errors that tell of other arguments

    @property
    def tells_goal(self) -> bool:
        is_marked = isinstance(self.form, GridForm) and self.form.goal_mark is not None
        return self.frame != FREE or self.call.mentions("goal") or is_marked

    @property
    def says_only_yes(self) -> bool:
        return self.reading is not None and self.reading.form in ("truth", "words")

    @property
    def marks_both_ends(self) -> bool:
        """Then no cell can be both."""
        form = self.form
        is_marked = isinstance(form, GridForm) and None not in (form.start_mark, form.goal_mark)
        return is_marked and not self.passes_both_ends

    @property
    def passes_both_ends(self) -> bool:
        return self.call.mentions("start") and self.call.mentions("goal")


@cache
def names_read(code: str) -> set[str]:
    names = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}
