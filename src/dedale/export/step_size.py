"""Chooses whether an export goes a node at a time, or a line at a time."""

from dedale.export.options import FILMS, Options
from dedale.export.storyboard import Storyboard
from dedale.export.timeline import max_lines
from dedale.trace import Trace


def storyboard_for(trace: Trace, kind: str, options: Options) -> Storyboard:
    """With the code in sight a step is a line, unless a film has no time to light each one."""
    by_node = Storyboard(trace)
    if not options.code or trace.lined:
        return by_node
    if kind not in FILMS:
        return by_node if options.step is None else by_line(trace)  # both end on the same picture
    most = max_lines(options.length)
    if by_node.last_step > most:  # it has more lines still, which would be long to record
        return by_node
    storyboard = by_line(trace)
    return storyboard if storyboard.last_step <= most else by_node


def by_line(trace: Trace) -> Storyboard:
    return Storyboard(trace.with_lines() if trace.with_lines else trace, by_line=True)
