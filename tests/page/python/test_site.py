"""What only the site does: its first screen, a disk, no network, and a new release."""

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from dedale import load
from tests.exercises import SOLUTIONS
from tests.page.python.pupil import Pupil
from tests.running import dedale, publishing

CONTROLLED = """navigator.serviceWorker.controller
    || new Promise((done) => (navigator.serviceWorker.oncontrollerchange = () => done()))"""
REPLACED = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state !== "activated") await new Promise((done) => (worker.onstatechange = done));
    return caches.keys();
}"""
KEPT = "navigator.serviceWorker.ready.then(() => caches.keys())"


def does_an_exercise(pupil):
    pupil.go("exercises").click(".card[value=dijkstra]")
    return pupil.check(SOLUTIONS["dijkstra"]["en"]) == "right"


@pytest.mark.parametrize("size", [(1366, 768), (390, 664)])
def test_the_first_screen_plays_before_python_has_loaded(browser, site, size):
    with browser.new_context(viewport=dict(zip(("width", "height"), size, strict=True))) as context:
        pupil, held = Pupil(context.new_page()), []
        pupil.page.route("**/python/part-*", lambda route: held.append(route))
        pupil.page.goto(site.address, wait_until="commit")
        pupil.settled().click("#last")
        assert "Path found" in pupil.text("#sentence")
        assert pupil.in_sight("#python-progress")
        pupil.page.keyboard.press("2")
        expect(pupil.page.locator("#sentence")).to_contain_text("Python is still loading")
        for route in held:
            route.continue_()
        assert "Path found" in pupil.settled().text("#sentence")
        expect(pupil.page.locator("#python-coming")).to_be_hidden()


def test_a_site_that_opens_on_a_graph_shares_a_link_to_itself(arrive, on_site):
    with publishing("lettered") as site:
        pupil = arrive(site.address)
        pupil.click("#search-bfs")
        pupil.scrub(5)
        link = pupil.link()
        other = on_site.follow(on_site.page.url.partition("#")[0] + link.removeprefix(site.address))
        assert link.startswith(site.address + "#v2.")
        assert (other.graph(), other.text("#sentence")) == (pupil.graph(), pupil.text("#sentence"))


def test_it_opens_from_a_disk(arrive, site):
    assert does_an_exercise(arrive((site.folder / "index.html").as_uri(), offline=True))


def test_it_asks_only_its_own_folder_and_works_offline_after_one_visit(browser):
    with browser.new_context() as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        with publishing() as site:
            pupil = Pupil(context.new_page()).follow(site.address)
            pupil.page.evaluate(KEPT)
        context.new_cdp_session(pupil.page).send("Network.clearBrowserCache")
        assert does_an_exercise(pupil.reload())
    assert len(asked) > 10
    assert [url for url in asked if not url.startswith((site.address, "blob:", "data:"))] == []


def test_numpy_comes_when_it_is_imported_and_then_stays_for_offline_use(arrive):
    source = "import numpy as np\nprint(np.arange(4).sum())\n"
    with publishing() as site:
        pupil = arrive(site.address).go("code")
        numpy = pupil.page.evaluate("dedale.boot.python.numpy")
        pupil.page.evaluate(CONTROLLED)
        pupil.run("print('numpy')\n")
        assert [name for name in numpy if f"/nsi/dedale/{name}" in site.asked] == []
        pupil.page.context.set_offline(True)
        pupil.write(source).click("#run")
        assert "NumPy could not be loaded" in pupil.text("body")
        pupil.page.context.set_offline(False)
        pupil.run(source)
        assert pupil.prints() == "6"
    pupil.page.context.new_cdp_session(pupil.page).send("Network.clearBrowserCache")
    pupil.reload()
    pupil.run()
    assert pupil.prints() == "6"


def test_a_new_release_replaces_the_old(arrive):
    with publishing() as site:
        pupil = arrive(site.address).go("code").write("kept = True")
        old = pupil.page.evaluate(KEPT)
        (site.folder / "python" / "notes.txt").write_text("the teacher's own")
        dedale("site", site.folder, "corridor", check=True)
        assert (site.folder / "python" / "notes.txt").exists()
        pupil.page.goto(site.address + "index.html")
        assert pupil.settled().maze() == load("corridor")
        new = pupil.page.evaluate(REPLACED)
        assert (len(new), new != old) == (1, True)
    pupil.page.goto(site.address)
    assert pupil.settled().maze() == load("corridor")
    assert pupil.go("code").source() == "kept = True"


def test_it_opens_a_workbook_and_leaves_pictures_to_the_command(on_site, tmp_path):
    book = Workbook()
    for row in ("S.#", "#..", "##E"):
        book.active.append(list(row))
    book.save(tmp_path / "maze.xlsx")
    dedale("export", "corridor", "-o", tmp_path / "maze.png", check=True)
    pupil = on_site
    pupil.page.set_input_files("#file", tmp_path / "maze.xlsx")
    expect(pupil.page.locator("#notice")).to_contain_text("maze.xlsx", timeout=30_000)
    assert pupil.settled().maze() == load(tmp_path / "maze.xlsx")
    pupil.page.set_input_files("#file", tmp_path / "maze.png")
    expect(pupil.page.locator("#notice")).to_contain_text("installed dedale command")


def test_the_licences_name_all_that_is_shipped(site):
    text = (site.folder / "licences.txt").read_text(encoding="utf-8")
    for name in (
        "Pyodide",
        "CPython",
        "@codemirror/view",
        "@lezer/python",
        "NumPy",
        "Inter",
        "openpyxl",
    ):
        assert f"== {name}" in text
