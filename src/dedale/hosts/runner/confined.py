"""A child in the page's own Python, under Deno with no permissions.

All that it needs comes on its standard input, so it has nothing to read. deno.js is the other end.
"""

import gzip
import os
import subprocess
import threading
from functools import cache
from pathlib import Path

from deno import find_deno_bin

from dedale.hosts.jobs.parcels import parcel_of
from dedale.hosts.runner.cache import cache_folder, cached
from dedale.hosts.runner.process import Child
from dedale.hosts.site.packs import NUMPY, RUNTIME, our_pack
from dedale.language import DedaleError
from dedale.programs.faults import Fault
from dedale.programs.jobs import Job
from dedale.programs.running.clock import SLOWNESS

SCRIPT = Path(__file__).with_name("deno.js")
# No permission is given, and nothing is asked for, fetched or configured.
OPTIONS = ("--no-prompt", "--no-remote", "--no-npm", "--no-config", "--no-lock", "--no-code-cache")
V8_FLAGS = (
    "--disallow-code-generation-from-strings",
    "--stack-size=3700",  # in kB, of the 4 MB that a worker has, for a recursion through C
    *("--no-wasm-inlining", "--no-wasm-loop-unrolling"),  # they cost more time than they save
)
MAX_SECONDS = 300  # for the first start
preparing = threading.Lock()


class ConfinedChild(Child):
    slowness = SLOWNESS
    death = Fault.INTERPRETER
    is_reusable = True  # each job gets a new worker in it, and the code that it has compiled

    def __init__(self) -> None:
        try:
            with preparing:  # a class is checked by several threads
                opening, command = cached(make_opening), deno_command()
            super().__init__(command, str(SCRIPT.parent), deno_environment())
        except (OSError, subprocess.TimeoutExpired) as error:
            raise DedaleError("error.no_confinement", why=str(error)) from None
        self.sender.submit(self.send, [opening])

    def request_for(self, job: Job, with_numpy: bool) -> list[bytes]:
        return framed(parcel_of(job), numpy_pack() if with_numpy else b"")


def deno_command() -> list[str]:
    return [find_deno_bin(), "run", *OPTIONS, f"--v8-flags={','.join(V8_FLAGS)}", str(SCRIPT)]


def deno_environment() -> dict[str, str]:
    """It holds none of the user's, which could change what Deno allows. Windows needs its root."""
    kept = {name: value for name, value in os.environ.items() if name == "SYSTEMROOT"}
    folder = str(cache_folder() / "deno")
    return kept | {"DENO_DIR": folder, "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}


def framed(*parts: bytes) -> list[bytes]:
    """Each part comes after its length."""
    return [piece for part in parts for piece in (len(part).to_bytes(4), part)]


@cache
def numpy_pack() -> bytes:
    return gzip.decompress(NUMPY.read_bytes())


def make_opening() -> bytes:
    """Each child is first sent the packs, and a copy of the memory of a Python that has imported
    everything. To start from that copy is several times quicker."""
    files = framed(gzip.decompress(RUNTIME.read_bytes()), our_pack())
    request = b"".join([*files, *framed(b"")])
    first = subprocess.run(
        deno_command(),
        input=request,
        capture_output=True,
        env=deno_environment(),
        timeout=MAX_SECONDS,
    )
    if first.returncode:
        why = first.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise DedaleError("error.no_confinement", why=why or first.returncode)
    return b"".join([*files, *framed(first.stdout)])
