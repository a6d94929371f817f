"""Draws the board: the cells, kept from frame to frame, and what lies over them."""

from itertools import pairwise

from dedale.drawing.fault import draw_fault
from dedale.drawing.frame import Appearance, Frame, Legend
from dedale.drawing.grid.tiles import MIN_SIDE_WITH_VALUE, Tiles
from dedale.drawing.marks import aside
from dedale.drawing.pen import Box, Pen, Pixel
from dedale.drawing.shapes import Shape
from dedale.drawing.walls import thin_walls
from dedale.language import Sentence
from dedale.trace import Trace
from dedale.worlds import NONE
from dedale.worlds.grid import Grid

MIN_TILE = 8
MAX_TINY_LINE = 20_000  # in tiny cells a longer line would hide the maze


class GridPainter:
    def __init__(
        self,
        pen: Pen,
        world: Grid,
        area: Box,
        language: str,
        trace: Trace | None = None,
    ) -> None:
        """`pen` holds the picture that lasts from frame to frame."""
        maze = world.maze
        pitch = min(area.width / maze.cols, area.height / maze.rows)
        self.pitch = int(pitch) if pitch >= 3 else pitch
        self.pen, self.world, self.maze = pen, world, maze
        width, height = (max(1, round(cells * self.pitch)) for cells in (maze.cols, maze.rows))
        left, top = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
        self.area = Box(left, top, width, height)
        self.tiles = Tiles(pen, int(self.pitch), language, flat=maze.thin_walls is not None)
        self.thin_walls = thin_walls(maze, self.pitch, left, top)
        self.start = NONE if trace and not trace.has_start else world.start
        has_room = self.pitch >= MIN_SIDE_WITH_VALUE
        self.values = dict(enumerate(trace.values)) if trace and has_room else {}
        self.numbered, self.max_numbers = bool(self.values), self.tiles.max_numbers
        grounds = [ground(cost) for cost in range(maze.dearest + 1)]
        self.colours = bytearray(
            maze.costs.translate(bytes(map(self.tiles.fill, grounds)).ljust(256))
        )
        tiny = self.pitch < MIN_TILE
        self.paint({} if tiny else dict.fromkeys(range(world.size)))

    def legend(self) -> Legend:
        has_blocks = self.maze.thin_walls is None or 0 in self.maze.costs
        grounds = [("wall", 0, has_blocks), ("free", 1, True), ("mud", 6, self.maze.dearest > 1)]
        return [
            (Sentence(f"legend.{name}"), ground(cost)) for name, cost, shown in grounds if shown
        ]

    def swatch(self, appearance: Appearance, side: int) -> Pen:
        if self.values:
            appearance = appearance._replace(mark=aside(appearance.mark))
        return Tiles(self.pen, side, self.tiles.language).blank(appearance)

    def update(self, frame: Frame) -> None:
        if self.values:
            self.values |= frame.values
        self.paint(frame.appearances)

    def paint(self, appearances: dict[int, Appearance | None]) -> None:
        """Paints cells into the lasting picture."""
        for cell, given in appearances.items():
            cost = self.maze.costs[cell]
            look = given._replace(cost=cost) if given and cost else ground(cost)
            self.colours[cell] = self.tiles.fill(look)
            if self.pitch >= MIN_TILE:
                self.numbered |= bool(look.numbers and self.tiles.max_numbers)
                if cell in (self.start, self.world.goal):
                    look = look._replace(mark="none", numbers=())
                elif self.values:
                    look = look._replace(value=self.values[cell] or " ")
                self.pen.paste(self.tiles.of(look), self.square(cell, int(self.pitch))[:2])
        if self.pitch < MIN_TILE:
            self.pen.cells(self.area, self.maze.cols, self.colours)

    def overlay(self, pen: Pen, frame: Frame) -> None:
        palette = pen.palette
        if self.thin_walls:
            pen.walls(self.thin_walls, palette["thinWall"])
        self.draw_path(pen, frame.path, frame.path_colour)
        if frame.halo != NONE:
            self.draw_halo(pen, frame.halo)
        start, goal = self.start, self.world.goal
        for letter, cell in ({"SE": start} if start == goal else {"S": start, "E": goal}).items():
            if cell == NONE:
                continue
            side = max(13, round(self.pitch * (0.46 if self.pitch >= 44 else 0.62)))
            badge = self.square(cell, side + (side - int(self.pitch)) % 2)
            middle = (badge.x + badge.width / 2, badge.y + badge.height / 2)
            pen.box(badge, badge.width / 2, palette["badge"], self.colours[cell])
            size = round(side * 0.62)
            pen.text(middle, letter, size, palette["mark"], palette["badge"], bold=True, align=0.5)
        if frame.faulty_step:
            radius = max(7, self.pitch * 0.5)
            middles = [complex(*self.middle(cell)) for cell in frame.faulty_step]
            rings = [Shape(middle, 2 * radius, 2 * radius) for middle in middles]
            draw_fault(pen, rings, max(0.8, self.pitch / 60))

    def draw_halo(self, pen: Pen, cell: int) -> None:
        """A halo is a yellow tile under a smaller one in the cell's colour."""
        halo = pen.palette["halo"]
        outer = max(7, int(self.pitch) + 2 * round(self.pitch * 0.035))
        inner = outer - 2 * max(2, round(self.pitch * 0.085))
        with pen.sparing(self.square(cell, inner - 2 * round(inner * 0.07))):
            pen.box(self.square(cell, outer), outer * 0.24, halo, pen.palette["panel"])
            pen.box(self.square(cell, inner), inner * 0.17, self.colours[cell], halo)

    def draw_path(self, pen: Pen, path: list[int], colour: str) -> None:
        tiny = self.pitch < MIN_TILE
        if tiny and len(path) > MAX_TINY_LINE:
            return
        points = [self.middle(cell) for cell in path]
        if tiny:
            pen.lines([points], max(2, round(self.pitch)), pen.palette[colour], round_ends=False)
            return
        width = max(1, round(self.pitch * 0.04)) * 2 + 1
        if colour == "solution":
            strokes = [("trail" if self.thin_walls else "ink", width)]  # not to pass for a wall
        else:  # it may cross walls, and must show on them too
            strokes = [("ink", width + 4), (colour, width)]
        reach = 0.36 * self.pitch if self.numbered else 0  # the line keeps out of the numbers
        steps = [shortened_step(point, following, reach) for point, following in pairwise(points)]
        for name, thickness in strokes:
            pen.lines(steps, thickness, pen.palette[name], round_ends=not reach or len(strokes) > 1)

    def middle(self, cell: int) -> Pixel:
        return self.square(cell, 1)[:2]

    def square(self, cell: int, side: int) -> Box:
        """It gives a square of that side, centred on a cell."""
        row, col = self.world.place(cell)
        inset = (self.pitch - side) / 2
        x, y = self.area.x + col * self.pitch + inset, self.area.y + row * self.pitch + inset
        return Box(int(x), int(y), side, side)


def shortened_step(start: Pixel, end: Pixel, reach: float) -> list[Pixel]:
    """The step loses that many pixels at each end."""
    (x, y), (next_x, next_y) = start, end
    share = reach / max(abs(next_x - x), abs(next_y - y), 1)
    right, down = round((next_x - x) * share), round((next_y - y) * share)
    return [(x + right, y + down), (next_x - right, next_y - down)]


def ground(cost: int) -> Appearance:
    if cost == 0:
        return Appearance("wall", "square")
    return Appearance("free" if cost == 1 else "mud", cost=cost)
