"""Writes a PNG, a GIF or an MP4."""

from typing import BinaryIO

from dedale.drawing.pillow.pen import PillowPen
from dedale.export.options import Look, Options
from dedale.export.picture import gif, mp4
from dedale.export.picture.choosing import renderer_for
from dedale.export.storyboard import Storyboard
from dedale.export.timeline import Progress, plan


def write_pixels(
    file: BinaryIO,
    kind: str,
    storyboard: Storyboard,
    look: Look,
    options: Options,
    progress: Progress,
) -> None:
    renderer = renderer_for(PillowPen, storyboard, look, options, even=kind == "mp4")
    if kind == "png":
        renderer.still(options.step).in_colour().save(file, "PNG")
        return
    moments, milliseconds = plan(
        storyboard.last_step,
        storyboard.turns_gold_last,
        options.speed,
        options.length,
        storyboard.by_line,
    )
    if kind == "gif":
        gif.write(file, renderer, progress(moments), milliseconds)
    else:
        mp4.write(file, renderer, progress(moments), len(moments), milliseconds)
