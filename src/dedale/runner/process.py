"""Starts the child in a scratch folder, and kills it from outside when it passes a limit."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from typing import IO, Any, NamedTuple

import psutil

from dedale.runner.messages import decode, encode

MAX_MEGABYTES = 1000
MAX_MESSAGE_BYTES = 400 * 2**20
TICK = 0.02
SETTINGS = {
    "MPLBACKEND": "Agg",  # so that a plot opens no window
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",  # so that a set of strings has the same order in each run
    "PYTHONSAFEPATH": "1",
}


class Ending(NamedTuple):
    result: Any  # the last that the child sent, or None
    failure: str | None  # the key of the sentence that says why it sent no final one


class Mailbox(threading.Thread):
    def __init__(self, stream: IO[bytes]) -> None:
        super().__init__(daemon=True)
        self.stream, self.last, self.count = stream, b"", 0

    def run(self) -> None:
        with self.stream:
            while (line := self.stream.readline(MAX_MESSAGE_BYTES)).endswith(b"\n"):
                self.last, self.count = line, self.count + 1


def run_child(
    job: dict[str, object], patience: float, stop: threading.Event | None = None
) -> Ending:
    """`patience` is the processor time allowed between two messages; waiting gets triple."""
    with tempfile.TemporaryDirectory(prefix="dedale-", ignore_cleanup_errors=True) as scratch:
        child = psutil.Popen(
            [sys.executable, "-m", "dedale.runner.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=scratch,
            env=os.environ | SETTINGS,
            start_new_session=True,
        )
        mailbox = Mailbox(child.stdout)
        mailbox.start()
        try:
            with suppress(OSError), child.stdin:
                child.stdin.write(encode(job))
            failure = supervise(child, mailbox, patience, stop or threading.Event())
        finally:
            kill_all(child)
        mailbox.join(1)
    try:
        message = decode(mailbox.last)
        return Ending(message["result"], None if message["final"] else failure)
    except (ValueError, KeyError, TypeError):
        return Ending(None, failure)


def supervise(child: psutil.Popen, mailbox: Mailbox, patience: float, stop: threading.Event) -> str:
    heard, since, used = -1, 0.0, 0.0
    with suppress(psutil.Error):
        while mailbox.is_alive() and child.status() != psutil.STATUS_ZOMBIE and not stop.is_set():
            processor = sum(child.cpu_times()[:2])
            if mailbox.count != heard:
                heard, since, used = mailbox.count, time.monotonic(), processor
            if processor - used > patience or time.monotonic() - since > 3 * patience:
                return "fault.endless"
            if memory_of(child) > MAX_MEGABYTES * 2**20:
                return "fault.memory"
            mailbox.join(TICK)
    return "fault.died"


def memory_of(child: psutil.Process) -> int:
    total = 0
    for process in (child, *child.children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total


def kill_all(child: psutil.Popen) -> None:
    with suppress(psutil.Error):
        for process in (*child.children(recursive=True), child):
            with suppress(psutil.Error):
                process.kill()
    if sys.platform != "win32":  # and those whose parent is gone
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()
