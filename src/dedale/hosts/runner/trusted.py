"""A child in the installed Python, with its libraries and the user's own rights."""

import os
import sys
from tempfile import TemporaryDirectory

from dedale.hosts.jobs.parcels import parcel_of
from dedale.hosts.runner.process import Child
from dedale.programs.jobs import Job

SETTINGS = {
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",  # so that a set of strings has the same order in each run
    "PYTHONSAFEPATH": "1",
    "PYTHONUTF8": "1",  # the mazes that we write for it are in UTF-8
}


class TrustedChild(Child):
    """It works in a scratch folder, which it deletes itself if the command is killed."""

    def __init__(self) -> None:
        self.scratch = TemporaryDirectory(prefix="dedale-", ignore_cleanup_errors=True)
        command = [sys.executable, "-m", "dedale.hosts.jobs.child"]
        super().__init__(command, self.scratch.name, os.environ | SETTINGS)

    def close(self) -> None:
        super().close()
        self.scratch.cleanup()

    def request_for(self, job: Job, with_numpy: bool) -> list[bytes]:
        return [parcel_of(job, trust=True)]
