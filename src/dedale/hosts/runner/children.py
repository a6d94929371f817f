"""The children that run a command's jobs. None of them outlives the command."""

import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Self

from dedale.hosts.jobs.messages import WANTS_NUMPY
from dedale.hosts.runner.confined import ConfinedChild
from dedale.hosts.runner.process import Child
from dedale.hosts.runner.trusted import TrustedChild
from dedale.programs.faults import Fault
from dedale.programs.jobs import End, Job


class Children:
    """Where a learner waits for each run, a spare is started ahead of its job."""

    def __init__(self, trust: bool = False, keeps_spare: bool = False) -> None:
        self.start = TrustedChild if trust else ConfinedChild
        self.keeps_spare = keeps_spare
        self.idle: SimpleQueue[Child] = SimpleQueue()
        self.stop = threading.Event()  # once it is set, every child is killed
        self.start_spare()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop.set()
        self.close_idle()

    def run(self, job: Job, with_numpy: bool = False) -> End:
        if self.stop.is_set():
            return End(failure=Fault.DIED)
        child = self.take()
        end = child.run(job, with_numpy, self.stop)
        if child.is_running():
            self.idle.put(child)
        self.start_spare()
        if self.stop.is_set():  # it was set in another thread, as the job ended
            self.close_idle()
        if WANTS_NUMPY in end.reported and not with_numpy:
            return self.run(job, with_numpy=True)
        return end

    def take(self) -> Child:
        """One that died as it waited would be held against the next program."""
        with suppress(Empty):
            while not (child := self.idle.get_nowait()).is_running():
                child.close()
            return child
        return self.start()

    def start_spare(self) -> None:
        if self.keeps_spare and self.idle.empty() and not self.stop.is_set():
            self.idle.put(self.start())

    def close_idle(self) -> None:
        with suppress(Empty):
            while True:
                self.idle.get_nowait().close()
