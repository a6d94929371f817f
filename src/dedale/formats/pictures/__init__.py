"""Finds the maze in a picture. It needs Pillow, so it is imported only when a picture is read.

`ink` tells walls from floor, `outline` finds the outer wall, `lattice` proposes where the cells
lie, `cells` reads them or refuses, `grids` chooses a reading, and `sketches` says what it is.
"""
