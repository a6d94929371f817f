"""Solves a maze or a graph without recording how."""

from dedale.solver.result import Result
from dedale.solver.solve import solve

__all__ = ["Result", "solve"]
