"""The worker of one learner's file: lays out its folder, runs a job, and sends messages back."""

import gc
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from io import BytesIO
from typing import NoReturn

from dedale.hosts.browser.likeness import adjust_once
from dedale.hosts.jobs.messages import RESULT, WANTS_NUMPY, encode
from dedale.hosts.jobs.parcels import unpack
from dedale.hosts.jobs.table import perform

SCRATCH, NUMPY = "/scratch", "/packages/numpy"
Send = Callable[[str, bytes], object]


def run(parcel: bytes, send: Send) -> None:
    os.chdir("/")
    shutil.rmtree(SCRATCH, ignore_errors=True)
    job = unpack(BytesIO(parcel), SCRATCH)
    gc.collect()  # what the job before this one recorded
    adjust_once()
    with NumpyRequest(send).installed():
        perform(*job, send)


class NumpyRequest:
    """An import hook. A worker can fetch nothing, so it says that it lacks NumPy and ends.
    Its host then gives the job to another worker, with NumPy's files."""

    def __init__(self, send: Send) -> None:
        self.send = send

    @contextmanager
    def installed(self) -> Iterator[None]:
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.meta_path.remove(self)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        is_lacking = name == "numpy" and not os.path.isdir(NUMPY)
        return ModuleSpec(name, self) if is_lacking else None  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> NoReturn:
        self.send(WANTS_NUMPY, encode(True))
        self.send(RESULT, encode(None))
        os._exit(0)

    exec_module = create_module
