"""The page's cursor and Python's, on the same traces."""

import random

import pytest
from hypothesis import given, settings

from dedale import load
from dedale.export import standalone
from dedale.export.options import Look
from dedale.searches.table import SEARCHES
from dedale.trace.narration import status_of
from dedale.trace.packing import pack
from dedale.trace.recorder import record, record_on
from dedale.worksheet.turns import turns_of
from tests.mazes import NAMES, moving_mazes
from tests.page import programs
from tests.traces import roads, steps

OPEN = """
    const { language, sayAll, worldKind } = await load("language");
    const { narrate, statusOf } = await load("replay/narration");
    const { stopsOf } = await load("replay/stops");
    const { Cursor } = await load("replay/cursor");
    const [trace] = await (await load("replay/trace")).unpack(Uint8Array.from(bytes).buffer);
    worldKind.value = trace.world.kind;
    language.value = lang;
    const cursor = new Cursor(trace);
"""
REPLAY = f"""async ([bytes, steps, size, lang]) => {{ {OPEN}
    // Any sentence that is missing, or lacks a value, throws.
    for (const stop of stopsOf(trace, "event")) {{
        cursor.seek(stop);
        if (trace.label && narrate(cursor, "event").includes("-1")) throw new Error(narrate(cursor, "event"));
    }}
    const nodes = [...Array(trace.world.size).keys()];
    return steps.map((step) => {{
        cursor.seek(stopsOf(trace, size)[step]);
        return [
            cursor.position,
            cursor.entries.map((entries) => [...entries]),
            nodes.map((node) => [cursor.holder(node), cursor.value("parents", node), cursor.rank(node)]),
            cursor.waiting.map((entry) => cursor.isOutdated(entry)),
            cursor.counters(),
            [false, true].map((byLine) => [cursor.examined(byLine), cursor.litLine(byLine ? "line" : "cell")]),
            statusOf(cursor),
            narrate(cursor, size),
        ];
    }});
}}"""


def snapshot(cursor, text):
    holders = (cursor.holder(node, cursor.trace.layers) for node in range(cursor.trace.world.size))
    return [
        cursor.position,
        [list(entries) for entries in cursor.entries],
        [
            [-1 if held is None else held, cursor.value("parents", n), cursor.rank(n)]
            for n, held in enumerate(holders)
        ],
        [cursor.is_outdated(entry) for entry in cursor.waiting],
        cursor.counters(),
        [[cursor.examined(by_line), cursor.lit_line(by_line)] for by_line in (False, True)],
        status_of(cursor),
        text,
    ]


def assert_twins(evaluate, trace, size, language):
    expected = [snapshot(*step) for step in steps(trace, language, size == "line")]
    order = random.Random(0).sample(range(len(expected)), min(60, len(expected)))
    seen = evaluate(REPLAY, [list(pack([trace])), order, size, language])
    assert seen == [expected[step] for step in order]


@pytest.mark.parametrize("name", SEARCHES)
@settings(max_examples=12)
@given(maze=moving_mazes)
def test_seeking_on_the_page_equals_running_in_python(evaluate, name, maze):
    assert_twins(evaluate, record(maze, name), "cell", "fr")
    for size in ("cell", "line"):
        assert_twins(evaluate, record(maze, name, lines=True), size, "en")


def test_also_on_a_weighted_dictionary_and_on_learners_programs(evaluate, tmp_path):
    ours = [record_on(roads(), search, lines=True) for search in SEARCHES.values()]
    ours.append(record(load("lettered").with_ends("A", None), "backtracking", lines=True))
    sources = programs.JUMPING, programs.BACKTRACKER
    theirs = [programs.traced(tmp_path, source, load("corridor")) for source in sources]
    sources = programs.ON_A_GRAPH, programs.NO_SEARCH, programs.COMPONENTS, programs.FROM_BOTH_ENDS
    theirs += [programs.traced(tmp_path, source) for source in sources]
    for trace in ours + theirs:
        for size in ("cell", "line"):
            assert_twins(evaluate, trace, size, "en")


def test_the_panels_and_predict_ask_the_world_for_names(evaluate, visit, tmp_path):
    trace = record_on(roads(), SEARCHES["dijkstra"])
    script = f"""async ([bytes, lang]) => {{ {OPEN}
        cursor.seek(stopsOf(trace, "cell")[4]);
        return sayAll((await load("replay/prediction")).whyNot(cursor, 3, ""));
    }}"""
    why = " ".join(evaluate(script, [list(pack([trace])), "en"]).split())
    assert why == "No: D has g = 11, while a vertex waits with g = 5. Pick B."
    (tmp_path / "run.html").write_text(standalone.html(trace, Look("en"), 4), encoding="utf-8")
    ui = visit((tmp_path / "run.html").as_uri())
    ui.page.hover("#frontier li >> nth=0")
    assert ui.settled().texts("#pointed, #frontier li") == [
        "B: waiting. Neighbours: A (7), C (3) and D (4). Parent: C. The chain of parents reaches the start in 2 steps. g = 5.",
        "B g = 5",
        "B g = 7",
        "D g = 11",
    ]


@pytest.mark.parametrize("name", NAMES)
def test_the_table_of_turns_is_the_same_on_the_page_and_on_paper(evaluate, name):
    script = """async (bytes) => {
        const [trace] = await (await load("replay/trace")).unpack(Uint8Array.from(bytes).buffer);
        return (await load("replay/turns")).turnsOf(trace).map(({ taken, fate, added, known }) =>
            [taken, fate, added, [...known].map(([node, entry]) => [node, ...Object.values(entry)])]);
    }"""
    for board in map(load, ("marsh", "island", "lettered")):
        trace = record(board, name)
        on_paper = [
            [
                turn.taken,
                turn.fate,
                turn.added,
                sorted([n, *known] for n, known in turn.known.items()),
            ]
            for turn in turns_of(trace)
        ]
        assert evaluate(script, list(pack([trace]))) == on_paper
