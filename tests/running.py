"""Runs the real `dedale` command."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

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


def on_terminal(*arguments, typed=""):
    """All that the command writes to a terminal, on which something may have been typed."""
    if os.name == "nt":
        pytest.skip("needs a pseudo-terminal")
    ours, theirs = os.openpty()
    settings = os.environ | {"TERM": "xterm-256color", "NO_COLOR": "", "COLUMNS": "100"}
    written = b""
    os.write(ours, typed.encode())
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen([*COMMAND, *arguments], env=settings, **streams):
        os.close(theirs)
        with open(ours, "rb", buffering=0) as screen, suppress(OSError):
            while chunk := screen.read(4096):
                written += chunk
    return written.decode()
