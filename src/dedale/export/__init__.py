"""Takes a run elsewhere: a film, a picture, one HTML file, a notebook."""

from dedale.export.animation import Animation, animate

__all__ = ["Animation", "animate"]
