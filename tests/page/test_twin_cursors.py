"""The browser's cursor and Python's, on the same traces."""

import random

import pytest
from hypothesis import HealthCheck, given, settings

from dedale.trace import Cursor, record
from dedale.trace.narration import narrate
from dedale.trace.packing import pack
from tests.mazes import NAMES, moving_mazes

REPLAY = """async ([bytes, steps, lang]) => {
    const load = (name) => import(`/page/${name}.js`);
    const { language, sayAll } = await load("language");
    const { narrate, narrateLine, narrateEvent } = await load("replay/narration");
    const { stopsOf } = await load("replay/stops");
    const { Cursor } = await load("replay/cursor");
    const [trace] = await (await load("replay/trace")).unpack(Uint8Array.from(bytes).buffer);
    language.value = lang;
    const cursor = new Cursor(trace);
    // Any sentence that is missing, or lacks a value, throws.
    const [grain, tell] = trace.rows[0] >= 8 ? ["line", narrateLine] : ["event", narrateEvent];
    for (const stop of stopsOf(trace, grain)) {
        cursor.seek(stop);
        if (sayAll(tell(cursor)).includes("-1")) throw new Error(sayAll(tell(cursor)));
    }
    return steps.map((step) => {
        cursor.seek(stopsOf(trace, "cell")[step]);
        const frontier = cursor.frontier().map((seat) => [cursor.seats[seat], cursor.isOutdated(seat)]);
        const counters = Object.values(cursor.counters());
        const sentence = sayAll(narrate(cursor));
        return [[...cursor.states], [...cursor.parents], frontier, counters, cursor.examined(), sentence];
    });
}"""


def snapshot(cursor, language):
    frontier = [[cursor.seats[seat], cursor.is_outdated(seat)] for seat in cursor.frontier()]
    sentence = " ".join(sentence.text(language) for sentence in narrate(cursor))
    states, parents = list(cursor.states), list(cursor.parents)
    return [states, parents, frontier, list(cursor.counters()), cursor.examined(), sentence]


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(maze=moving_mazes)
def test_seeking_in_the_browser_equals_running_in_python(ui, name, maze):
    for lines, language in [(False, "fr"), (True, "en")]:
        cursor, expected = Cursor(record(maze, name)), []
        for stop in cursor.stops:
            cursor.seek(stop)
            expected.append(snapshot(cursor, language))
        steps = random.Random(0).sample(range(len(expected)), len(expected))
        packed = list(pack([record(maze, name, lines=lines)]))
        assert ui.page.evaluate(REPLAY, [packed, steps, language]) == [expected[i] for i in steps]
