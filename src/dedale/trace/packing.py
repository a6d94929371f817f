"""The byte form of traces, which page/replay/trace.js reads.

Gzip of: the header's length in 4 bytes; the header, in JSON; each trace's rows and numbers,
as 32-bit little-endian integers.
"""

import gzip
import json
import sys
from array import array
from collections.abc import Mapping, Sequence

from dedale.maze import Maze
from dedale.maze.plain import to_plain
from dedale.trace.lines import LINE_SENTENCES
from dedale.trace.trace import Trace

VERSION = 1
Part = tuple[Mapping[str, object], "array[int]", "array[int]"]  # a header, rows, numbers


def pack(traces: Sequence[Trace]) -> bytes:
    """Packs traces that were recorded on one maze."""
    shared = {
        "lowestCost": traces[0].lowest_cost(),
        "fewestSteps": traces[0].fewest_steps() if len(traces) > 1 else None,
        "lineSentences": LINE_SENTENCES,
    }
    return packed(traces[0].maze, shared, [(describe(t), t.rows, t.numbers) for t in traces])


def packed(maze: Maze, shared: Mapping[str, object], parts: Sequence[Part]) -> bytes:
    header = {"version": VERSION, "maze": to_plain(maze), "diagonal": maze.moves.diagonal, **shared}
    header["traces"] = [
        {**about, "sizes": [len(rows), len(numbers)]} for about, rows, numbers in parts
    ]
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 4)  # a typed array must begin on a multiple of 4
    body = array("i")
    for _, rows, numbers in parts:
        body.extend(rows)
        body.extend(numbers)
    if sys.byteorder == "big":
        body.byteswap()
    return gzip.compress(len(text).to_bytes(4, "little") + text + body, compresslevel=1, mtime=0)


def describe(trace: Trace) -> dict[str, object]:
    maze, path = trace.maze, trace.path
    return {
        "search": trace.search.name,
        "frontier": trace.search.frontier,
        "label": trace.search.label,
        "source": trace.source,
        "path": [maze.index(cell) for cell in path],
        "cost": maze.path_cost(path) if path else None,
        "counters": trace.counters._asdict(),
    }
