"""Runs the real `dedale` command."""

import os
import re
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from dedale.cli import main

COMMAND = [sys.executable, "-m", "dedale"]


def dedale(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


def in_process(*arguments, input=None):
    """As `dedale`, without the start of a Python, which takes longer than most commands."""
    words = ["dedale", *map(str, arguments)]
    with (
        CliRunner().isolation(input) as (output, errors, _),
        patch("sys.argv", words),
        patch("signal.signal"),  # pytest keeps its own handlers
    ):
        with pytest.raises(SystemExit) as end:
            main()
        sys.stdout.flush()
        sys.stderr.flush()
        texts = output.getvalue().decode(), errors.getvalue().decode()
    return subprocess.CompletedProcess(words, end.value.code or 0, *texts)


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


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.asked.append(self.path)


@contextmanager
def file_server(folder):
    """A plain one, on loopback, which adds no header of its own. It notes what it is `asked`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=folder)) as server:
        server.asked, server.address = [], f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def publishing(*arguments):
    """The site, under a sub-path of a file server: that server, with the site's `folder`."""
    with tempfile.TemporaryDirectory() as root, file_server(root) as server:
        server.folder, server.address = Path(root, "nsi", "dedale"), server.address + "nsi/dedale/"
        dedale("site", server.folder, *arguments, check=True)
        yield server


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
