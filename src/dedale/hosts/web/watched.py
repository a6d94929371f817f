"""The jobs of `dedale watch`. They run the file named on the command line, and no other code."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from dedale.hosts import engine, runner
from dedale.hosts.engine.programs import choice_of
from dedale.hosts.engine.requests import parse
from dedale.hosts.jobs.courses import Known
from dedale.hosts.web.jobs import JOBS, ServerJob
from dedale.programs.program import Program
from dedale.programs.watching.choosing import Choice
from dedale.trace import Trace
from dedale.worlds.graph import Graph
from dedale.worlds.maze import Maze

MAX_FILES = 500  # whose times are looked at
BESIDE = ("*.py", "*.txt", "*.csv")


@dataclass
class Watched:
    file: Path
    open_program: Callable[[], Program]  # as the file then stands
    own: bool  # whether it is first run on its own data
    choice: Choice
    children: runner.Children
    inputs: list[Path] = field(default_factory=list)  # other files that it depends on
    known: dict[bytes, Known] = field(default_factory=dict)  # for the current version

    def settings(self) -> dict[str, object]:
        """The page keeps the learner's choices under that identity."""
        identity = hashlib.sha256(bytes(self.file)).hexdigest()[:16]
        return {"file": identity, "own": self.own, "choice": vars(self.choice)}

    def jobs(self) -> dict[str, ServerJob]:
        """Those that start a child process need no worker of their own."""
        return JOBS | {
            "traces": ServerJob(partial(self.answer, engine.traces), in_thread=True),
            "export": ServerJob(partial(self.answer, engine.exported), in_thread=True),
            "abilities": ServerJob(lambda _: self.abilities(), in_thread=True),
            "version": ServerJob(lambda _: self.version(), in_thread=True),
        }

    def answer(self, job: Callable[..., bytes], body: bytes) -> bytes:
        return job(body, record=partial(self.record, *choice_of(parse(body))))

    def record(self, own: bool, choice: Choice, board: Maze | Graph, *_: object) -> list[Trace]:
        program, known = self.open_program(), self.conventions()
        return [runner.watch(program, board, choice, own, known, self.children).trace]

    def abilities(self) -> bytes:
        able = runner.abilities(self.open_program(), self.conventions(), self.children)
        return json.dumps(able).encode()

    def conventions(self) -> Known:
        """Finding them takes experiments, so they are kept until the file is saved."""
        version = self.version()
        known = self.known.get(version, {})
        self.known = {version: known}
        return known

    def version(self) -> bytes:
        """Changes whenever the file, or a module or a text beside it, is saved."""
        beside = [path for pattern in BESIDE for path in self.file.parent.glob(pattern)]
        times = []
        for path in (self.file, *self.inputs, *sorted(beside)[:MAX_FILES]):
            with suppress(OSError):  # an editor may remove a file for a moment as it saves
                times.append(path.stat().st_mtime_ns)
        return str(hash(tuple(times))).encode()
