"""Streams a film into an MP4 that slide software plays: H.264, yuv420p, at a steady rate."""

from collections.abc import Iterable
from fractions import Fraction
from typing import BinaryIO

from dedale.export.picture import Camera
from dedale.export.timeline import Shot
from dedale.language import DedaleError

BT_709 = 1  # named in the file, since players otherwise guess the colours from the size


def write(file: BinaryIO, camera: Camera, shots: Iterable[Shot], milliseconds: int) -> None:
    try:
        import av
    except ImportError:
        raise DedaleError("error.needs_video") from None
    with av.open(file, "w", format="mp4") as container:
        settings = {"crf": "16", "preset": "veryfast", "tune": "animation", "bf": "0"}
        stream = container.add_stream("libx264", Fraction(1000, milliseconds), settings)
        stream.width, stream.height = camera.size
        stream.pix_fmt = "yuv420p"
        codec = stream.codec_context
        codec.colorspace = codec.color_primaries = codec.color_trc = BT_709
        for shot in shots:
            picture = camera.in_colour(camera.shoot(shot)).convert("RGB")
            frame = av.VideoFrame.from_image(picture)  # type: ignore[no-untyped-call]
            frame = frame.reformat(
                format="yuv420p", dst_colorspace="ITU709", dst_color_range="MPEG"
            )
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
