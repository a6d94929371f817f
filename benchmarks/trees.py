"""How soon a tree can be played, on a warm page: python -m benchmarks.trees

The peer needs Graphviz.
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.page import MOVE, TIME_FRAMES, WINDOW
from benchmarks.report import percentile, print_table
from tests.chromium import launch
from tests.page.python.pupil import Pupil
from tests.running import serving

RUNS = 5
QUEENS = """
def is_safe(columns, col):
    for row, other in enumerate(columns):
        if other == col or abs(other - col) == len(columns) - row:
            return False
    return True

def count(columns):
    if len(columns) == 8:
        return 1
    total = 0
    for col in range(8):
        if is_safe(columns, col):
            total += count(columns=columns + [col])
    return total

print(count(columns=[]))
"""
DECORATED = QUEENS.replace("def count", "@Visualiser()\ndef count")
PEER = f"""
from visualiser.visualiser import Visualiser
{DECORATED}
Visualiser.graph.write_svg("tree.svg")
"""
SUDOKU = """
rows = "100670003 004090102 590000670 800000001 040030000 900020045 060000318 400008007 010000450"
grid = [[int(digit) for digit in row] for row in rows.split()]

def fits(row, col, digit):
    for other in range(9):
        if grid[row][other] == digit or grid[other][col] == digit:
            return False
        if grid[row - row % 3 + other // 3][col - col % 3 + other % 3] == digit:
            return False
    return True

def fill(cell):
    if cell == 81:
        return True
    row, col = divmod(cell, 9)
    if grid[row][col]:
        return fill(cell + 1)
    for digit in range(1, 10):
        if fits(row, col, digit):
            grid[row][col] = digit
            if fill(cell + 1):
                return True
            grid[row][col] = 0
    return False

print(fill(0))
"""
HALVES = """
def total(low, high):
    if high - low == 1:
        return low
    middle = (low + high) // 2
    return total(low, middle) + total(middle, high)

print(total(0, 100_000))
"""
COINS = """
from collections import deque

waiting, seen = deque([(0, 0)]), {(0, 0)}
while waiting:
    small, large = waiting.popleft()
    for purse in ((small + 1, large), (small, large + 1)):
        if sum(purse) < 630 and purse not in seen:
            seen.add(purse)
            waiting.append(purse)
"""


def seconds_to_play(pupil: Pupil, source: str, nodes: int) -> float:
    """From the press on Run to the first frame."""
    pupil.write(f"{source}# {time.time()}").settled()
    time.sleep(1)
    point, start = pupil.reveal("#run"), time.perf_counter()
    pupil.page.mouse.click(*point)
    pupil.settled()
    seconds = time.perf_counter() - start
    pupil.page.evaluate("dedale.state.clock.pause()")
    assert pupil.page.evaluate("dedale.state.tree.value.size") == nodes
    return seconds


def median_to_play(pupil: Pupil, source: str, nodes: int) -> float:
    return statistics.median(seconds_to_play(pupil, source, nodes) for _ in range(RUNS))


def peers_seconds() -> float:
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", PEER], cwd=folder, check=True, capture_output=True)
        return time.perf_counter() - start


def seconds_to_lines(pupil: Pupil, share: float) -> float:
    pupil.choose("#step-size", "cell")
    pupil.scrub(int(share * int(pupil.page.get_attribute("#scrubber", "max"))))
    start = time.perf_counter()
    pupil.choose("#step-size", "line")
    assert not pupil.page.is_visible("#no-lines")
    return time.perf_counter() - start


def browsers_memory() -> int:
    processes = psutil.Process().children(recursive=True)
    return sum(p.memory_info().rss for p in processes if "--type=renderer" in " ".join(p.cmdline()))


def peak_memory(is_over: Event) -> int:
    peak = 0
    while not is_over.wait(0.05):
        peak = max(peak, browsers_memory())
    return peak


def added_megabytes(pupil: Pupil, source: str, nodes: int) -> float:
    before, is_over = browsers_memory(), Event()
    with ThreadPoolExecutor(1) as pool:
        peak = pool.submit(peak_memory, is_over)
        try:
            seconds_to_play(pupil, source, nodes)
        finally:
            is_over.set()
    return (peak.result() - before) / 2**20


def slow_moves(pupil: Pupil) -> str:
    """These are 100 seeks, and then 200 frames in a row."""
    pupil.page.evaluate(TIME_FRAMES)
    chance, steps = random.Random(0), int(pupil.page.get_attribute("#scrubber", "max"))
    seeks = pupil.page.evaluate(MOVE, [chance.random() for _ in range(100)])
    frames = pupil.page.evaluate(MOVE, [0.7 + step / steps for step in range(200)])
    return f"{percentile(seeks, 0.95):.1f} ms; {percentile(frames, 0.95):.1f} ms"


def rows_on(pupil: Pupil) -> list[list[str]]:
    seconds_to_play(pupil, QUEENS, 2057)
    memory = added_megabytes(pupil, HALVES, 199_999)
    queens, peer = median_to_play(pupil, QUEENS, 2057), min(peers_seconds() for _ in range(RUNS))
    sudoku = median_to_play(pupil, SUDOKU, 16215)
    lines = max(seconds_to_lines(pupil, share) for share in (0.2, 0.5, 0.8, 0.99))
    pupil.choose("#step-size", "cell")
    calls, among_calls = median_to_play(pupil, HALVES, 199_999), slow_moves(pupil)
    entries, among_entries = median_to_play(pupil, COINS, 198_765), slow_moves(pupil)
    return [
        ["eight queens, 2,057 calls", "0.4 s", f"{queens:.2f} s"],
        ["the same, as a share of recursion-visualiser’s time", "0.5", f"{queens / peer:.2f}"],
        ["a sudoku of 1.6 million lines", "1.5 s", f"{sudoku:.2f} s"],
        ["from one of its calls to its lines, at worst", "1.5 s", f"{lines:.2f} s"],
        ["200,000 calls", "5 s; 300 MB", f"{calls:.1f} s; {memory:.0f} MB"],
        ["a seek; a frame among them, 95th percentile", "16 ms", among_calls],
        ["200,000 entries", "", f"{entries:.1f} s"],
        ["a seek; a frame among them, 95th percentile", "16 ms", among_entries],
    ]


def main() -> None:
    with sync_playwright() as playwright, serving() as server:
        page = launch(playwright).new_page(viewport=WINDOW)
        page.goto(server.address)
        print_table(["what", "target", "measured"], rows_on(Pupil(page).settled().go("code")))


if __name__ == "__main__":
    main()
