"""What only a real child process can show, whether it is confined or trusted."""

import os
import signal
import time
from pathlib import Path

import psutil
import pytest

from dedale.hosts import runner
from dedale.hosts.jobs.forgeries import readable_verdict
from dedale.hosts.runner import process
from dedale.marking.checks.verdict import Rules
from dedale.marking.problems import Promises
from dedale.programs.jobs import Job
from dedale.programs.program import Program
from tests.guessing.test_checking import wrapping
from tests.running import COMMAND

CORNERS = Rules(promises=Promises(corners=True))


@pytest.fixture(scope="module")
def trusted():
    with runner.Children(trust=True) as children:
        yield children


@pytest.fixture(scope="module")
def confined():
    with runner.Children() as children:
        yield children


@pytest.fixture(params=["confined", "trusted"])
def children(request):
    return request.getfixturevalue(request.param)


def check(folder, source, children):
    return runner.hosted(
        readable_verdict(Program(str(folder / "pupil.py"), source), CORNERS), children
    )


def is_gone(pid):
    time.sleep(0.1)
    return not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


@pytest.mark.parametrize(
    ("accident", "fault"),
    [
        ("bytearray(min(10**11, __import__('sys').maxsize - 99))", "memory"),
        ("[b'x' * 2**26 for _ in range(999)]", "memory"),
        ("__import__('queue').Queue().get()", "empty_queue"),
    ],
)
def test_an_accident_on_one_maze_is_confirmed_in_a_fresh_process(
    tmp_path, children, accident, fault
):
    verdict = check(tmp_path, wrapping(f"return path if len(grid) > 1 else {accident}"), children)
    assert (verdict.kind, verdict.reason.key) == ("wrong", f"fault.{fault}")
    assert verdict.counterexample.board.rows == 1


def test_the_death_of_the_installed_python_is_a_fault(tmp_path, trusted):
    source = wrapping("return path if len(grid) > 1 else __import__('ctypes').string_at(0)")
    verdict = check(tmp_path, source, trusted)
    assert (verdict.kind, verdict.reason.key) == ("wrong", "fault.died")
    assert verdict.counterexample.board.rows == 1


def test_the_death_of_the_confined_python_is_no_proof(tmp_path, confined):
    source = wrapping("return path if len(grid) > 1 else __import__('os').abort()")
    verdict = check(tmp_path, source, confined)
    assert (verdict.kind, verdict.remarks[0].key) == ("unjudged", "fault.interpreter")


def test_a_failure_that_does_not_come_again_proves_nothing(tmp_path, children):
    body = "import sys; sys.runs = getattr(sys, 'runs', 0) + 1\n    return path if sys.runs < 99 else None"
    assert check(tmp_path, wrapping(body), children).reason.key == "unjudged.not_again"


def test_a_death_on_the_long_corridor_is_a_remark(tmp_path, children):
    source = wrapping("return path if len(path) < 999 else __import__('os')._exit(9)")
    verdict = check(tmp_path, source, children)
    assert (verdict.kind, verdict.remarks[-1].key) == ("right", "remark.long_corridor")


def test_a_hang_within_c_is_killed_from_outside_with_what_it_started(
    tmp_path, monkeypatch, trusted
):
    monkeypatch.setattr(process, "MAX_SECONDS_ON_A_BOARD", 0.5)
    body = f"""if len(grid) == 1:
        import subprocess, sys
        helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
        open({str(tmp_path / "pid")!r}, "w").write(str(helper.pid))
        sum(range(10**12))
    return path"""
    assert check(tmp_path / "own", wrapping(body), trusted).reason.key == "fault.timeout"
    assert is_gone(int((tmp_path / "pid").read_text()))


def test_a_confined_hang_is_killed_from_outside_and_leaves_no_process(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "MAX_SECONDS_ON_A_BOARD", 1)
    before = psutil.Process().children()
    source = wrapping("return path if len(grid) > 1 else sum(range(10**12))")
    assert check(tmp_path, source, None).reason.key == "fault.timeout"
    assert psutil.Process().children() == before


def test_sending_messages_buys_no_time_for_ever(tmp_path, monkeypatch, confined):
    monkeypatch.setattr(process, "MAX_SECONDS", 3)
    source = "import itertools, js, pyodide.ffi\nmessage = pyodide.ffi.to_js(['alive', '1'])\nany(map(js.postMessage, itertools.repeat(message)))"
    run = runner.watch(Program(str(tmp_path / "pupil.py"), source), children=confined)
    assert run.trace.outcome[0].key == "fault.timeout"


def test_memory_that_python_does_not_count_is_limited_from_outside(tmp_path, confined):
    source = "for n in range(99):\n    open(f'/tmp/{n}', 'wb').write(b'x' * 2**26)\n"
    run = runner.watch(Program(str(tmp_path / "pupil.py"), source), children=confined)
    assert run.trace.outcome[0].key == "fault.memory"


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_a_command_that_is_ended_leaves_no_confined_child_and_no_folder(tmp_path, confined, number):
    (tmp_path / "scratch").mkdir()
    (tmp_path / "pupil.py").write_text("sum(range(10**12))")
    confined.run(Job("demo", Program(str(tmp_path / "a.py"), ""), ()))  # this fills the cache
    words = [*COMMAND, "watch", tmp_path / "pupil.py", "--json"]
    with psutil.Popen(words, env=os.environ | {"TMPDIR": str(tmp_path / "scratch")}) as command:
        while not (busy := [child for child in command.children() if process.use_of(child)[0] > 3]):
            assert command.poll() is None
            time.sleep(0.1)
        command.send_signal(number)
    deadline = time.monotonic() + 20
    while not is_gone(busy[0].pid):
        assert time.monotonic() < deadline
    assert list((tmp_path / "scratch").iterdir()) == []


def test_a_program_runs_in_a_copy_of_its_folder(tmp_path, children):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "maze.txt").write_text("precious")
    (tmp_path / "link.txt").symlink_to(tmp_path / "data" / "maze.txt")
    source = f"import os\nprint(open('data/maze.txt').read(), os.getcwd())\nopen('link.txt', 'w')\nos.chdir({str(tmp_path)!r})\nos.remove('data/maze.txt')\nopen(os.path.dirname(__file__) + '/new', 'w')"
    run = runner.watch(Program(str(tmp_path / "pupil.py"), source), children=children)
    text, folder = run.output.split()
    assert (text, Path(folder).exists()) == ("precious", False)
    assert (tmp_path / "link.txt").read_text() == "precious" and not (tmp_path / "new").exists()
