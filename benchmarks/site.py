"""How fast the static site is, in headless Chromium on loopback: python -m benchmarks.site"""

import gzip
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.page import WINDOW, edits
from benchmarks.report import print_table
from dedale.hosts.site.assets import assets
from tests.chromium import launch
from tests.mazes import open_grid
from tests.page.driver import Driver
from tests.running import publishing

RUNS = 5
SETTLING_SECONDS = 2  # as a pupil types, the spare Python starts

# Notes, from the start of the navigation, when the page could play and when Python was ready.
STARTING = """
new MutationObserver((changes) => {
    for (const { target } of changes) {
        const isPlayable = target.id === "main" && target.ariaBusy === "false";
        if (isPlayable) window.playable ??= performance.now();
        if (target.id !== "python-coming") continue;
        if (!target.hidden) window.isComing = true;
        else if (window.isComing) window.ready ??= performance.now();
    }
}).observe(document, { subtree: true, attributes: true });
"""

PRESS = """(id) => new Promise((done) => {
    const [start, desk] = [performance.now(), document.getElementById("desk")];
    document.getElementById(id).click();
    new MutationObserver(() => desk.ariaBusy === "false" && done(performance.now() - start))
        .observe(desk, { attributes: true });
})"""


def first_visit(browser: Browser, address: str) -> list[float]:
    """In seconds: the first screen, Python, Run and Check."""
    with browser.new_context(viewport=WINDOW, locale="en") as context:
        page = context.new_page()
        page.add_init_script(STARTING)
        page.goto(address)
        while not page.evaluate("window.ready"):
            time.sleep(0.5)
        times = [*page.evaluate("[playable, ready]")]
        page.click("#spaces [value=code]")
        times += [pressed(page, "run"), pressed(page, "check")]
        assert "Right on the" in page.inner_text("#verdict")
    return [milliseconds / 1000 for milliseconds in times]


def pressed(page: Page, button: str) -> float:
    page.click("#stop")
    time.sleep(SETTLING_SECONDS)
    return page.evaluate(PRESS, button)


def megabytes(folder: Path) -> float:
    """All but NumPy, which only comes when a program imports it."""
    later = {folder / name for name in assets().numpy}
    files = (path for path in folder.rglob("*") if path.is_file() and path not in later)
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6


def edits_on_open_grid(browser: Browser) -> str:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "maze.txt")
        file.write_text(open_grid(30, 50, (0, 0), (29, 49)).to_text())
        with publishing(file) as site, browser.new_page(viewport=WINDOW) as page:
            page.goto(site.address)
            return edits(Driver(page).settled(), 30, 50)[0]


def main() -> None:
    with sync_playwright() as playwright, publishing() as site:
        browser = launch(playwright)
        visits = [first_visit(browser, site.address) for _ in range(RUNS)]
        first, python, run, check = map(statistics.median, zip(*visits, strict=True))
        size, edit = megabytes(site.folder), edits_on_open_grid(browser)
    rows = [
        ["first screen, playable", "1 s", f"{first:.2f} s"],
        ["Python ready, cold", "2 s", f"{python:.2f} s"],
        ["download, compressed", "8 MB", f"{size:.2f} MB"],
        ["an edit to the new result, 50×30, 95th percentile", "60 ms", edit],
        ["Run to a playable BFS on the opening maze", "0.5 s", f"{run:.2f} s"],
        ["Check of a right BFS", "0.5 s", f"{check:.2f} s"],
    ]
    print_table(["what", "target", "measured"], rows)


if __name__ == "__main__":
    main()
