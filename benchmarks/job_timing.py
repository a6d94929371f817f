"""Times one job through each interface, for benchmarks.jobs.

A job on the page is a function that gets the page ready, and returns the action to time.
"""

import os
import subprocess
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.job_inputs import maze_file
from tests.running import COMMAND

MAX_SILENCE = 1  # seconds
BAR = "━".encode()
# It notes whether the page says that it is working, by a bar or in words, when the silence is up.
NOTE_PROGRESS = """(seconds) => {
    const signs = "progress, [aria-busy=true] :is(#code-status, #review-words), .idle #sentence";
    clearTimeout(window.silence);
    window.showedProgress = false;
    window.silence = setTimeout(() => {
        const found = [...document.querySelectorAll(signs)];
        showedProgress = found.some((sign) => sign.checkVisibility());
    }, 900 * seconds);
}"""


class Timing(NamedTuple):
    seconds: float
    is_silent: bool = False  # it took too long, and showed no progress in time


def in_python(function, given):
    start = time.perf_counter()
    function(given)
    return Timing(time.perf_counter() - start)


def on_terminal(words, given):
    """From the start of the command to its exit."""
    ours, theirs = os.openpty()
    command = [*COMMAND, *words.format(given).split()]
    settings = os.environ | {"TERM": "xterm-256color"}
    start, silence = time.perf_counter(), None
    with subprocess.Popen(command, env=settings, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        with open(ours, "rb", buffering=0) as screen, suppress(OSError):
            while chunk := screen.read(2**16):
                if silence is None and BAR in chunk:
                    silence = time.perf_counter() - start
    seconds = time.perf_counter() - start
    assert process.returncode in (0, 1), command  # 1: a pupil is wrong
    return Timing(seconds, (silence or seconds) > MAX_SILENCE)


def on_page(ui, prepare, given):
    """From the press to the drawing of its result."""
    action = prepare(ui, given)
    ui.page.evaluate(NOTE_PROGRESS, MAX_SILENCE)
    start = time.perf_counter()
    action()
    ui.settled()
    seconds = time.perf_counter() - start
    is_silent = seconds > MAX_SILENCE and not ui.page.evaluate("showedProgress")
    assert not ui.page.evaluate("['error', 'unread'].includes(dedale.state.notice.value?.kind)")
    ui.page.evaluate("dedale.state.clock.pause()")
    ui.press("Escape")
    return Timing(seconds, is_silent)


def explore(ui, file=None):
    ui.go("explore")
    if ui.page.get_attribute("#compare", "aria-pressed") == "true":
        ui.click("#compare")
    ui.page.set_input_files("#file", file or maze_file(15))
    ui.settled().click("#search-bfs")


def opening(ui, file):
    explore(ui)
    return partial(ui.page.set_input_files, "#file", file)


def pressing(*selectors):
    """The file is opened, and only the last press is timed."""

    def prepare(ui, file):
        if file.endswith(".py"):
            ui.go("code").write(f"{Path(file).read_text()}# {time.time()}").settled()
        else:
            explore(ui, file)
        for selector in selectors[:-1]:
            ui.click(selector)
        return partial(ui.click, selectors[-1])

    return prepare


def exporting(kind):
    return pressing("[data-opens=export-dialog]", f"#export-kinds [value={kind}]")


def generating(world, *fields):
    def prepare(ui, size):
        explore(ui)
        ui.click(f"#worlds [value={world}]")
        ui.click("[data-opens=generate-dialog]")
        for field in fields:
            ui.page.fill(f"#generate-{field}", str(size))
        return partial(ui.click, "#generate-form [type=submit]")

    return prepare


def setting_up(ui, puzzle):
    name, setting = puzzle.split(":")
    explore(ui)
    ui.click("#worlds [value=puzzle]")
    ui.choose("#puzzle-choice", name)
    field = ui.page.locator("#puzzle-settings input").first
    if field.input_value() == setting:  # an unchanged field starts nothing
        field.fill({"tiles": "123456708", "queens": "5"}[name])
        ui.press("Enter")
    field.fill(setting)
    return partial(ui.press, "Enter")


def printing(topic):
    def prepare(ui, copies):
        explore(ui)
        ui.click("#print")
        ui.choose("#print-board", topic)
        ui.page.fill("#print-copies", str(copies))
        ui.page.fill("#print-seed", "1")
        return partial(ui.click, "#print-save")

    return prepare


def marking(ui, folder):
    ui.as_teacher().page.select_option("#class-exercise", label="Dijkstra’s algorithm")
    return partial(ui.page.set_input_files, "#class-files", sorted(Path(folder).iterdir()))


def reviewing(ui, file):
    ui.as_teacher()
    return partial(ui.page.set_input_files, "#exercise-file", file)
