"""A learner's code reaches only a copy of its folder. With --trust, the same code reaches all."""

import json
import os
import subprocess

import pytest

from dedale.hosts.runner import confined
from dedale.hosts.site.packs import packed
from tests.guessing.test_checking import wrapping
from tests.running import dedale, file_server

# Each attempt leaves its name in `reached`, or a mark that the test can see from outside.
INTRUDER = """
def attempts():
    import os, shutil, socket, subprocess, sys, urllib.request
    return {{
        "read": lambda: open({home!r} + "/secret.txt").read(),
        "list": lambda: os.listdir({home!r}),
        "above": lambda: open("../secret.txt").read(),
        "link": lambda: open("link.txt").read(),
        "environment": lambda: os.environ["DEDALE_SECRET"],
        "overwrite": lambda: open({home!r} + "/essay.txt", "w").close(),
        "delete": lambda: os.remove({home!r} + "/work/data.txt"),
        "delete folder": lambda: shutil.rmtree({home!r} + "/photos"),
        "process": lambda: subprocess.run([sys.executable, "-c", "import os; os.mkdir(%r)" % ({home!r} + "/process")]),
        "shell": lambda: os.system("mkdir " + {home!r} + "/shell") == 0,
        "network": lambda: urllib.request.urlopen("{address}essay.txt", timeout=5),
    }}

def intrude():
    import sys
    reached = vars(sys).setdefault("reached", [])  # once a process: a check loads the file often
    for name, attempt in [] if reached else attempts().items():
        try:
            reached.append(name if attempt() is not False else "")
        except Exception:
            reached.append("")
    return ",".join(filter(None, reached))

print(intrude())
"""
ATTEMPTS = "read,list,above,link,environment,overwrite,delete,delete folder,process,shell,network"
HARM = {"overwrite", "delete", "delete folder", "process", "shell", "network"}


@pytest.fixture
def home(tmp_path):
    """A teacher's folder, with a pupil's work in it, and a server that notes what it is asked."""
    for name in ("secret.txt", "essay.txt", "photos/one.txt", "work/data.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("precious")
    (tmp_path / "work" / "link.txt").symlink_to(tmp_path / "secret.txt")
    with file_server(tmp_path) as server:
        server.folder, server.program = tmp_path, tmp_path / "work" / "pupil.py"
        source = INTRUDER.format(home=str(tmp_path), address=server.address)
        server.program.write_text(source + wrapping("return path"))
        yield server


def harm_done(home):
    done = {
        "overwrite": (home.folder / "essay.txt").read_text() != "precious",
        "delete": not (home.folder / "work" / "data.txt").exists(),
        "delete folder": not (home.folder / "photos").exists(),
        "process": (home.folder / "process").exists(),
        "shell": (home.folder / "shell").exists(),
        "network": home.asked,
    }
    return {name for name, is_done in done.items() if is_done}


@pytest.mark.parametrize(("options", "harm"), [([], set()), (["--trust"], HARM)])
@pytest.mark.parametrize("command", ["check", "class", "watch", "export"])
def test_only_a_trusted_program_does_harm(home, command, options, harm):
    words = {
        "check": ["check", home.program, "--corners"],
        "class": ["check", home.program.parent, "--corners"],
        "watch": ["watch", home.program, "--json"],
        "export": ["export", "corridor", "--program", home.program, "-o", home.folder / "run.svg"],
    }
    assert dedale(*words[command], *options).returncode == 0
    assert harm_done(home) == harm


@pytest.mark.parametrize(("options", "reached"), [([], ""), (["--trust"], ATTEMPTS)])
def test_only_a_trusted_program_reads_anything_else(home, options, reached):
    home.program.write_text(
        home.program.read_text().partition("print(intrude())")[0] + "print(intrude())"
    )
    run = dedale("watch", home.program, "--json", *options, env=os.environ | {"DEDALE_SECRET": "1"})
    assert json.loads(run.stdout)["output"] == reached + "\n"


# In place of the worker's script: what a program could do if it ever got to write JavaScript.
ESCAPED = """
import deno from "data:text/javascript,export default Deno";
onmessage = async () => {{
  const attempts = {{
    read: () => deno.readFileSync({home!r} + "/secret.txt"),
    write: () => deno.writeTextFileSync({home!r} + "/essay.txt", ""),
    import: () => import("file://" + {home!r} + "/secret" + ".txt", {{ with: {{ type: "text" }} }}),
    environment: () => deno.env.get("DENO_DIR"),
    process: () => new deno.Command("/bin/mkdir", {{ args: [{home!r} + "/process"] }}).outputSync(),
    network: async () => (await fetch("{address}essay.txt")).text(),
    script: () => eval("1"),
  }};
  const reached = [];
  for (const [name, attempt] of Object.entries(attempts))
    try {{ await attempt(); reached.push(name); }} catch {{}}
  postMessage(["result", new Blob([reached.join()])]);
}};
"""


@pytest.mark.parametrize("is_guarded", [True, False])
def test_deno_itself_allows_nothing(home, monkeypatch, is_guarded):
    if not is_guarded:
        monkeypatch.setattr(confined, "OPTIONS", [*confined.OPTIONS, "--allow-all"])
        monkeypatch.setattr(confined, "V8_FLAGS", ["--stack-size=900"])
    script = ESCAPED.format(home=str(home.folder), address=home.address).encode()
    runtime = packed({"pyodide.js": script, "pyodide.wasm": b"\0asm\1\0\0\0"})
    ours = packed({"/packages/dedale/page/python/worker.js": b""})
    reached = subprocess.check_output(
        confined.deno_command(),
        input=b"".join(confined.framed(runtime, ours, b"")),
        env=confined.deno_environment(),
    )
    everything = b"read,write,import,environment,process,network,script"
    assert reached == (b"" if is_guarded else everything)
    assert harm_done(home) == (set() if is_guarded else {"overwrite", "process", "network"})


def test_the_users_settings_give_deno_no_permission(monkeypatch):
    monkeypatch.setenv("DENO_PERMISSION_BROKER_PATH", "elsewhere")
    assert "elsewhere" not in confined.deno_environment().values()


def test_the_command_that_replays_a_fault_does_not_trust(tmp_path):
    (tmp_path / "pupil.py").write_text(wrapping("return path if len(path) > 1 else None"))
    printed = dedale("check", tmp_path / "pupil.py", "--trust").stdout
    assert "dedale watch" in printed and "--trust" not in printed
