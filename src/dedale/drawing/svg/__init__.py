"""Pictures as SVG, with the standard library alone."""

from dedale.drawing.renderer import Renderer
from dedale.drawing.svg.pen import SvgPen
from dedale.export.options import Look, Options
from dedale.export.storyboard import Storyboard


def picture_svg(storyboard: Storyboard, look: Look, options: Options) -> str:
    """The same picture as the PNG."""
    return Renderer(SvgPen, storyboard, look, options).still(options.step).markup()
