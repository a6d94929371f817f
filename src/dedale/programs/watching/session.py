"""One run of a learner's code under the tracer, from its start to its trace."""

import math
import os
import random
import sys
from collections.abc import Callable
from types import FrameType

from dedale.language import Sentence
from dedale.programs.faults import Fault
from dedale.programs.following.history import History
from dedale.programs.following.searches import FollowedSearch, SearchFinder
from dedale.programs.recording.shadows import LEAVE, Shadow
from dedale.programs.recording.tracer import Tracer
from dedale.programs.running.clock import seconds_used
from dedale.programs.running.steps import Budget, allow_steps
from dedale.programs.running.surroundings import Stop, is_stop, surroundings
from dedale.programs.running.windows import EVENTS
from dedale.programs.trees.recorder import TreeRecorder
from dedale.programs.trees.timeline import MAX_NODES, Timeline
from dedale.programs.watching.choosing import View
from dedale.programs.watching.ending import Ending, failure, out_of_budget
from dedale.programs.watching.observer import Observer
from dedale.worlds.graph.limits import MAX_DRAWN_VERTICES

MAX_LINES = 1_000_000
MIN_LINES, MIN_LINES_ON_OWN_DATA, LINES_A_NODE = 20_000, 100_000, 400
FIRST_STRETCH, LATER_STRETCH = 2000, 5000  # lines, of a long run that has only a tree
MIN_EVENTS = 12  # of the tree, in a later stretch
MAX_STEPS = 20_000_000  # each is a line at least
MAX_SECONDS_WITH_LINES, MAX_SECONDS = 8, 25


class Session:
    """`sources` has the text of each of the learner's files, and grows as they are imported.
    `size` is that of our board, if it is given one."""

    def __init__(self, sources: dict[str, str], view: View, size: int | None = None) -> None:
        self.view, self.size = view, size
        self.sources, first = sources, next(iter(sources))
        self.folder = os.path.dirname(first)
        self.tracer = Tracer(self.source_of, self.name_of, self.check)
        self.tracer.add_file(first, sources[first])
        self.trees = TreeRecorder(Timeline(self.tracer.log, self.stop_growing), self.tracer.file_of)
        self.first_event = 0 if size else view.choice.lines_from
        self.observer = Observer(self.tracer, self.trees, self.first_event)
        self.began, self.allowed = 0.0, 0
        self.next_look: float = FIRST_STRETCH  # for a search on a board, in lines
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

    def check(self) -> None:
        """A run that has a tree goes on without its lines, unless they may paint a board."""
        lines, events = self.tracer.log.lines, self.trees.timeline.events
        if not self.trees.timeline.has_lines:
            return
        if self.is_over_budget():
            if not self.may_go_on():
                self.stop(out_of_budget(self.tracer))
            self.observer.end_stretch()
        elif self.first_event:
            if lines >= LATER_STRETCH and events >= self.first_event + MIN_EVENTS:
                self.observer.end_stretch_at_next_event()
        elif lines >= self.next_look and not self.size and self.trees.has_tree():
            self.next_look *= 2
            if self.trees.yet_to_begin():
                return
            if self.searches_so_far():
                self.next_look = math.inf
            else:
                self.observer.end_stretch_at_next_event()

    def is_over_budget(self) -> bool:
        """The budget may have grown with the program's data, so it is asked for again."""
        if self.tracer.log.lines > self.allowed:
            self.allowed = self.budget()
        is_late = seconds_used() > self.began + MAX_SECONDS_WITH_LINES
        return self.tracer.log.lines > self.allowed or is_late

    def may_go_on(self) -> bool:
        """A frontier on a board has had far more lines than that board needs."""
        is_ahead = any(outline.recursive_name for outline in self.trees.yet_to_begin())
        if self.size or not (self.trees.has_tree() or is_ahead):
            return False
        searches = [] if self.first_event else self.searches_so_far()
        return all(search.roles.candidate.is_recursion for search in searches)

    def searches_so_far(self) -> list[FollowedSearch]:
        history, guesses, limit = History(self.tracer), self.view.guesses, sys.getrecursionlimit()
        sys.setrecursionlimit(limit + 1000)  # the program may be near it
        try:
            return SearchFinder(history, guesses.own_ground(history), guesses).searches
        finally:
            sys.setrecursionlimit(limit)

    def stop(self, ending: Ending) -> None:
        self.stopped = ending
        Budget(0)  # tracing ends here, so the counter must defeat any `except`
        raise Stop(Fault.ENDLESS)

    def stop_growing(self) -> None:
        self.stop(Ending([Sentence("tree.full", {"count": MAX_NODES})], "retreating", True))

    def follow(self, action: Callable[[], object], typed: str | None) -> object:
        """The action's result. If it failed, `stopped` says how."""
        log = self.tracer.log

        def show(text: str) -> None:
            log.print(text)
            self.trees.calls.print(text)

        EVENTS.progress = lambda: log.writes + self.trees.timeline.events
        self.began = seconds_used()
        allow_steps(MAX_STEPS, self.began + MAX_SECONDS)
        random.seed(0)  # so that a reload and an export show the same run
        try:
            with surroundings(show, typed), self.observer.observing():
                return action()
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self.error = error
        finally:
            EVENTS.progress = int
        if not self.stopped and self.observer.is_partial and is_stop(self.error, Fault.ENDLESS):
            count = self.trees.timeline.nodes
            self.stopped = Ending([Sentence("tree.too_long", {"count": count})], "retreating", True)
        return None

    def ending(self, error: BaseException | None) -> Ending:
        if self.stopped:
            return self.stopped
        if error is None or isinstance(error, SystemExit):
            return Ending()
        return failure(error, self.tracer, self.sources, not self.observer.is_partial)


def size_of(shadow: Shadow) -> int:
    """How many nodes it may hold. A frontier does not count: an endless search swells it."""
    if any(change.op == LEAVE for change in shadow.changes):
        return 0
    distinct = {entry.text for entry in shadow.entries}
    first = shadow.entries[0].value if shadow.entries else None
    if isinstance(first, list | str) and len(first) > 2:  # a table
        return len(shadow.entries) * len(first)
    return len(distinct)
