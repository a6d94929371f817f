"""Compiled twins of the searches, for big maps: the same path and counters, and no trace.

A cell is its index. A move is a shift of that index, allowed by one bit of the cell's open sides.
`came` holds, for each cell reached, 1 + the number of the move that reached it.
"""

from dedale.solver.kernels.launch import explore
from dedale.solver.kernels.workspace import KERNELS

__all__ = ["KERNELS", "explore"]
