"""Chooses the renderer for what a picture is to show."""

from dedale.export.options import BOTH, TREE, Look, Options
from dedale.export.picture.renderer import AnyPen, Renderer
from dedale.export.picture.tree_renderer import TreeRenderer
from dedale.export.storyboard import Storyboard
from dedale.worlds.grid import Grid
from dedale.worlds.network import Network

AnyRenderer = Renderer[AnyPen] | TreeRenderer[AnyPen]


def renderer_for(
    kind_of_pen: type[AnyPen],
    storyboard: Storyboard,
    look: Look,
    options: Options,
    even: bool = False,
) -> AnyRenderer[AnyPen]:
    trace = storyboard.trace
    if trace.tree and (
        options.picture in (TREE, BOTH) or not isinstance(trace.world, Grid | Network)
    ):
        return TreeRenderer(kind_of_pen, storyboard, look, options, even=even)
    return Renderer(kind_of_pen, storyboard, look, options, even=even)
