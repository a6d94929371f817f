"""Starts Chromium, for tests and benchmarks."""

import shutil


def launch(playwright):
    """Debian's, or else Playwright's own. A headless shell takes half the time of a whole browser."""
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=program)
