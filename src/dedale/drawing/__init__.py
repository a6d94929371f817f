"""Draws frames, by one routine, with either of two pens: `pillow/` and `svg/`."""
