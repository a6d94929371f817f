"""Runs the real `dedale` command."""

import re
import subprocess
import sys
from contextlib import contextmanager

COMMAND = [sys.executable, "-m", "dedale"]


def dedale(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


@contextmanager
def serving(*arguments, port=("--port", "0"), command="serve"):
    """A running server: its process, with its `address`."""
    words = [*COMMAND, command, *map(str, arguments), "--no-browser", *port]
    with subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            process.address = re.search(r"http\S+", process.stdout.readline())[0]
            yield process
        finally:
            process.terminate()
