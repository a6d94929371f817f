"""Runs our searches while listening to their containers, to count or to make a trace."""

from dedale.trace.recorder.recorder import record, record_on, world_of

__all__ = ["record", "record_on", "world_of"]
