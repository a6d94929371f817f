"""Streams a film into an MP4 that slide software plays: H.264, yuv420p, at a steady rate."""

import importlib
from collections.abc import Iterable
from fractions import Fraction
from typing import BinaryIO

from dedale.drawing.pillow.pen import PillowPen
from dedale.export.picture.choosing import AnyRenderer
from dedale.export.timeline import Moment
from dedale.language import DedaleError
from dedale.language.shell import install_command

BT_709 = 1  # named in the file, since players otherwise guess the colours from the size
MAX_WIDTH, MAX_HEIGHT = 4096, 2304  # what common H.264 decoders take
INDEX_BYTES, INDEX_BYTES_A_FRAME = 4096, 40  # upper bounds


def write(
    file: BinaryIO,
    renderer: AnyRenderer[PillowPen],
    moments: Iterable[Moment],
    frames: int,
    milliseconds: int,
) -> None:
    check_size(*renderer.size)
    importlib.invalidate_caches()  # PyAV may have been installed since the last try
    try:
        import av
    except ImportError:
        raise DedaleError("error.needs_video", command=install_command("av")) from None
    # Fast start: with its index first, a film plays before it has all arrived. FFmpeg's own
    # `faststart` reopens the file by name, which one in memory lacks, so we leave the index room.
    index_first = {"moov_size": str(INDEX_BYTES + INDEX_BYTES_A_FRAME * frames)}
    with av.open(file, "w", format="mp4", container_options=index_first) as container:
        settings = {"crf": "16", "preset": "veryfast", "tune": "animation", "bf": "0"}
        stream = container.add_stream("libx264", Fraction(1000, milliseconds), settings)
        stream.width, stream.height = renderer.size
        stream.pix_fmt = "yuv420p"
        codec = stream.codec_context
        codec.colorspace = codec.color_primaries = codec.color_trc = BT_709
        for moment in moments:
            picture = renderer.render(moment).in_colour().convert("RGB")
            frame = av.VideoFrame.from_image(picture)  # type: ignore[no-untyped-call]
            frame = frame.reformat(
                format="yuv420p", dst_colorspace="ITU709", dst_color_range="MPEG"
            )
            container.mux(stream.encode(frame))
        container.mux(stream.encode())


def check_size(width: int, height: int) -> None:
    if width > MAX_WIDTH or height > MAX_HEIGHT:
        size = f"{width}x{height}"
        raise DedaleError("error.mp4_size", size=size, width=MAX_WIDTH, height=MAX_HEIGHT)
