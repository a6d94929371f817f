"""The record of a run, one of our searches or a learner's program alike, and its replay."""

from dedale.trace.cursor import Cursor
from dedale.trace.trace import Trace

__all__ = ["Cursor", "Trace"]
