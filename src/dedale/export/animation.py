"""`animate`: a recorded run that can be saved, or played in a notebook."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, BinaryIO

from dedale.export import standalone
from dedale.export.options import BOTH, TREE, Look, Options, format_of
from dedale.export.recording import our_run
from dedale.export.step_size import storyboard_for
from dedale.export.storyboard import Storyboard
from dedale.export.timeline import Progress
from dedale.formats.saving import writing
from dedale.language import LANGUAGES, DedaleError, user_language
from dedale.page import themes
from dedale.solver.solve import with_moves
from dedale.trace import Trace
from dedale.trace.recorder import record
from dedale.trace.recorder.tree import with_tree
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze
from dedale.worlds.puzzles import ChoicePuzzle, Puzzle, StatePuzzle
from dedale.worlds.puzzles.puzzle import check_no_options

if TYPE_CHECKING:
    from dedale.programs.watching.choosing import View


@dataclass(frozen=True)
class Animation:
    trace: Trace = field(repr=False)
    look: Look
    # Whether a step is a line, rather than a node. With None, the options decide.
    by_line: bool | None = None

    def save(
        self,
        path: str | os.PathLike[str],
        *,
        size: tuple[int, int] | None = None,
        scale: float | None = None,
        board_only: bool = False,
        speed: float | None = None,
        length: float | None = None,
        step: int | None = None,
        code: bool = False,
        picture: str | None = None,
    ) -> None:
        """Writes a .gif, .mp4, .png, .svg or .html file, whole or not at all."""
        kind = format_of(path)
        options = Options(size, scale, bool(board_only), speed, length, step, bool(code), picture)
        with writing(path) as file:
            self.write(file, kind, options)

    def write(self, file: BinaryIO, kind: str, options: Options, progress: Progress = iter) -> None:
        options.check(kind)
        if self.by_line is None:
            storyboard = storyboard_for(self.trace, kind, options)
        else:
            storyboard = Storyboard(self.trace, self.by_line)
        if options.picture in (TREE, BOTH) and not self.trace.tree:
            if self.trace.observed:
                raise DedaleError("error.no_tree")
            storyboard = Storyboard(with_tree(storyboard.trace), storyboard.by_line)
        options.check_step(storyboard.last_step)
        if kind == "html":
            html = standalone.html(
                self.trace, self.look, options.step or 0, storyboard.by_line, options.picture
            )
            file.write(html.encode())
        elif kind == "svg":
            from dedale.drawing.svg.pen import SvgPen  # here, so that `animate` is quick to import
            from dedale.export.picture.choosing import renderer_for

            renderer = renderer_for(SvgPen, storyboard, self.look, options)
            file.write(renderer.still(options.step).markup().encode())
        else:
            from dedale.export.picture.pixels import write_pixels  # only these need Pillow

            write_pixels(file, kind, storyboard, self.look, options, progress)

    def _repr_html_(self) -> str:
        return standalone.iframe(self.trace, self.look)


def animate(
    maze: Maze | Graph | Puzzle | Callable[[], object],
    algorithm: str | Callable[..., object] | None = None,
    *,
    start: Any = None,
    goal: Any = None,
    diagonal: bool = False,
    order: str | None = None,
    push: str = "reversed",
    lang: str | None = None,
    theme: str = "dark",
    title: str | None = None,
) -> Animation:
    """Records a search, or a learner's function, to play in a notebook or to save.

    A function alone is called with no argument, as in `animate(lambda: fibo(5))`.
    """
    look = checked_look(lang or user_language(), theme, title)
    if callable(maze):
        from dedale.programs.watching.cells import record_call

        return Animation(record_call(maze, guessing_view()), look)
    if isinstance(maze, StatePuzzle | ChoicePuzzle) and not callable(algorithm):
        check_no_options(start=start, goal=goal, diagonal=diagonal, order=order)
        return Animation(our_run(maze.speaking(look.language), algorithm, push), look)
    maze = with_moves(maze, diagonal, order).with_ends(start, goal)
    if callable(algorithm):
        from dedale.marking.calls.notebook import record_function

        return Animation(record_function(maze, algorithm, guessing_view()), look)
    return Animation(record(maze, algorithm, push=push), look)


def guessing_view() -> "View":
    from dedale.guessing.boards.own import guesses
    from dedale.programs.watching.choosing import View

    return View(guesses=guesses())


def checked_look(language: str, theme: str, title: str | None) -> Look:
    for option, value, names in (("lang", language, LANGUAGES), ("theme", theme, tuple(themes()))):
        if value not in names:
            raise DedaleError("cli.choice", option=option, value=str(value), names=list(names))
    return Look(language, theme, title and str(title).encode(errors="replace").decode())
