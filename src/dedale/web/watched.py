"""The jobs of `dedale watch`. They run the file named on the command line, and no other code."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from dedale.export.program_show import ProgramShow
from dedale.learner.watching.trace import ProgramTrace
from dedale.maze import Maze
from dedale.web.jobs import JOBS, Job, exported, maze_of, parse


@dataclass(frozen=True)
class Watched:
    file: Path
    record: Callable[[Maze], ProgramTrace]

    def jobs(self) -> dict[str, Job]:
        """Those that start a child process need no worker of their own."""
        return JOBS | {
            "traces": Job(lambda body: self.record(maze_of(parse(body))).pack(), in_thread=True),
            "export": Job(
                lambda body: exported(body, lambda maze, _: ProgramShow(self.record(maze))),
                in_thread=True,
            ),
            "version": Job(lambda _: self.version(), in_thread=True),
        }

    def version(self) -> bytes:
        """Changes whenever the file, or a module beside it, is saved."""
        times = []
        for path in sorted({self.file, *self.file.parent.glob("*.py")}):
            with suppress(OSError):  # an editor may remove a file for a moment as it saves
                times.append(path.stat().st_mtime_ns)
        return str(hash(tuple(times))).encode()
