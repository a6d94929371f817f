"""Records a search as a trace, and replays it."""

from dedale.trace.cursor import Cursor, State
from dedale.trace.recorder import record
from dedale.trace.trace import Op, Trace

__all__ = ["Cursor", "Op", "State", "Trace", "record"]
