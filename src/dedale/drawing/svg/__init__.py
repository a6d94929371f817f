"""This pen writes SVG, with the standard library alone."""
