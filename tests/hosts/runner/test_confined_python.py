"""What a program finds in the confined Python, and what it is told of what it does not find."""

import json
import os

import pytest

from dedale.hosts import runner
from dedale.hosts.engine.programs import in_editor
from dedale.hosts.jobs import courses
from dedale.hosts.jobs.forgeries import readable_verdict
from dedale.hosts.runner import cache, confined
from dedale.hosts.runner.jobs import hosted
from dedale.hosts.site import packs
from dedale.language import DedaleError
from dedale.marking.checks.verdict import Rules
from dedale.marking.problems import Promises
from dedale.programs.program import Program
from dedale.programs.running.folder import in_copy
from dedale.programs.watching.choosing import Choice
from tests.exercises import SOLUTIONS
from tests.guessing.test_checking import wrapping
from tests.running import dedale

CORNERS = Rules(promises=Promises(corners=True))
PERMITS = "read, change or delete your files and use the network"


@pytest.fixture(scope="module")
def children():
    with runner.Children() as children:
        yield children


@pytest.fixture
def watch(tmp_path, children):
    """With no board to offer, which would take two more Pythons and show the same run."""

    def run(source):
        program = Program(str(tmp_path / "a.py"), source)
        return hosted(courses.watching(program, [], True, Choice(), {}), children)

    return run


@pytest.fixture
def check(tmp_path, children):
    return lambda source: runner.hosted(
        readable_verdict(Program(str(tmp_path / "a.py"), source), CORNERS), children
    )


def test_numpy_is_there_once_it_is_imported_and_not_before(watch):
    source = (
        "import numpy as np\nprint(np.linalg.det(np.eye(2)), np.random.default_rng(0).random() < 1)"
    )
    assert watch(source).output == "1.0 True\n"
    assert watch("import os\nprint(os.path.exists('/packages/numpy'))").output == "False\n"


def test_a_solver_that_wants_an_array_is_given_one(check):
    source = SOLUTIONS["shortest"]["en"].replace("len(grid[0])", "grid.shape[1]")
    verdict = check(source)
    assert (verdict.kind, verdict.conventions[0].form.rows) == ("right", "array")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("import networkx", "no module named “networkx”"),
        ("import multiprocessing", "“multiprocessing” needs the computer’s system"),
        ("open('../maze.txt')", "only sees the files of its own folder"),
        ("open('C:\\\\Users\\\\maze.txt')", "only sees the files of its own folder"),
        ("import subprocess; subprocess.run('ls')", "cannot use threads, processes"),
        ("import os; os.environ['USERPROFILE']", "environment variables"),
        ("import asyncio; asyncio.run(asyncio.sleep(0))", "asyncio"),
        ("import threading; threading.stack_size(2**26); threading.Thread().start()", "threads"),
    ],
)
def test_what_is_missing_is_named_with_what_trust_permits(watch, line, words):
    (outcome,) = watch(line).trace.outcome
    assert all(part in outcome.text("en") for part in (words, "--trust", PERMITS))
    assert words in in_editor(outcome).text("en") and "--" not in in_editor(outcome).text("en")


def test_a_file_that_is_merely_absent_is_no_reason_to_trust(watch):
    assert "--trust" not in watch("open('maze.txt')").trace.outcome[0].text("en")


@pytest.mark.parametrize(
    "line",
    [
        "import networkx",
        "import threading; threading.Thread().start()",
        "path or __import__('os').environ['USERPROFILE']",
        "path or __import__('asyncio').run(__import__('asyncio').sleep(0))",
    ],
)
def test_a_right_program_is_never_wrong_for_what_it_is_refused(check, line):
    verdict = check(wrapping(f"{line}\n    return path"))
    said = " ".join(sentence.text("en") for sentence in [verdict.reason, *verdict.remarks])
    assert verdict.kind == "unjudged" and "--trust" in said


def test_nor_is_it_wrong_for_a_number_past_32_bits(check):
    verdict = check(
        "import numpy\n" + wrapping("path or numpy.array([10**10], int)\n    return path")
    )
    said = " ".join(sentence.text("en") for sentence in [verdict.reason, *verdict.remarks])
    assert verdict.kind == "unjudged" and "dtype=np.int64" in said


def test_no_two_readings_of_a_clock_are_the_same(watch):
    source = "from time import *\nprint({len({clock() for _ in range(50)}) for clock in (time, perf_counter, monotonic, process_time)})"
    assert watch(source).output == "{50}\n"


def test_a_classmates_file_hides_no_module_of_pythons_nor_numpy(watch, tmp_path):
    for name in ("numpy.py", "colorsys.py"):
        (tmp_path / name).write_text("print('classmate')")
    assert watch("import colorsys, numpy\nprint(numpy.ones(2).sum())").output == "2.0\n"


def test_a_child_that_died_as_it_waited_is_replaced(watch, children):
    child = children.take()
    child.process.kill()
    child.process.wait()
    children.idle.put(child)
    assert watch("print('next')").output == "next\n"


def test_an_installed_library_is_there_with_trust(tmp_path):
    (tmp_path / "a.py").write_text("import networkx\nprint(len(networkx.path_graph(3)))")
    run = dedale("watch", tmp_path / "a.py", "--json", "--trust")
    assert json.loads(run.stdout)["output"] == "3\n"


def test_a_cached_recursion_goes_as_deep_as_pythons_usual_limit(watch):
    source = "from functools import cache\n@cache\ndef f(n):\n    return n and 1 + f(n - 1)\nprint(f(900))"
    assert watch(source).output == "900\n"


def test_paths_are_read_as_on_windows(watch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "maze.txt").write_text("S.E")
    assert watch("print(open(r'data\\maze.txt').read())").output == "S.E\n"
    moved = in_copy(r"c:\NSI\data\maze.txt", r"C:\nsi", str(tmp_path))
    assert moved == tmp_path / "data" / "maze.txt"


def test_one_program_leaves_nothing_for_the_next(watch, children):
    watch("import js, math\nmath.pi = js.left = 3\nopen('/tmp/left', 'w').close()")
    process = children.take()
    children.idle.put(process)
    source = (
        "import js, math, os\nprint(math.pi > 3, os.path.exists('/tmp/left'), hasattr(js, 'left'))"
    )
    assert watch(source).output == "True False False\n"
    assert process.is_running()


@pytest.mark.parametrize(
    "source",
    [
        "js.postMessage(to_js(['Maze', '0\\nresult null\\nresult null\\n']))",
        "for _ in 'abc': js.postMessage(to_js(['result', 'null']))\nwhile True: sum(range(10**9))",
        "for name in dir(js.console):\n    if name in ('log', 'info'): getattr(js.console, name)('result null\\nresult null')",
        "import os; os.write(1, b'result null\\nresult null\\n')",
        "js.postMessage(3)",
    ],
    ids=["lines", "early result", "console", "output", "no message"],
)
def test_a_program_cannot_speak_for_the_next(watch, source):
    watch("import js\nfrom pyodide.ffi import to_js\n" + source)
    assert watch("print('next')").output == "next\n"


def test_a_forged_verdict_does_not_spoil_the_class(tmp_path):
    for fields in ["right", {"Sentence": ["no such key", {"dict": []}]}], ["wrong", None, [], 1]:
        forged = json.dumps({"Verdict": fields})
        source = (
            f"import js, pyodide.ffi\njs.postMessage(pyodide.ffi.to_js(['result', {forged!r}]))"
        )
        (tmp_path / f"forger_{fields[0]}.py").write_text(source + "\n" + wrapping("return path"))
    (tmp_path / "honest.py").write_text(wrapping("return path"))
    marks = json.loads(dedale("check", tmp_path, "--corners", "--json").stdout)
    assert [mark["verdict"] for mark in marks] == ["unjudged", "unjudged", "right"]


def test_a_copy_of_memory_may_outgrow_pyodides_first_heap(tmp_path, monkeypatch):
    files, start = packs.our_files(), "/packages/dedale/hosts/browser/start.py"
    files[start] += b"ballast = b'x' * 60_000_000\n"
    monkeypatch.setattr(packs, "our_files", lambda: files)
    monkeypatch.setattr(confined, "cached", lambda make: make())
    source = "from dedale.hosts.browser.start import ballast\nprint(len(ballast), ballast[-1:])"
    assert runner.watch(Program(str(tmp_path / "a.py"), source)).output == "60000000 b'x'\n"


def test_the_cache_lasts_until_a_file_of_ours_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr(cache, "PACKAGE", tmp_path / "package")
    (tmp_path / "package").mkdir()
    assert [cache.cached(lambda: b"first"), cache.cached(lambda: b"second")] == [b"first"] * 2
    (tmp_path / "package" / "new.py").touch()
    assert cache.cached(lambda: b"third") == b"third"
    (kept,) = (tmp_path / "cache").iterdir()
    kept.write_bytes(kept.read_bytes()[:-1])
    assert cache.cached(lambda: b"whole") == b"whole"


def test_it_works_with_no_room_for_a_cache(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "a.py").write_text("print('ran')")
    settings = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "file")}
    run = dedale("watch", tmp_path / "a.py", "--json", env=settings)
    assert json.loads(run.stdout)["output"] == "ran\n"


def test_where_deno_cannot_start_nothing_is_run(tmp_path, monkeypatch):
    monkeypatch.setattr(confined, "cached", lambda make: make())
    monkeypatch.setattr(confined, "find_deno_bin", lambda: str(tmp_path / "gone"))
    with pytest.raises(DedaleError, match=r"could not start, so no program was run: .*gone"):
        runner.watch(Program(str(tmp_path / "a.py"), "print(1)"))
