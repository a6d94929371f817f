"""One run of a learner's code under the tracer, from its start to its trace."""

import os
import random
from collections.abc import Callable
from types import FrameType

from dedale.language import Sentence
from dedale.programs.faults import Fault
from dedale.programs.recording.shadows import LEAVE, Shadow
from dedale.programs.recording.tracer import Tracer
from dedale.programs.running.steps import Budget
from dedale.programs.running.surroundings import Stop, surroundings
from dedale.programs.running.windows import EVENTS
from dedale.programs.watching.ending import Ending, failure, out_of_budget
from dedale.worlds.graph.limits import MAX_DRAWN_VERTICES

MAX_LINES = 1_000_000
MIN_LINES, MIN_LINES_ON_OWN_DATA, LINES_A_NODE = 20_000, 100_000, 400
MAX_STEPS = 50_000_000  # for what is not traced, such as a comprehension


class Session:
    """`sources` has the text of each of the learner's files, and grows as they are imported.
    `size` is that of our board, if it is given one."""

    def __init__(self, sources: dict[str, str], size: int | None = None) -> None:
        self.size = size
        self.sources, first = sources, next(iter(sources))
        self.folder = os.path.dirname(first)
        self.tracer = Tracer(self.source_of, self.name_of, self.budget, self.give_up)
        self.tracer.add_file(first, sources[first])
        self.stopped: Ending | None = None
        self.error: BaseException | None = None
        self.said: list[Sentence] = []  # of how it was run

    def source_of(self, frame: FrameType) -> str | None:
        return self.sources.get(frame.f_code.co_filename)

    def name_of(self, path: str) -> str:
        return path.removeprefix(self.folder + os.sep)

    def budget(self) -> int:
        """In lines. A search that scans a table at each visit needs the square of its size."""
        shadows = self.tracer.memory.shadows.values()
        size = self.size or max(map(size_of, shadows), default=0)
        least = MIN_LINES if self.size else MIN_LINES_ON_OWN_DATA
        return min(least + LINES_A_NODE * size + 10 * min(size, MAX_DRAWN_VERTICES) ** 2, MAX_LINES)

    def give_up(self) -> None:
        self.stopped = out_of_budget(self.tracer)
        Budget(0)  # tracing ends here, so the counter must defeat any `except`
        raise Stop(Fault.ENDLESS)

    def follow(self, action: Callable[[], object], typed: str | None) -> object:
        """The action's result. If it failed, `stopped` says how."""
        log = self.tracer.log
        EVENTS.progress = lambda: log.writes
        Budget(MAX_STEPS)
        random.seed(0)  # so that a reload and an export show the same run
        try:
            with surroundings(log.print, typed), self.tracer.tracing():
                return action()
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self.error = error
        finally:
            EVENTS.progress = int
        return None

    def ending(self, error: BaseException | None) -> Ending:
        if self.stopped:
            return self.stopped
        if error is None or isinstance(error, SystemExit):
            return Ending()
        return failure(error, self.tracer, self.sources)


def size_of(shadow: Shadow) -> int:
    """How many nodes it may hold. A frontier does not count: an endless search swells it."""
    if any(change.op == LEAVE for change in shadow.changes):
        return 0
    distinct = {entry.text for entry in shadow.entries}
    first = shadow.entries[0].value if shadow.entries else None
    if isinstance(first, list | str) and len(first) > 2:  # a table
        return len(shadow.entries) * len(first)
    return len(distinct)
