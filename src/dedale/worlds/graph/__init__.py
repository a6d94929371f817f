"""The graph with named vertices: its weights, its limits, its text form and its layout."""

from dedale.worlds.graph.graph import Graph

__all__ = ["Graph"]
