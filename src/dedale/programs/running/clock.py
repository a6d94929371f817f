"""Measures a program's time so that a limit allows the same work, confined or not."""

import sys
from time import process_time

IS_CONFINED = sys.platform == "emscripten"
SLOWNESS = 2  # of the confined Python, against an installed one


def seconds_used() -> float:
    """The confined Python knows no processor time, and gives the time that has passed."""
    return process_time() / (SLOWNESS if IS_CONFINED else 1)
