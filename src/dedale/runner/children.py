"""Gives each job a child of its own."""

import threading
from contextlib import suppress

from dedale.learner.messages import WANTS_NUMPY, End, Job
from dedale.runner.confined import ConfinedChild
from dedale.runner.process import Child
from dedale.runner.trusted import TrustedChild


class Children:
    """Where a learner waits for each run, the next child is started ahead of its job."""

    def __init__(self, trust: bool = False, keeps_spare: bool = False) -> None:
        self.start = TrustedChild if trust else ConfinedChild
        self.keeps_spare = keeps_spare
        self.spares = [self.start()] if keeps_spare else []
        self.stop = threading.Event()  # once it is set, every child is killed

    def run(self, job: Job, with_numpy: bool = False) -> End:
        if self.stop.is_set():
            return End(failure="fault.died")
        end = self.take().run(job, with_numpy, self.stop)
        if self.keeps_spare and not self.spares:
            self.spares.append(self.start())
        if WANTS_NUMPY in end.reported and not with_numpy:
            return self.run(job, with_numpy=True)
        return end

    def take(self) -> Child:
        with suppress(IndexError):
            return self.spares.pop()
        return self.start()

    def close(self) -> None:
        self.keeps_spare = False
        self.stop.set()
        while self.spares:
            self.spares.pop().close()
