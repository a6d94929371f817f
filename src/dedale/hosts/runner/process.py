"""Starts a child, and kills it from outside when it passes a limit."""

import os
import signal
import subprocess
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO

import psutil

from dedale.hosts.jobs.messages import RESULT, end_of
from dedale.programs.faults import Fault
from dedale.programs.jobs import End, Job

MAX_SILENT_SECONDS = 20  # of processor time between two messages; waiting gets triple
MAX_SECONDS_ON_A_BOARD = 5
MAX_SECONDS = 270  # for a whole job, even one that never stops sending messages
MAX_MEGABYTES = 1000
MAX_MESSAGE_BYTES = 400 * 2**20
MAX_KINDS = 20
TICK = 0.05
ZOMBIE = psutil.STATUS_ZOMBIE


class Mailbox(threading.Thread):
    """Keeps a job's latest message of each kind, the very latest last."""

    def __init__(self, stream: IO[bytes]) -> None:
        super().__init__(daemon=True)
        self.stream, self.count, self.kind = stream, 0, ""
        self.latest: dict[str, bytes] = {}

    def run(self) -> None:
        while (line := self.stream.readline(MAX_MESSAGE_BYTES)).endswith(b"\n"):
            kind, _, message = line.partition(b" ")
            self.kind, self.count = kind[:20].decode(errors="replace"), self.count + 1
            if len(self.latest) < MAX_KINDS:
                self.latest.pop(self.kind, None)
                self.latest[self.kind] = message
            if self.kind == RESULT:
                return


class Child(ABC):
    """It starts at once, and waits for a job."""

    slowness = 1  # against the installed Python
    death = Fault.DIED
    is_reusable = False

    def __init__(self, command: list[str], folder: str, environment: dict[str, str]) -> None:
        self.process = psutil.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=environment,
            start_new_session=True,
        )
        self.sender = ThreadPoolExecutor(1)  # so that nobody waits for the child to read

    @abstractmethod
    def request_for(self, job: Job, with_numpy: bool) -> list[bytes]: ...

    def is_running(self) -> bool:
        return self.process.poll() is None

    def send(self, pieces: Sequence[bytes]) -> None:
        with suppress(OSError):  # it has died, and `supervise` will say so
            self.process.stdin.writelines(pieces)
            self.process.stdin.flush()

    def run(self, job: Job, with_numpy: bool, stop: threading.Event) -> End:
        """Afterwards it is closed, unless it can take another job as if it had had none."""
        mailbox, is_spent = Mailbox(self.process.stdout), True
        mailbox.start()
        try:
            self.sender.submit(self.send, self.request_for(job, with_numpy))
            failure = self.supervise(mailbox, stop)
            is_spent = RESULT not in mailbox.latest or not self.is_reusable or self.is_swollen()
        finally:
            if is_spent:
                self.close()
        mailbox.join(1)
        return end_of(dict(mailbox.latest), failure)

    def is_swollen(self) -> bool:
        """Memory that it still holds would be counted against the next program."""
        with suppress(psutil.Error):
            return use_of(self.process)[1] > MAX_MEGABYTES * 2**20 / 2
        return True

    def supervise(self, mailbox: Mailbox, stop: threading.Event) -> Fault:
        """Waits for the result. In case there is none, returns the reason."""
        child = self.process
        heard, since, used = -1, 0.0, 0.0
        deadline = time.monotonic() + MAX_SECONDS
        with suppress(psutil.Error):
            while mailbox.is_alive() and child.status() != ZOMBIE and not stop.is_set():
                seconds, memory = use_of(child)
                is_on_a_board = mailbox.kind in ("Maze", "Graph", "CaseBegun")
                patience = self.slowness * (
                    MAX_SECONDS_ON_A_BOARD if is_on_a_board else MAX_SILENT_SECONDS
                )
                if mailbox.count != heard:
                    heard, since, used = mailbox.count, time.monotonic(), seconds
                is_late = time.monotonic() > min(since + 3 * patience, deadline)
                if is_late or seconds - used > patience:
                    return Fault.TIMEOUT
                if memory > MAX_MEGABYTES * 2**20:
                    return Fault.MEMORY
                mailbox.join(TICK)
        return self.death

    def close(self) -> None:
        kill_all(self.process)
        self.sender.shutdown()
        with suppress(OSError):
            self.process.stdin.close()


def room_for_children() -> int:
    """There is a core for each, and all the memory that it may take."""
    by_memory = psutil.virtual_memory().available // (MAX_MEGABYTES * 2**20)
    return max(1, min(os.cpu_count() or 1, by_memory))


def use_of(child: psutil.Process) -> tuple[float, int]:
    """It measures processor time and memory, with those of all that the process started: on
    Windows, an environment's python.exe is only a launcher, and Python itself is its child."""
    seconds, memory = 0.0, 0
    for process in (child, *child.children(recursive=True)):
        with suppress(psutil.Error):
            seconds += sum(process.cpu_times()[:2])
            memory += process.memory_info().rss
    return seconds, memory


def kill_all(child: psutil.Popen) -> None:
    with suppress(psutil.Error):
        for process in (*child.children(recursive=True), child):
            with suppress(psutil.Error):
                process.kill()
    if sys.platform != "win32":  # and those whose parent is gone
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()
