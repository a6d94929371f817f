"""Runs a learner's file in a child process, under limits: confined, unless it is trusted."""

from dedale.hosts.runner.children import Children
from dedale.hosts.runner.jobs import abilities, hosted, open_program, watch
from dedale.hosts.runner.process import room_for_children

__all__ = ["Children", "abilities", "hosted", "open_program", "room_for_children", "watch"]
