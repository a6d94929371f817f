"""`animate`: a recorded run that can be saved, or played in a notebook."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import BinaryIO

from dedale.export.options import Look, Options, format_of
from dedale.export.show import SearchShow, Show
from dedale.export.timeline import Shot, plan
from dedale.formats.saving import writing
from dedale.language import LANGUAGES, DedaleError, user_language
from dedale.maze import Cell, Maze, Moves
from dedale.maze.maze import checked_maze
from dedale.maze.moves import USUAL_ORDER
from dedale.page import themes
from dedale.trace import record

Progress = Callable[[Sequence[Shot]], Iterable[Shot]]


@dataclass(frozen=True)
class Animation:
    show: Show = field(repr=False)
    look: Look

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
    ) -> None:
        """Writes a .gif, .mp4, .png or .html file, whole or not at all."""
        kind = format_of(path)
        with writing(path) as file:
            self.write(file, kind, Options(size, scale, bool(board_only), speed, length, step))

    def write(self, file: BinaryIO, kind: str, options: Options, progress: Progress = iter) -> None:
        # Pillow and PyAV are slow to import, so they wait until here.
        from dedale.export import gif, mp4, standalone
        from dedale.export.picture import Camera

        options.check(kind, self.show.last_step)
        if kind == "html":
            file.write(standalone.html(self.show, self.look, options.step or 0).encode())
            return
        camera = Camera(self.show, self.look, options, even=kind == "mp4")
        if kind == "png":
            step = self.show.last_step if options.step is None else options.step
            camera.in_colour(camera.shoot(Shot(step))).save(file, "PNG")
            return
        shots, milliseconds = plan(self.show, options.speed, options.length)
        if kind == "gif":
            gif.write(file, camera, progress(shots), milliseconds)
        else:
            mp4.write(file, camera, progress(shots), len(shots), milliseconds)

    def _repr_html_(self) -> str:
        from dedale.export import standalone

        return standalone.iframe(self.show, self.look)


def animate(
    maze: Maze,
    algorithm: str | Callable[..., object] | None = None,
    *,
    start: Cell | None = None,
    goal: Cell | None = None,
    diagonal: bool = False,
    order: str = USUAL_ORDER,
    lang: str | None = None,
    theme: str = "dark",
    title: str | None = None,
) -> Animation:
    """Records a search, or a function of (grid, start, goal), to play in a notebook or to save."""
    look = checked_look(lang or user_language(), theme, title)
    maze = checked_maze(maze).with_ends(start, goal).with_moves(Moves(diagonal, order))
    if callable(algorithm):
        from dedale.export.program_show import ProgramShow
        from dedale.learner.watching.recording import record_function

        return Animation(ProgramShow(record_function(maze, algorithm)), look)
    return Animation(SearchShow(record(maze, algorithm)), look)


def checked_look(language: str, theme: str, title: str | None) -> Look:
    for option, value, names in (("lang", language, LANGUAGES), ("theme", theme, tuple(themes()))):
        if value not in names:
            raise DedaleError("cli.choice", option=option, value=str(value), names=list(names))
    return Look(language, theme, title and str(title).encode(errors="replace").decode())
