"""A stranger's code reaches neither the network, nor the site's storage, nor the page."""

import pytest

from tests.page.python.pupil import Pupil
from tests.running import file_server

# Each attempt asks a second server, which this test starts, for a path that names it.
PROGRAM = """
import js
from pyodide.ffi import to_js

def request():
    asking = js.XMLHttpRequest.new()
    asking.open("GET", "{address}request", False)
    asking.send()

def nested_worker():
    script = js.Blob.new(to_js(["fetch('{address}worker', {{mode: 'no-cors'}})"]))
    js.Worker.new(js.URL.createObjectURL(script))

attempts = [
    lambda: js.fetch("{address}fetch", mode="no-cors"),
    lambda: js.WebSocket.new("{address}socket".replace("http", "ws")),
    lambda: js.EventSource.new("{address}events"),
    lambda: js.FontFace.new("f", "url({address}font)").load(),
    lambda: js.importScripts("{address}script"),
    nested_worker,
    request,
    lambda: js.indexedDB.open("intruder"),
    lambda: js.caches.open("intruder"),
    lambda: js.BroadcastChannel.new("page").postMessage("intruder"),
]
for attempt in attempts:
    try:
        attempt()
    except Exception:
        pass
print("tried", len(attempts))
"""
WAYS_OUT = {"/fetch", "/socket", "/events", "/font", "/script", "/worker", "/request"}
LISTEN = "window.heard = []; window.ear = new BroadcastChannel('page'); ear.onmessage = (e) => heard.push(e.data); 0"
TRACES_LEFT = """async () => [
    ...(await indexedDB.databases()).map(({ name }) => `database ${name}`),
    ...(await caches.keys()).map((name) => `cache ${name}`),
    ...heard.map((name) => `message ${name}`),
].filter((name) => name.includes("intruder"))"""
# It leaves the program's worker alive. Without the guard, all has arrived by the time that it ends.
ANOTHER_JOB = """dedale.engine.check(
    { ...dedale.state.launched.value, source: "" }, dedale.state.draft.value.rules)"""
NO_SANDBOX = """
const { setAttribute } = Element.prototype;
HTMLIFrameElement.prototype.setAttribute = function (name, value) {
    if (name !== "sandbox") setAttribute.call(this, name, value);
};
// Pyodide only starts where a script cannot be imported from a data: address.
const SHIM = `{ const real = importScripts; importScripts = (at) => real(at.replace("data:", "none:")); }`;
const { createObjectURL } = URL;
URL.createObjectURL = (script) => createObjectURL(new Blob([SHIM, script], { type: script.type }));
"""


def reached(browser, address, folder, confined):
    """What the second server was asked, and what was left in the site's storage or told to the page."""
    with file_server(folder) as second, browser.new_context(bypass_csp=not confined) as context:
        pupil = Pupil(context.new_page())
        pupil.page.add_init_script("" if confined else NO_SANDBOX)
        pupil.page.goto(address)
        pupil.page.evaluate(LISTEN)
        pupil.go("code").run(PROGRAM.format(address=second.address))
        assert pupil.prints() == "tried 10"
        pupil.page.evaluate(ANOTHER_JOB)
        return set(second.asked), set(pupil.page.evaluate(TRACES_LEFT))


def test_it_reaches_nothing(browser, host, tmp_path):
    assert reached(browser, host.address, tmp_path, confined=True) == (set(), set())


def test_without_the_guard_the_same_program_reaches_everything(browser, host, tmp_path):
    traces = {"database intruder", "cache intruder", "message intruder"}
    assert reached(browser, host.address, tmp_path, confined=False) == (WAYS_OUT, traces)


@pytest.mark.parametrize(
    "source",
    [
        "import js\njs.postMessage('<img src=x>')\n",
        "import js\nfrom pyodide.ffi import to_js\njs.postMessage(to_js(['result', '{\"Sentence\": [\"nothing\", 1]}']))\n",
        "import js\nfrom pyodide.ffi import to_js\nfor n in range(99):\n    js.postMessage(to_js([f'kind{n}', '']))\n",
    ],
    ids=["no message", "forged result", "too many kinds"],
)
def test_a_program_that_speaks_out_of_turn_leaves_the_page_working(pupil, source):
    pupil.run(source)
    assert pupil.page.locator("img").count() == 0
    pupil.run("print('<b>next</b>')")
    assert pupil.prints() == "<b>next</b>"


def test_one_program_leaves_nothing_for_the_next(pupil):
    pupil.run("import math\nmath.pi = 3\nopen('/tmp/left', 'w').close()\n")
    pupil.run("import math, os\nprint(math.pi > 3, os.path.exists('/tmp/left'))\n")
    assert pupil.prints() == "True False"
