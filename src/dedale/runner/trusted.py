"""A child in the installed Python, with its libraries and the user's own rights."""

import os
import sys

from dedale.learner.messages import Job
from dedale.learner.parcels import parcel_of
from dedale.runner.process import Child

SETTINGS = {
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",  # so that a set of strings has the same order in each run
    "PYTHONSAFEPATH": "1",
    "PYTHONUTF8": "1",  # the mazes that we write for it are in UTF-8
}


class TrustedChild(Child):
    def command(self) -> list[str]:
        return [sys.executable, "-m", "dedale.learner.child"]

    def environment(self) -> dict[str, str]:
        return os.environ | SETTINGS

    def request_for(self, job: Job, with_numpy: bool) -> list[bytes]:
        return [parcel_of(job, trust=True)]
