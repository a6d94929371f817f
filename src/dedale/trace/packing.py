"""The byte form of traces, which page/replay/trace.js reads.

Gzip of: the header's length in 8 bytes; the header, in JSON; then each trace's numbers, as
doubles, and its rows and its tree's nodes, as 32-bit integers. All are little-endian, as every
browser is.
"""

import gzip
import json
from array import array
from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from dedale.language import Sentence
from dedale.trace.trace import Trace

VERSION = 2
SENT_ANOTHER_WAY = ("world", "rows", "numbers", "line_sentences", "with_lines", "growth")


def pack(traces: Sequence[Trace], **shared: object) -> bytes:
    """Packs traces that were recorded on one world."""
    world = traces[0].world.to_plain()
    header = {"version": VERSION, "world": world, "shared": shared, "traces": [*map(about, traces)]}
    text = json.dumps(header, default=plain).encode()
    text += b" " * (-len(text) % 8)  # a typed array must begin on a multiple of its size
    packed = BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=1, mtime=0) as file:
        file.writelines([len(text).to_bytes(8, "little"), text])
        file.writelines(numbers for trace in traces for numbers in arrays_of(trace))
    return packed.getvalue()


def arrays_of(trace: Trace) -> "list[array[Any]]":
    """They end on a multiple of 8 bytes."""
    nodes = trace.tree.nodes if trace.tree else array("i")
    return [trace.numbers, trace.rows, nodes, array("i", [0] * (len(nodes) % 2))]


def plain(value: object) -> object:
    if isinstance(value, array):
        return b64encode(value).decode()
    return value.translations() if isinstance(value, Sentence) else vars(value)


def about(trace: Trace) -> dict[str, object]:
    return vars(trace) | {
        **dict.fromkeys(SENT_ANOTHER_WAY),
        "lineSentences": trace.line_sentences,
        "hasLines": trace.has_lines,
        "tree": trace.tree and vars(trace.tree) | {"nodes": None},
        "sizes": [len(numbers) for numbers in arrays_of(trace)],
    }
