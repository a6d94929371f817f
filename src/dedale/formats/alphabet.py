"""The symbols that maze files use, in capitals."""

from string import ascii_lowercase, ascii_uppercase

from dedale.worlds.maze.sketch import PAD

WALLS = frozenset("#█*X%W")
FILL = "\ue000"  # a private-use character, for a sheet's cell that its fill makes a wall
FLOORS = frozenset(".-_=0O")
BLANKS = frozenset(f" {PAD}")
DIGITS = frozenset("0123456789")
TRUTHS = {"TRUE": "1", "VRAI": "1", "FALSE": "0", "FAUX": "0"}
PAIRS = ("SE", "SG", "SF", "AB", "DA", "DS")  # start, then goal
END_LETTERS = frozenset("".join(PAIRS) + "P")

CAPITALS = str.maketrans(ascii_lowercase, ascii_uppercase)  # unlike upper(), it keeps the length
