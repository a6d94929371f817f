"""The engine must be able to run in a browser, where there is no Pillow, process or thread."""

import subprocess
import sys
from pathlib import Path

import dedale

SCRIPT = """
import json, sys

import dedale
from dedale.hosts import engine
from dedale.hosts.engine import worksheets
from dedale.worlds.maze.plain import to_plain

setup = {"maze": to_plain(dedale.Maze.from_text("S.\\n.E")), "diagonal": False, "order": "RDLU", "lines": True}
assert engine.traces(json.dumps(setup | {"searches": ["backtracking"]}).encode())
order = {"search": "astar", "kind": "html", "language": "fr", "theme": "dark", "boardOnly": False, "step": 3}
print(engine.exported(json.dumps(setup | order).encode())[:15].decode())
sheet = {"board": "graph", "search": "dijkstra", "push": "reversed", "language": "fr", "questions": ["table"], "copies": 2, "seed": 1}
print(worksheets.worksheet(json.dumps(sheet).encode())[:15].decode())
print(worksheets.worksheet(json.dumps(sheet | {"board": "gcd", "questions": ["calls"]}).encode())[:15].decode())
print([name for name in ("threading", "subprocess", "signal") if name in sys.modules])
"""


def test_recording_exporting_html_and_worksheets_need_only_the_standard_library():
    """With -S, no installed package can be imported."""
    done = subprocess.run(
        [sys.executable, "-S", "-c", SCRIPT],
        capture_output=True,
        text=True,
        check=False,
        cwd=Path(dedale.__file__).parents[1],
    )
    assert (done.stderr, done.stdout) == ("", "<!doctype html>\n" * 3 + "[]\n")
