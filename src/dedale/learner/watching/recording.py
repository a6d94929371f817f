"""Runs a solver under the tracer, and says how the run ended."""

import inspect
import linecache
from collections.abc import Callable

from dedale.language import DedaleError, Sentence
from dedale.learner.answers import Answer, Judge, crash, line_of, read_answer
from dedale.learner.loading import Solver
from dedale.learner.program import Conventions
from dedale.learner.spying import spied
from dedale.learner.surroundings import Stop, allow_depth, surroundings
from dedale.learner.watching.meaning import Meaning
from dedale.learner.watching.tracer import Tracer
from dedale.maze import Maze, Moves
from dedale.maze.limits import check_replay_size
from dedale.trace.trace import REMOVE, Bar, Trace
from dedale.world.grid import Grid


class Recording:
    def __init__(
        self, maze: Maze, conventions: Conventions, title: str, path: str, source: str
    ) -> None:
        check_replay_size(maze.rows, maze.cols)
        self.maze, self.conventions, self.title = maze, conventions, title
        self.grid = conventions.grid_of(maze)
        self.tracer = Tracer(maze, path, source.rstrip().split("\n"), self.give_up)
        # Given the trace when the budget is spent: it may end the process, which no `except` stops.
        self.on_giving_up: Callable[[Trace], object] = lambda _: None

    def run(
        self,
        make_solver: Callable[[], Solver],
        cause_of: Callable[[BaseException], BaseException] = lambda e: e,
    ) -> Trace:
        tracer, ends = self.tracer, map(self.conventions.turned, self.maze.ends())
        grid = spied(self.grid, tracer.touched)
        try:
            with surroundings():
                solver = make_solver()
            with surroundings(tracer.print):
                allow_depth(len(self.maze.costs))
                answer = read_answer(tracer.follow(lambda: solver(grid, *ends)), self.conventions)
        except Stop as stop:
            return self.stopped(Sentence(stop.args[0], {"lines": tracer.lines}))
        except (Exception, SystemExit) as error:
            cause = cause_of(error)
            return self.stopped(crash(cause, tracer.path), line_of(cause, tracer.path) - 1)
        return self.answered(answer)

    def give_up(self) -> None:
        self.on_giving_up(self.stopped(Sentence("program.budget", {"lines": self.tracer.lines})))
        raise Stop("program.budget")

    def stopped(self, why: Sentence, line: int | None = None) -> Trace:
        """The trace ends on the line at fault, before the calls unwind."""
        events = self.tracer.events
        while events and events[-1][:2] == (REMOVE, self.tracer.calls):
            events.pop()
        return self.trace([why], "retreating", [], failed=True, line=line)

    def answered(self, answer: Answer) -> Trace:
        fault = Judge(self.conventions).fault(self.maze, answer)
        right = fault is None or fault.key == "fault.longer"
        if right and answer.path:
            said = Sentence("program.returned_path", {"steps": answer.length})
        else:
            said = Sentence("program.returned", {"answer": answer.text[:80]})
        verdict = fault or Sentence(
            "program.right_none" if answer.kind == "none" else "program.right"
        )
        path = [self.maze.index(cell) for cell in answer.path or []] if right else []
        return self.trace([said, verdict], "found" if right else "retreating", path)

    def trace(
        self,
        outcome: list[Sentence],
        status: str,
        path: list[int],
        failed: bool = False,
        line: int | None = None,
    ) -> Trace:
        tracer = self.tracer
        tracer.print("\n" * bool(tracer.unprinted))
        meaning = Meaning(tracer, self.conventions)
        rows, texts = meaning.rows(path, line)
        return Trace(
            world=Grid(self.maze),
            search="program",
            source=tracer.source,
            rows=rows,
            containers=meaning.containers(),
            frontier=meaning.frontier,
            layers=meaning.layers(),
            bars=[
                Bar("lines", "program.lines", "violet", tracer.lines),
                Bar("read", "program.read", "visited", len(set(tracer.read.keys))),
                Bar("waiting", "program.waiting", "waiting"),
            ],
            path=path,
            outcome=outcome,
            status=status,
            title=self.title,
            failed=failed,
            texts=texts,
        )


def record_function(maze: Maze, function: Solver) -> Trace:
    """In this process, as a notebook needs. Its lines are those of its file, or of its cell."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    source = "".join(linecache.getlines(code.co_filename)) if code else ""
    if not code or not source:
        raise DedaleError("error.no_source")
    recording = Recording(
        maze.with_moves(Moves()), Conventions(), code.co_name, code.co_filename, source
    )
    maze.ends()
    return recording.run(lambda: function)
