"""One maze of blocks and one of thin walls, written the ways that people write them."""

from dedale import Maze
from dedale.formats.hints import Hints
from dedale.formats.reading import read

GRID = """\
#######
S..#..#
#.##.##
#.....E
#######"""
BLOCKS = Maze.from_text(GRID)
DRAWING = """\
+--+--+--+
|S    |  |
+--+  +  +
|      E |
+--+--+--+"""
ROOMS = Maze(2, 3, b"\1" * 6, (0, 0), (1, 2), bytes([2, 1, 0, 0, 0, 0]))


def opened(content, **hints):
    return read(content if isinstance(content, bytes) else content.encode(), Hints(**hints)).content


def written(wall, floor, start, goal, separator="", row="{}"):
    symbols = dict(zip("#.SE", (wall, floor, start, goal), strict=True))
    return "\n".join(row.format(separator.join(map(symbols.get, line))) for line in GRID.split())


TEXTS = {
    "ours": GRID,
    "blocks": written("█", " ", "A", "B"),
    "stars": written("*", "-", "S", "G"),
    "crosses": written("X", "o", "S", "F"),
    "french": written("w", "0", "d", "a"),
    "départ and sortie": written("#", "=", "D", "S"),
    "pacman": written("%", " ", "P", "."),
    "gaps": written("#", " ", " ", " "),
    "one mark and a gap": written("#", ".", "S", "."),
    "spaced": written("#", ".", "S", "E", " "),
    "spaced, with blank floor": written("X", " ", "S", "E", " "),
    "packed numbers": written(*"1023"),
    "numbers and spaces": written(*"1023", " "),
    "aligned numbers": written(*"1023", "   "),
    "letters among numbers": written(*"10SE", ", "),
    "semicolons": written(*"1023", ";"),
    "tabs": written(*"1023", "\t"),
    "trailing commas": written(*"1000", ",", "{},"),
    "decimals": written("1.0", "0.0", "2.0", "3.0", " "),
    "decimal commas": written("1,0", "0,0", "2,0", "3,0", ";"),
    "double width": written("██", "  ", "S ", "E "),
    "rows printed one by one": written(*"1023", ", ", "[{}]"),
    "minus one": written("-1", "0", "2", "3", ","),
    "minus one, as decimals": written("-1.0", "0.0", "2.0", "3.0", " "),
    "underscores": written(*"X_SE"),
    "booleans": written("VRAI", "FAUX", "S", "E", ";"),
    "quoted": written('"#"', '"."', '"S"', '"E"', ","),
    "empty is floor": written("x", "", "S", "E", ";"),
    "ones and empties": written("1", "", "2", "3", ","),
    "json": "[" + written(*"1023", ", ", "[{}],").rstrip(",") + "]",
    "python": "# l'énoncé\nMOVES = [(0, 1), (1, 0)]\nlab = [\n" + written(*"1023", ",", " [{}],  # rangée") + "\n]",
    "strings": "lab = [\n" + written(*"#.SE", "", "  '{}',") + "\n]  # '#' est un mur",
    "characters": "const m = [ // [1]\n" + written('"#"', '" "', '"S"', '"E"', ",", "[{}],") + "];",
    "moving ai": "type octile\nheight 5\nwidth 7\nmap\n" + written(*"@.G.").replace("@", "T", 3),
}  # fmt: skip
THIN_TEXTS = {
    "drawing": DRAWING,
    "micromouse": "o---o---o---o\n| S     |   |\no---o   o   o\n|         G |\no---o---o---o",
    "drawing with gaps": "+   +---+---+\n|       |   |\n+---+   +   +\n|\n+---+---+---+",
    "hex": "D3B\nD46\n\n0,0\n2,1\nESE",
}
PYAMAZE = """\
  cell  ,E,W,N,S
"(1, 1)",1,0,0,0
"(2, 1)",1,0,0,0
"(1, 2)",0,1,0,1
"(2, 2)",1,1,1,0
"(1, 3)",0,0,0,1
"(2, 3)",0,1,1,0
"""
