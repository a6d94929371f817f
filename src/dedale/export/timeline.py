"""Decides which step each frame of a film shows, and for how long."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

BEAT_MS = 250
OPENING_BEATS = 3
FINALE_BEATS = 10
USUAL_SECONDS = 30
USUAL_SECONDS_BY_LINE = 120
SMOOTH_MS = 100  # a long run's frames get this short before they hold several steps
MIN_FRAME_MS = 20  # browsers slow down a GIF that asks for less


class Moment(NamedTuple):
    step: int
    green: bool = False  # the path, which blinks, is green rather than gold


Progress = Callable[[Sequence[Moment]], Iterable[Moment]]


def max_lines(length: float | None) -> int:
    """It tells how many lines a film of that length can light one by one."""
    return int(1000 * (length or USUAL_SECONDS_BY_LINE) / SMOOTH_MS)


def plan(
    steps: int,
    turns_gold_last: bool,
    speed: float | None = None,
    length: float | None = None,
    by_line: bool = False,
) -> tuple[list[Moment], int]:
    """It gives the frames, and how many milliseconds each one lasts.

    A film that goes by line skips none, or its code would seem to jump.
    """
    speed = speed or 1
    total = 1000 * (length or (USUAL_SECONDS_BY_LINE if by_line else USUAL_SECONDS) / speed)
    held_beats = OPENING_BEATS + FINALE_BEATS
    beat = min(BEAT_MS / speed, total / (2 * held_beats))
    frame = (total - held_beats * beat) / steps
    shortest = MIN_FRAME_MS if by_line else SMOOTH_MS
    frame = max(frame if length else min(frame, beat), min(beat, shortest))
    if frame > beat:  # a short run that is stretched: the beats stretch with it
        frame = beat = total / (steps + held_beats)
    milliseconds = max(MIN_FRAME_MS, 10 * round(frame / 10))  # a GIF counts in hundredths
    hold = max(1, round(beat / milliseconds))
    count = max(1, min(steps, round(total / milliseconds) - held_beats * hold))
    if by_line or count > 0.93 * steps:  # rounding alone must not skip steps
        count = steps

    opening = [Moment(0)] * OPENING_BEATS * hold
    run = [Moment(round(steps * number / count)) for number in range(1, count)]
    ending = [Moment(steps, (n % 2 == 0) == turns_gold_last) for n in range(1 + FINALE_BEATS)]
    finale = [moment for moment in ending[1:] for _ in range(hold)]
    return [*opening, *run, ending[0], *finale], milliseconds
