"""Streams a film into a GIF, a changed rectangle at a time. Pillow would keep every frame."""

import struct
from collections import deque
from collections.abc import Iterable
from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops

from dedale.drawing.palette import TRANSPARENT
from dedale.drawing.pillow.pen import PillowPen
from dedale.export.picture.choosing import AnyRenderer
from dedale.export.timeline import Moment

HAS_256_COLOURS = 0xF7
LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
KEEP_PREVIOUS_FRAME = 1
UNCHANGED = [255] + [0] * 255


def write(
    file: BinaryIO, renderer: AnyRenderer[PillowPen], moments: Iterable[Moment], milliseconds: int
) -> None:
    file.write(b"GIF89a" + struct.pack("<HHBBB", *renderer.size, HAS_256_COLOURS, 0, 0))
    palette_at = file.tell()
    file.write(renderer.palette.to_bytes() + LOOP_FOR_EVER)
    previous, latest = None, deque[Moment](maxlen=3)
    # While a step is held, or its path blinks, the same changes come round again.
    held: dict[tuple[Moment, ...], tuple[Image.Image, list[bytes]]] = {}
    for moment in moments:
        if latest and latest[-1].step != moment.step:
            held.clear()
        latest.append(moment)
        if (key := tuple(latest)) not in held:
            frame = renderer.render(moment).image
            held[key] = frame, encoded(previous, frame, milliseconds)
        previous, data = held[key]
        file.writelines(data)
    file.write(b";")
    file.seek(palette_at)  # colours were added to it along the way
    file.write(renderer.palette.to_bytes())


def encoded(previous: Image.Image | None, frame: Image.Image, milliseconds: int) -> list[bytes]:
    settings = {"duration": milliseconds, "disposal": KEEP_PREVIOUS_FRAME}
    if previous is None:
        return GifImagePlugin.getdata(frame, (0, 0), **settings)
    patch, corner = changes(previous, frame)
    return GifImagePlugin.getdata(patch, corner, transparency=TRANSPARENT, **settings)


def changes(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """It gives the rectangle that holds every change, transparent elsewhere, and its corner."""
    difference = ImageChops.subtract_modulo(before, after)
    box = difference.getbbox() or (0, 0, 1, 1)
    patch = after.crop(box)
    patch.paste(TRANSPARENT, mask=difference.crop(box).point(UNCHANGED, "1"))
    return patch, box[:2]
