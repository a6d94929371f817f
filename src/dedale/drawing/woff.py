"""Reads the measurements of a bundled font from its WOFF file.

The tables are described at https://www.w3.org/TR/WOFF/ and in the OpenType specification.
"""

import zlib
from struct import unpack_from
from typing import NamedTuple

HEADER_BYTES, ENTRY_BYTES = 44, 20


class Metrics(NamedTuple):
    units: int  # in the font's size; the other lengths are in these units
    ascent: int
    descent: int
    advances: dict[str, int]  # how far each letter moves the pen


def read_metrics(file: bytes) -> Metrics:
    tables = tables_of(file)
    (units,) = unpack_from(">H", tables[b"head"], 18)
    ascent, descent = unpack_from(">hh", tables[b"hhea"], 4)
    (count,) = unpack_from(">H", tables[b"hhea"], 34)
    widths = unpack_from(f">{2 * count}H", tables[b"hmtx"])[::2]
    glyphs = glyphs_of(tables[b"cmap"])
    advances = {letter: widths[min(glyph, count - 1)] for letter, glyph in glyphs.items()}
    return Metrics(units, ascent, -descent, advances)


def tables_of(file: bytes) -> dict[bytes, bytes]:
    tables = {}
    (count,) = unpack_from(">H", file, 12)
    for number in range(count):
        name, at, stored, whole = unpack_from(">4sIII", file, HEADER_BYTES + number * ENTRY_BYTES)
        table = file[at : at + stored]
        tables[name] = zlib.decompress(table) if stored < whole else table
    return tables


def glyphs_of(cmap: bytes) -> dict[str, int]:
    """Our fonts list the number of each letter's glyph by ranges, in the table's format 4."""
    (at,) = unpack_from(">I", cmap, 8)
    (column_bytes,) = unpack_from(">H", cmap, at + 6)
    glyphs = {}
    for offset in range(0, column_bytes, 2):
        (last,) = unpack_from(">H", cmap, at + 14 + offset)
        places = [at + 16 + column * column_bytes + offset for column in (1, 2, 3)]
        first, shift, jump = (unpack_from(">H", cmap, place)[0] for place in places)
        for code in range(first, last + 1):
            # A range either counts up from its letters' codes, or jumps to a list of glyphs.
            base = (
                unpack_from(">H", cmap, places[2] + jump + 2 * (code - first))[0] if jump else code
            )
            if base and (glyph := (base + shift) % 0x10000):
                glyphs[chr(code)] = glyph
    return glyphs
