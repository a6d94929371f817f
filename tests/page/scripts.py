"""Runs the page's modules under Deno, for what needs no browser."""

import json
import os
import subprocess
from contextlib import contextmanager

from deno import find_deno_bin

from dedale import page
from dedale.formats.examples import load_maze
from dedale.formats.reading import FileReading
from dedale.page.editor import editor_data
from dedale.searches.table import SEARCHES

# The first line is the page's data. Each later one is a function, and what it is to be given.
LOOP = f"""
import {{ createInterface }} from "node:readline";
const load = (name) => import("{page.FOLDER.as_uri()}/" + name + ".js");
Object.assign(globalThis, {{ innerWidth: 1366, innerHeight: 768 }});
for await (const line of createInterface({{ input: process.stdin }})) {{
    if (!globalThis.document) {{
        globalThis.document = {{ getElementById: () => ({{ textContent: line }}) }};
        continue;
    }}
    const [script, given] = JSON.parse(line);
    const outcome = await eval(script)(given).then((value) => ({{ value }}), ({{ stack }}) => ({{ stack }}));
    console.log(JSON.stringify(outcome));
}}
"""


@contextmanager
def deno():
    """Gives `evaluate(script, given)`. The script is an async function, which may `load` modules."""
    data = editor_data(FileReading(load_maze("welcome")), SEARCHES["bfs"])
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    settings = os.environ | {"DENO_NO_UPDATE_CHECK": "1"}
    with subprocess.Popen([find_deno_bin(), "eval", LOOP], env=settings, **pipes) as process:

        def evaluate(script, given=None):
            print(json.dumps([script, given]), file=process.stdin, flush=True)
            outcome = json.loads(process.stdout.readline())
            assert "stack" not in outcome, outcome["stack"]
            return outcome.get("value")

        print(page.html(data | {"language": "en"}, '"BOOT"'), file=process.stdin)
        yield evaluate
        process.kill()
