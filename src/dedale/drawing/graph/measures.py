"""The pictures' geometry and the page's, in page/board/graph/geometry.js, share these measures."""

from dedale.worlds.graph.layout.geometry import MAX_LETTERS

NOTE_HEIGHT = 20
# With more edges, none bends round a vertex, and no word looks for a clear place.
MAX_TIDY_EDGES = 600
MAX_TIDY_EDGES_IN_A_DRAG = 250  # the page works it all out again for each frame
SHARES = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82)  # of its edge, for a weight
# Sides are in eighths of a turn from the right, clockwise. Here as below, the best comes first.
BADGE_SIDES = (7, 5, 1, 3, 6, 0, 4, 2)
WORD_SIDES = (2, 6, 3, 1, 5, 7, 4, 0)
LOOP_SIDES = (6, 2, 4, 0, 5, 7, 3, 1)
# An edge bends by so many steps. Opposite arcs must bend, so as to lie apart.
BENDS, OPPOSITE_BENDS = (0, 2, -2, 3.5, -3.5), (1, 2.5, 4)

FOR_PAGE = {
    "maxLetters": MAX_LETTERS,
    "noteHeight": NOTE_HEIGHT,
    "maxTidyEdges": MAX_TIDY_EDGES_IN_A_DRAG,
    "shares": SHARES,
    "sides": {"badge": BADGE_SIDES, "word": WORD_SIDES, "loop": LOOP_SIDES},
    "bends": {"alone": BENDS, "opposite": OPPOSITE_BENDS},
}
