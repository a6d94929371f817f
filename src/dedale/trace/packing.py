"""The byte form of traces, which page/replay/trace.js reads.

Gzip of: the header's length in 4 bytes; the header, in JSON; each trace's rows and numbers,
as 32-bit little-endian integers.
"""

import gzip
import json
import sys
from array import array
from collections.abc import Sequence

from dedale.maze.plain import to_plain
from dedale.trace.lines import LINE_SENTENCES
from dedale.trace.trace import Trace

VERSION = 1


def pack(traces: Sequence[Trace]) -> bytes:
    """Packs traces that were recorded on one maze."""
    maze = traces[0].maze
    header = {
        "version": VERSION,
        "maze": to_plain(maze),
        "lowestCost": traces[0].lowest_cost(),
        "fewestSteps": traces[0].fewest_steps() if len(traces) > 1 else None,
        "diagonal": maze.moves.diagonal,
        "lineSentences": LINE_SENTENCES,
        "traces": [describe(trace) for trace in traces],
    }
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 4)  # a typed array must begin on a multiple of 4
    body = array("i")
    for trace in traces:
        body.extend(trace.rows)
        body.extend(trace.numbers)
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
        "sizes": [len(trace.rows), len(trace.numbers)],
    }
