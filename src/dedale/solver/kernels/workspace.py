"""The arrays that kernels work in, kept from one query to the next. Each thread has its own."""

import threading

import numpy as np

from dedale.solver.kernels.compiler import Array


class Workspace(threading.local):
    def __init__(self) -> None:
        self._arrays: dict[str, Array] = {}

    def array(self, name: str, length: int, kind: type[np.integer]) -> Array:
        """With whatever was left in it. Memory that is never written to costs nothing."""
        kept = self._arrays.get(name)
        if kept is None or len(kept) < length:
            kept = self._arrays[name] = np.empty(length, kind)
        return kept[:length]


WORKSPACE = Workspace()
