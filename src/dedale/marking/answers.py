"""What a search answered, in the numbers of a world's nodes."""

from dataclasses import dataclass, field

OFF = -2  # the node of a cell that is off the grid
NO_PATH, YES, LENGTH, PATH, ORDER, UNREADABLE = (
    "none",
    "yes",
    "length",
    "path",
    "order",
    "unreadable",
)


@dataclass(frozen=True)
class Answer:
    kind: str
    text: str = ""  # as the program gave it
    nodes: list[int] = field(default_factory=list)
    length: float = 0
    distances: dict[int, float | None] | None = None  # if it gave those of all the nodes
