"""Opens maze files, graph files and the examples."""

from dedale.formats.examples import example_names
from dedale.formats.load import load

__all__ = ["example_names", "load"]
