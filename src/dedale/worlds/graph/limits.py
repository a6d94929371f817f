"""How big a graph may get, and the refusals past that."""

from dedale.language import DedaleError

MAX_VERTICES = 100_000
MAX_ARCS = 2_000_000  # an edge counts once each way
MAX_DRAWN_VERTICES = 200
MAX_DRAWN_ARCS = 4_000
MAX_NAME = 100
MAX_DECIMALS = 40
MAX_WEIGHT = 10**15


def check_size(vertices: int, arcs: int) -> None:
    if vertices > MAX_VERTICES or arcs > MAX_ARCS:
        raise DedaleError("error.graph_too_big", vertices=MAX_VERTICES, edges=MAX_ARCS // 2)


def check_drawn_size(vertices: int, arcs: int) -> None:
    if vertices > MAX_DRAWN_VERTICES or arcs > MAX_DRAWN_ARCS:
        limits = {"vertices": MAX_DRAWN_VERTICES, "edges": MAX_DRAWN_ARCS // 2}
        raise DedaleError("error.graph_too_big_to_draw", **limits)
