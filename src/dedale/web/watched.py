"""The jobs of `dedale watch`. They run the file named on the command line, and no other code."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from dedale import engine
from dedale.graph import Graph
from dedale.language import DedaleError
from dedale.maze import Maze
from dedale.trace import Trace
from dedale.web.jobs import JOBS, Job


@dataclass(frozen=True)
class Watched:
    file: Path
    record: Callable[[Maze], Trace]

    def jobs(self) -> dict[str, Job]:
        """Those that start a child process need no worker of their own."""

        def record(maze: Maze | Graph, *_: object) -> list[Trace]:
            if isinstance(maze, Graph):
                raise DedaleError("error.program_on_graph")
            return [self.record(maze)]

        return JOBS | {
            "traces": Job(partial(engine.traces, record=record), in_thread=True),
            "export": Job(partial(engine.exported, record=record), in_thread=True),
            "version": Job(lambda _: self.version(), in_thread=True),
        }

    def version(self) -> bytes:
        """Changes whenever the file, or a module beside it, is saved."""
        times = []
        for path in sorted({self.file, *self.file.parent.glob("*.py")}):
            with suppress(OSError):  # an editor may remove a file for a moment as it saves
                times.append(path.stat().st_mtime_ns)
        return str(hash(tuple(times))).encode()
