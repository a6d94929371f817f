"""The child process: reads its job, runs the learner's code, and writes messages back."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from dedale.language import DedaleError
from dedale.learner.checking.examination import Examination
from dedale.learner.loading import Loaded, allow_siblings
from dedale.learner.watching.recording import Recording
from dedale.runner.messages import decode, encode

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


def main() -> NoReturn:
    job = decode(sys.stdin.buffer.read())
    # Messages go by a copy of standard output, which the learner's code cannot print to.
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

    def send(result: object, final: bool = False) -> None:
        channel.write(encode({"final": final, "result": result}))
        channel.flush()

    def finish(result: object) -> NoReturn:
        send(result, final=True)
        os._exit(0)  # without waiting for the learner's threads or exit handlers

    limit_resources()
    program = job["program"]
    allow_siblings(program)
    try:
        loaded = Loaded(program)
    except DedaleError as error:
        finish(error.sentence)
    if "maze" not in job:
        finish(Examination(loaded, job["promises"], job["shortest"], send).verdict())
    recording = Recording(
        job["maze"], program.conventions, Path(program.path).name, program.path, program.source
    )
    recording.on_giving_up = finish
    finish(recording.run(loaded.fresh, loaded.top_level.cause_of))


if __name__ == "__main__":
    main()
