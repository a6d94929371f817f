"""Makes Pyodide behave as an installed Python does, where a right program could tell them apart."""

import sys
import threading
import time
from collections.abc import Callable
from functools import cache

CLOCKS = ("time", "perf_counter", "monotonic", "process_time")
LEAST_SECONDS = 1e-6


@cache
def adjust_once() -> None:
    # Or else a classmate's `random.py`, in the current folder, would hide Python's own.
    sys.path[:] = [folder for folder in sys.path if folder]
    threading.stack_size = lambda size=0: 0  # recursive programs often begin with it
    for name in CLOCKS:
        setattr(time, name, ticking(getattr(time, name)))


def ticking(clock: Callable[[], float]) -> Callable[[], float]:
    """JavaScript's clocks are coarse, and a program may divide by the time that it took."""
    latest = 0.0

    def read() -> float:
        nonlocal latest
        latest = max(clock(), latest + LEAST_SECONDS)
        return latest

    return read
