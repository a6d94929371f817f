"""The child process of a trusted program: reads its job, runs it, and writes messages back."""

import os
import shutil
import signal
import sys
import threading
from contextlib import suppress
from typing import IO, NoReturn

from dedale.hosts.jobs.parcels import unpack
from dedale.hosts.jobs.table import perform

MAX_FILE_BYTES = 16 * 2**20
MAX_ADDRESS_SPACE = 4 * 2**30  # for one huge allocation, which the parent would see too late
MAX_PROCESSOR_SECONDS = 90  # in case the parent is gone


def limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        limits = {
            resource.RLIMIT_FSIZE: MAX_FILE_BYTES,
            resource.RLIMIT_AS: MAX_ADDRESS_SPACE,
            resource.RLIMIT_CPU: MAX_PROCESSOR_SECONDS,
            resource.RLIMIT_CORE: 0,
        }
        for kind, limit in limits.items():
            with suppress(ValueError, OSError):  # it is lower already, or macOS refuses
                resource.setrlimit(kind, (limit, limit))


def end_with_parent(parent: IO[bytes], scratch: str) -> None:
    """The parent keeps its end of this pipe open. However it dies, nothing of ours outlives it."""
    os.read(parent.fileno(), 1)
    shutil.rmtree(scratch, ignore_errors=True)
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


def main() -> NoReturn:
    # The learner's code can neither read the job's pipe nor print to that of the messages.
    parent, channel = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for number, mode in ((0, os.O_RDONLY), (1, os.O_WRONLY)):
        os.dup2(os.open(os.devnull, mode), number)
    scratch = os.getcwd()
    job = unpack(parent, scratch)
    threading.Thread(target=end_with_parent, args=(parent, scratch), daemon=True).start()
    limit_resources()

    def send(kind: str, message: bytes) -> None:
        channel.write(f"{kind} ".encode() + message)
        channel.flush()

    perform(*job, send)
    os._exit(0)  # without waiting for the learner's threads or exit handlers


if __name__ == "__main__":
    main()
