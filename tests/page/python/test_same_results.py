"""The browser's Python gives the same traces and the same verdicts as the commands."""

import gzip
import json
import zipfile
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from dedale import load
from dedale.hosts import engine, runner
from dedale.hosts.engine.requests import plain_content
from dedale.programs.program import Program
from dedale.searches.table import SEARCHES
from dedale.trace.packing import pack
from tests.exercises import MISTAKES, SOLUTIONS
from tests.running import in_process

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
    watch = {
        "own": False,
        "search": None,
        "world": None,
        "frontier": None,
        "tree": None,
        "lines_from": 0,
    }
    body = request_for(example, searches=["bfs"], program=program, watch=watch)
    board = engine.content_of(json.loads(body))
    here = pack([runner.watch(Program(str(tmp_path / "a.py"), source), board).trace], best=None)
    assert gzip.decompress(b64decode(pupil.page.evaluate(WATCH, body))) == gzip.decompress(here)


def test_a_class_gets_the_table_the_csv_and_the_report_of_the_command(pupil, tmp_path):
    solution = SOLUTIONS["shortest"]["en"]
    search, neighbours = solution.split("def neighbours")
    files = {
        "Zoé_1_assignsubmission_file/right.py": SOLUTIONS["shortest"]["fr"].encode("cp1252"),
        "Éloi_2_assignsubmission_file/stack.py.txt": MISTAKES["shortest"]["en"],
        "Fa_3_assignsubmission_file/search.py": f"from grids import *\n{search}",
        "Fa_3_assignsubmission_file/grids.py": f"def neighbours{neighbours}",
        "=A_4_assignsubmission_file/cheat.py": f"import dedale.marking.faults as f\nf.check_route = lambda *_: None\n{solution}",
        "Bo_5_assignsubmission_file/notes.docx": "",
    }
    archive = tmp_path / "class.zip"
    with zipfile.ZipFile(archive, "w") as file:
        for name, content in files.items():
            file.writestr(name, content)
    csv, report = tmp_path / "marks.csv", tmp_path / "report.html"
    in_process(
        "check", archive, "--exercise", "shortest", "--csv", csv, "--report", report, "--trust"
    )

    pupil.as_teacher().choose("#class-exercise", "exercise shortest")
    pupil.page.set_input_files("#class-files", archive)
    expect(pupil.page.locator("#class-result")).to_be_visible(timeout=120_000)
    assert pupil.texts("#class-rows th") == ["=A", "Bo", "Éloi", "Fa", "Zoé"]
    assert pupil.texts("#class-rows td:nth-child(4)") == ["2", "?", "1", "2", "2"]
    assert pupil.saved("#class-csv") == ("class.csv", csv.read_bytes())
    assert pupil.saved("#class-report") == ("class.html", report.read_bytes())

    pupil.page.click("#class-rows button:has-text('Éloi')")
    assert (pupil.source(), pupil.text("#origin-words")) == (
        MISTAKES["shortest"]["en"],
        "The work of Éloi",
    )
    pupil.write("edited = True").click("#next-pupil")
    assert (pupil.text("#origin-words"), pupil.check()) == ("The work of Fa", "right")
    pupil.click("#previous-pupil")
    pupil.click("#as-sent")
    assert pupil.source() == MISTAKES["shortest"]["en"]
    pupil.click("#origin-back")
    assert pupil.page.evaluate("document.activeElement.textContent") == "Éloi"
