"""The contract of page/engine.js: whichever host it asks, it gets what the engine answers."""

import json
import re

import pytest

from dedale import load
from dedale.hosts import engine
from dedale.hosts.engine import puzzles, worksheets
from dedale.hosts.engine.listings import as_program
from dedale.hosts.engine.qr import qr_code
from dedale.hosts.engine.requests import plain_content
from dedale.hosts.web.jobs import JOBS
from dedale.language import DedaleError
from dedale.trace.recorder import record
from dedale.worlds.maze.generators import generate

OPTIONS = {"diagonal": False, "order": "RDLU", "alphabetical": False, "push": "reversed"}
MAZE = plain_content(load("swamp")) | OPTIONS | {"searches": ["dijkstra"]}
GRAPH = plain_content(load("towns")) | OPTIONS | {"searches": ["dijkstra"]}
HINTS = {"format": None, "wall": None, "directed": False}
PICTURE = {"search": "dijkstra", "language": "fr", "theme": "dark", "boardOnly": False}
PICTURE |= {"step": 4, "lines": True}
SUBJECT = GRAPH | {"board": "shown", "search": "dijkstra", "language": "fr"}
GENERATED = SUBJECT | {"board": "graph", "questions": ["order"], "copies": 2, "seed": 7}
MAZE_RECIPE = {"rows": 9, "cols": 11, "kind": "prim", "seed": 3, "loops": True, "thin": False}
GRAPH_RECIPE = {"vertices": 7, "seed": 3, "weighted": True}
TEXT = "new TextDecoder().decode"
GZIP_HEAD = "H4sIAAAAAAAE.."  # in base 64. It names the system that wrote it
READ = f"engine.read(new Blob([it]), {json.dumps(HINTS)})"


def answer(job, request):
    return job(json.dumps(request).encode()).decode()


def parsed(job, request):
    return json.loads(answer(job, request))


def rows_of(board):
    return record(board, "dijkstra", lines=True).rows.tolist()


# For each job: how the page asks for `it`, what the engine answers, and some requests.
PUZZLE = {"puzzle": "river", "pruning": True, "language": "fr", "searches": ["bfs"]}
CONTRACT = {
    "traces": (
        "[...(await engine.record(it, true))[0].rows]",
        lambda it: rows_of(engine.content_of(it)),
        [MAZE, GRAPH],
    ),
    "export": (
        f"{TEXT}(await engine.film(it, {{}})).replace(/{GZIP_HEAD}/, '')",
        lambda it: re.sub(GZIP_HEAD, "", answer(engine.exported, it)),
        [board | PICTURE | {"kind": kind} for board in (MAZE, GRAPH) for kind in ("svg", "html")],
    ),
    "generate": (
        "engine.generate(it)",
        lambda it: parsed(engine.generated, it),
        [MAZE_RECIPE, GRAPH_RECIPE],
    ),
    "open": (
        READ,
        lambda it: json.loads(engine.opened(f"{json.dumps(HINTS)}\n{it}".encode())),
        ["S.#\n..E", "Sète;Agde;3\nAgde;Albi;4,5", "graph { A -- B; B -- C }"],
    ),
    "graph": (
        "engine.placed(it)",
        lambda it: parsed(engine.as_graph, it)["graph"],
        [plain_content(load("corridor")) | OPTIONS],
    ),
    "text": (
        f"{TEXT}(await engine.write(it))",
        lambda it: answer(engine.as_text, it),
        [MAZE, GRAPH],
    ),
    "listing": (
        "engine.listing(it, 'fr')",
        lambda it: answer(as_program, it | {"language": "fr"}),
        [MAZE, GRAPH],
    ),
    "questions": (
        "engine.worksheetQuestions(it)",
        lambda it: parsed(worksheets.questions, it),
        [SUBJECT],
    ),
    "worksheet": (
        "engine.worksheet(it)",
        lambda it: answer(worksheets.worksheet, it),
        [
            GENERATED,
            GENERATED | {"board": "shown"},
            GENERATED | {"board": "grid", "search": "bfs"},
            GENERATED | {"board": "knight", "questions": ["calls"]},
            GENERATED | {"board": "river", "questions": ["next"]},
        ],
    ),
    "puzzle": (
        "(await engine.record(it, false)).map(({ length }) => length)",
        lambda it: [
            len(trace) for trace in puzzles.puzzle_runs(it, it["searches"], "reversed", False)
        ],
        [PUZZLE, PUZZLE | {"puzzle": "queens"}],
    ),
    "position": (
        "engine.positionAfter(it)",
        lambda it: parsed(puzzles.position, it),
        [PUZZLE | {"played": [0]}],
    ),
    "qr": ("engine.qrCode(it)", lambda it: qr_code(it.encode()).decode(), ["http://localhost/#v1"]),
}


@pytest.fixture(params=["ui", "on_site"])
def ask(request):
    """Evaluates an expression on each host."""
    page = request.getfixturevalue(request.param).page
    return lambda expression, it: page.evaluate(
        f"async (it) => {{ const {{ engine }} = dedale; return {expression} }}", it
    )


def test_the_contract_covers_every_job():
    assert CONTRACT.keys() == JOBS.keys()


@pytest.mark.parametrize("job", CONTRACT)
def test_the_page_gets_the_engines_answer(ask, job):
    expression, expected, requests = CONTRACT[job]
    for request in requests:
        assert ask(expression, request) == expected(request)


def test_the_largest_maze_is_recorded(ask):
    maze = generate(511, 511, "prim", seed=1)
    request = plain_content(maze) | OPTIONS | {"searches": ["greedy"]}
    numbers = ask("(await engine.record(it, false))[0].rows.length", request)
    assert numbers == len(record(maze, "greedy").rows)


@pytest.mark.parametrize(
    ("text", "asks_direction"), [("S.#\n..#\n.\n..E", False), ("A: B, C\nB: C", True)]
)
def test_a_refusal_comes_in_both_languages_and_says_if_it_asks_for_a_direction(
    ask, text, asks_direction
):
    hints = json.dumps(HINTS | {"directed": None})
    with pytest.raises(DedaleError) as refused:
        engine.opened(f"{hints}\n{text}".encode())
    read = f"engine.read(new Blob([it]), {hints})"
    said = ask(f"{read}.catch((refusal) => [refusal.asksDirection, refusal.translations])", text)
    assert said == [asks_direction, refused.value.sentence.translations()]
