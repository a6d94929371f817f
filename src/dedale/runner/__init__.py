"""Runs a learner's file in a child process, under limits: confined, unless it is trusted."""

from dedale.runner.children import Children
from dedale.runner.jobs import abilities, check, open_program, watch

__all__ = ["Children", "abilities", "check", "open_program", "watch"]
