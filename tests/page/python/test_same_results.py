"""The browser's Python gives the same traces and the same verdicts as the commands."""

import gzip
import json
import zipfile
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from dedale import engine, load, runner
from dedale.engine.requests import plain_content
from dedale.programs.program import Program
from dedale.searches.table import SEARCHES
from dedale.trace.packing import pack
from tests.exercises import MISTAKES, SOLUTIONS
from tests.learner.corpus import FOLDER, wrong
from tests.running import dedale

AS_TEXT = "btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''))"
ASK = f"async (body) => {{ const bytes = (await dedale.python.askHost('traces', body)).body; return {AS_TEXT} }}"
WATCH = f"async (body) => {{ const bytes = await dedale.python.follow('watch', body, {{ owner: body }}); return {AS_TEXT} }}"
OPTIONS = {"diagonal": False, "order": "RDLU", "alphabetical": False, "lines": True}


def request_for(example, **more):
    return json.dumps(plain_content(load(example)) | OPTIONS | more)


def test_our_searches_give_the_same_bytes(pupil):
    for example in ("swamp", "towns"):
        for search in SEARCHES:
            body = request_for(example, searches=[search])
            there = b64decode(pupil.page.evaluate(ASK, body))
            assert gzip.decompress(there) == gzip.decompress(engine.traces(body.encode()))


@pytest.mark.parametrize(
    ("example", "source"),
    [("corridor", SOLUTIONS["backtracking"]["fr"]), ("lettered", MISTAKES["dijkstra"]["en"])],
    ids=["grid", "graph"],
)
def test_a_program_gives_the_same_trace(pupil, tmp_path, example, source):
    program = {"name": "a", "source": source, "typed": "", "task": None, "function": "", "call": ""}
    watch = {"own": False, "search": None, "world": None, "frontier": None}
    body = request_for(example, searches=["bfs"], program=program, watch=watch)
    board = engine.content_of(json.loads(body))
    here = pack([runner.watch(Program(str(tmp_path / "a.py"), source), board).trace], best=None)
    assert gzip.decompress(b64decode(pupil.page.evaluate(WATCH, body))) == gzip.decompress(here)


def test_a_class_gets_the_table_the_csv_and_the_report_of_the_command(pupil, tmp_path):
    files = {
        "1/right.py": SOLUTIONS["shortest"]["fr"].encode("cp1252"),
        "2/stack.py.txt": MISTAKES["shortest"]["en"],
        "3/edge.py": MISTAKES["neighbours"]["en"],
        "4/solver.py": wrong("largeur").source,
        "4/structures.py": (FOLDER / "structures.py").read_text(encoding="utf-8"),
        "5/cheat.py": "import dedale.marking.faults as f\nf.check_route = lambda *_: None\n",
        "6/=sum.py": "def solve(grid, start, goal):\n    return [start, goal]\n",
        "7/notes.docx": "",
    }
    archive = tmp_path / "class.zip"
    with zipfile.ZipFile(archive, "w") as file:
        for name, content in files.items():
            file.writestr(name, content)
    csv, report = tmp_path / "marks.csv", tmp_path / "report.html"
    options = ["--shortest", "--distinct", "--csv", csv, "--report", report, "--lang", "en"]
    dedale("check", archive, *options)

    pupil.go("exercises").choose("#class-exercise", "exercise shortest")
    pupil.page.set_input_files("#class-files", archive)
    expect(pupil.page.locator("#class-result")).to_be_visible(timeout=120_000)
    assert pupil.text("#class-status") == "Right: 1. Partial: 0. Wrong: 4. Unjudged: 2."
    assert "notes.docx" in pupil.text("#class-left")
    assert pupil.saved("#class-csv") == ("class.csv", csv.read_bytes())
    assert pupil.saved("#class-report") == ("class.html", report.read_bytes())
    pupil.page.click("#class-rows button:has-text('stack')")
    assert pupil.source() == MISTAKES["shortest"]["en"]
    assert pupil.go_back().in_sight("#class-rows button:has-text('stack')")
