"""Opens maze files and the examples."""

from dedale.formats.load import example_names, load

__all__ = ["example_names", "load"]
