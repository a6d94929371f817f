"""Pictures: the maze that is drawn in one or, on request, its pixels."""

import re
import warnings
from io import BytesIO
from typing import TYPE_CHECKING

from dedale.formats.source import Source
from dedale.language import DedaleError
from dedale.worlds.maze.limits import MAX_SIDE
from dedale.worlds.maze.sketch import Sketch

if TYPE_CHECKING:
    from PIL import Image

SIGNATURE = re.compile(
    rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM.{4}\0{4}|RIFF.{4}WEBP|II\*\0|MM\0\*|P[1-6]\s+[#\d]",
    re.DOTALL,
)
KINDS = ["PNG", "GIF", "JPEG", "BMP", "WEBP", "TIFF", "PPM"]


def recognises(source: Source) -> re.Match[bytes] | None:
    return SIGNATURE.match(source.data)


def read(source: Source) -> Sketch:
    from dedale.formats.pictures.sketches import picture_sketch

    return picture_sketch(decoded(source), as_pixels=source.hints.format == "pixels")


def decoded(source: Source) -> "Image.Image":
    """The picture is given in red, green and blue. What is transparent is white."""
    from PIL import Image, ImageOps

    too_big = DedaleError("error.picture_too_big", limit=MAX_SIDE)
    try:
        with warnings.catch_warnings(action="ignore"):  # the size is checked here
            picture: Image.Image = Image.open(BytesIO(source.data), formats=KINDS)
            if max(picture.size) > MAX_SIDE:
                raise too_big
            picture = ImageOps.exif_transpose(picture)
            if picture.mode.startswith("I"):  # 16 bits, which convert would clip
                picture = picture.convert("I").point(lambda level: level / 257)
            picture = picture.convert("RGBA")
    except DedaleError:
        raise
    except Image.DecompressionBombError:
        raise too_big from None
    except Exception:  # each decoder has its own ways to fail
        raise DedaleError("error.picture") from None
    flat = Image.new("RGB", picture.size, "white")
    flat.paste(picture, mask=picture)
    return flat
