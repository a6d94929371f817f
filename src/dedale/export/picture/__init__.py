"""Draws stills with Pillow. Pixels are indexes into one palette, so a GIF needs no dithering."""

from dedale.export.picture.camera import Camera

__all__ = ["Camera"]
