"""The worker of one learner's file: lays out its folder, runs a job, and sends messages back."""

import errno
import gc
import os
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from io import BytesIO
from typing import NoReturn

from dedale.learner.jobs import perform
from dedale.learner.messages import RESULT, WANTS_NUMPY, encode
from dedale.learner.parcels import unpack

SCRATCH = "/scratch"
Send = Callable[[str, bytes], object]


def run(parcel: bytes, send: Send) -> None:
    os.chdir("/")
    shutil.rmtree(SCRATCH, ignore_errors=True)
    job = unpack(BytesIO(parcel), SCRATCH)
    gc.collect()  # what the job before this one recorded
    threading.Thread.start = refuse_thread  # type: ignore[method-assign,assignment]
    threading.stack_size = lambda size=0: 0
    with NumpyRequest(send).installed():
        perform(*job, send)


def refuse_thread(_: threading.Thread) -> NoReturn:
    """Python's own RuntimeError would be taken for a fault of the program."""
    raise OSError(errno.ENOTSUP, "threads are not supported here")


class NumpyRequest:
    """The last import hook. A worker can fetch nothing, so it says that it lacks NumPy and ends.
    Its host then gives the job to another worker, with NumPy's files."""

    def __init__(self, send: Send) -> None:
        self.send = send

    @contextmanager
    def installed(self) -> Iterator[None]:
        sys.meta_path.append(self)
        try:
            yield
        finally:
            sys.meta_path.remove(self)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name == "numpy" else None  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> NoReturn:
        self.send(WANTS_NUMPY, encode(True))
        self.send(RESULT, encode(None))
        os._exit(0)

    exec_module = create_module
