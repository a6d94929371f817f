"""A class's work, from what was handed in to one row a pupil.

`gathering` finds the programs, `pupils` says whose they are, and `grading` gives each pupil a row,
which `table`, `objects` and `report` put in words.
"""
