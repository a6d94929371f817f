"""How fast the page answers, in headless Chromium: python -m benchmarks.page"""

import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.report import percentile, print_table
from tests.chromium import launch
from tests.mazes import NAMES, open_grid
from tests.page.driver import NEXT_FRAME, Driver
from tests.running import dedale, serving

WINDOW = {"width": 1366, "height": 768}
EDITS = 100  # for each search and size

# Adds up the time that frames take to draw, and notes when the last one ended.
TIME_FRAMES = """() => {
    const request = (window.nativeFrame ??= requestAnimationFrame);
    Object.assign(window, { drawing: 0, drawnAt: 0 });
    window.requestAnimationFrame = (draw) => request((now) => {
        const start = performance.now();
        draw(now);
        drawnAt = performance.now();
        drawing += drawnAt - start;
    });
}"""

# For each press: whether its wall is in the next frame, and the time until its result is drawn.
INSTRUMENT = """() => {
    const { stage, state: { clock } } = dedale;
    const paint = stage.paint.bind(stage);
    Object.assign(window, { edits: [], lateWalls: 0 });
    let press = null;
    stage.element.addEventListener("pointerdown", (event) => {
        press = { at: event.timeStamp, cursor: clock.cursors[0], maze: stage.world };
    }, true);
    stage.element.addEventListener("pointerdown", () => {
        const pressed = press;
        requestAnimationFrame(() => lateWalls += !pressed.drawn);
    });
    stage.paint = () => {
        paint();
        if (press && stage.world !== press.maze) press.drawn = true;
        if (!press || !clock.cursors.length || clock.cursors[0] === press.cursor) return;
        const { at } = press;
        setTimeout(() => edits.push(drawnAt - at));
        press = null;
    };
}"""

MOVE = f"""async (shares) => {{
    const {{ clock }} = dedale.state;
    const times = [];
    for (const share of shares) {{
        const start = performance.now();
        dedale.batch(() => clock.goTo(Math.round(share * clock.lastStep)));
        drawing = performance.now() - start;
        await {NEXT_FRAME};
        times.push(drawing);
    }}
    return times;
}}"""


@contextmanager
def page_on(browser: Browser, rows: int, cols: int) -> Iterator[Driver]:
    """An open grid, corner to corner: the most that BFS and Dijkstra can have to visit."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "maze.txt")
        file.write_text(open_grid(rows, cols, (0, 0), (rows - 1, cols - 1)).to_text())
        with serving(file) as server, browser.new_page(viewport=WINDOW) as page:
            page.goto(server.address)
            yield Driver(page).settled()


def start_up(browser: Browser) -> float:
    with browser.new_page(viewport=WINDOW) as page:
        start = time.perf_counter()
        with serving() as server:
            page.goto(server.address)
            Driver(page).settled()
            return time.perf_counter() - start


def small_solve() -> float:
    start = time.perf_counter()
    dedale("solve", "corridor", check=True)
    return time.perf_counter() - start


def click(ui: Driver, cell: tuple[int, int], chance: random.Random) -> None:
    """As a hand does: at any moment of a frame, and held. Playwright is meanwhile idle."""
    ui.page.mouse.move(*ui.point(cell))
    time.sleep(0.04 + chance.random() / 60)
    ui.page.mouse.down()
    time.sleep(0.1)
    ui.page.mouse.up()
    ui.settled()


def edits(ui: Driver, rows: int, cols: int) -> tuple[str, int]:
    """The slowest search's 95th percentile, and how many walls missed their frame."""
    chance, slowest = random.Random(1), {}
    ui.click("#last")
    ui.page.evaluate(TIME_FRAMES)
    ui.page.evaluate(INSTRUMENT)
    for search in NAMES:
        ui.click(f"#search-{search}")
        ui.page.evaluate("edits.length = 0")
        for _ in range(EDITS):
            click(ui, (chance.randrange(4, rows - 4), chance.randrange(4, cols - 4)), chance)
        times = ui.page.evaluate("edits")
        slowest[search] = percentile(times, 0.95), statistics.median(times)
    worst = max(slowest, key=slowest.get)
    figure = f"{slowest[worst][0]:.0f} ms ({worst}); its median {slowest[worst][1]:.0f} ms"
    return figure, ui.page.evaluate("lateWalls")


def moves(ui: Driver, shares: list[float]) -> str:
    times = []
    ui.page.evaluate(TIME_FRAMES)
    for search in NAMES:
        ui.click(f"#search-{search}")
        times += ui.page.evaluate(MOVE, shares)
    return f"{percentile(times, 0.95):.1f} ms; at worst {max(times):.1f} ms"


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch(playwright)
        solve = statistics.median(small_solve() for _ in range(9))
        start = statistics.median(start_up(browser) for _ in range(5))
        with page_on(browser, 30, 50) as ui:
            small, late = edits(ui, 30, 50)
        with page_on(browser, 100, 100) as ui:
            middling, more_late = edits(ui, 100, 100)
            seek = moves(ui, [share / 100 for share in random.Random(2).sample(range(101), 50)])
        with page_on(browser, 512, 512) as ui:
            frame = moves(ui, [share / 300 for share in range(300)])
    rows = [
        ["`dedale solve corridor`, start to exit, median", "0.3 s", f"{solve:.2f} s"],
        ["command to usable page, median", "1.5 s", f"{start:.2f} s"],
        [
            "walls not drawn in the frame of their press",
            "0",
            f"{late + more_late} of {2 * len(NAMES) * EDITS}",
        ],
        ["an edit to the new result, 50×30, 95th percentile", "25 ms", small],
        ["the same, 100×100", "150 ms", middling],
        ["a seek to any step, 100×100, 95th percentile", "16 ms", seek],
        ["a frame of playback, 512×512, 95th percentile", "16 ms", frame],
    ]
    print_table(["what", "target", "measured"], rows)


if __name__ == "__main__":
    main()
