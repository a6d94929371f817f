"""Draws the board: the cells, kept from frame to frame, and what lies over them."""

from itertools import pairwise

from PIL import Image, ImageDraw

from dedale.export.picture.pen import Box, Pen
from dedale.export.picture.tiles import Tiles
from dedale.export.picture.walls import thin_walls_mask
from dedale.export.still import Face, Still, ground_face
from dedale.maze import Maze
from dedale.trace.trace import NONE

SMALLEST_TILE = 8
LONGEST_TINY_LINE = 20_000  # in tiny cells a longer line would hide the maze


class Board:
    def __init__(self, pen: Pen, maze: Maze, area: Box, language: str, on: Image.Image) -> None:
        pitch = min(area.width / maze.cols, area.height / maze.rows)
        self.pitch = int(pitch) if pitch >= 3 else pitch
        self.pen, self.maze, self.picture = pen, maze, on
        width, height = (max(1, round(cells * self.pitch)) for cells in (maze.cols, maze.rows))
        left, top = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
        self.area = Box(left, top, width, height)
        self.tiles = Tiles(pen, int(self.pitch), language, flat=maze.thin_walls is not None)
        self.thin_walls = thin_walls_mask(maze, self.pitch)
        self.ends = {maze.index(end) for end in maze.ends()}
        self.numbered = False
        grounds = [ground_face(cost) for cost in range(maze.dearest + 1)]
        self.colours = bytearray(
            maze.costs.translate(bytes(map(self.tiles.fill, grounds)).ljust(256))
        )
        tiny = self.pitch < SMALLEST_TILE
        self.update({} if tiny else {cell: grounds[cost] for cell, cost in enumerate(maze.costs)})

    def update(self, faces: dict[int, Face]) -> None:
        """Paints cells into the lasting picture."""
        for cell, face in faces.items():
            self.colours[cell] = self.tiles.fill(face)
            if self.pitch >= SMALLEST_TILE:
                self.numbered |= bool(face.numbers and self.tiles.max_numbers)
                shown = face._replace(mark="none", numbers=()) if cell in self.ends else face
                self.picture.paste(self.tiles.of(shown), self.square(cell, int(self.pitch))[:2])
        if self.pitch < SMALLEST_TILE:
            cells = Image.frombuffer("L", (self.maze.cols, self.maze.rows), self.colours)
            self.picture.paste(cells.resize(self.area[2:], Image.Resampling.NEAREST), self.area[:2])

    def overlay(self, frame: Image.Image, still: Still) -> None:
        pen, palette = self.pen, self.pen.palette
        if self.thin_walls:
            reach = (self.thin_walls.width - self.area.width) // 2
            frame.paste(
                palette["thinWall"], (self.area.x - reach, self.area.y - reach), self.thin_walls
            )
        self.draw_path(frame, still.path)
        if still.halo != NONE:
            self.draw_halo(frame, still.halo)
        start, goal = map(self.maze.index, self.maze.ends())
        for letter, cell in ({"SE": start} if start == goal else {"S": start, "E": goal}).items():
            side = max(13, round(self.pitch * (0.46 if self.pitch >= 44 else 0.62)))
            badge = self.square(cell, side + (side - int(self.pitch)) % 2)
            middle = (badge.x + badge.width / 2, badge.y + badge.height / 2)
            pen.box(frame, badge, badge.width / 2, palette["badge"], self.colours[cell])
            size = round(side * 0.62)
            pen.text(
                frame, middle, letter, size, palette["mark"], palette["badge"], bold=True, align=0.5
            )

    def draw_halo(self, frame: Image.Image, cell: int) -> None:
        """A yellow tile, a smaller one in the cell's colour, then the cell's middle put back."""
        pen, halo = self.pen, self.pen.palette["halo"]
        outer = max(7, int(self.pitch) + 2 * round(self.pitch * 0.035))
        inner = outer - 2 * max(2, round(self.pitch * 0.085))
        x, y, side, _ = self.square(cell, inner - 2 * round(inner * 0.07))
        middle = frame.crop((x, y, x + side, y + side))
        pen.box(frame, self.square(cell, outer), outer * 0.24, halo, pen.palette["panel"])
        pen.box(frame, self.square(cell, inner), inner * 0.17, self.colours[cell], halo)
        frame.paste(middle, (x, y))

    def draw_path(self, frame: Image.Image, path: list[int]) -> None:
        tiny = self.pitch < SMALLEST_TILE
        if tiny and len(path) > LONGEST_TINY_LINE:
            return
        draw = ImageDraw.Draw(frame)
        points = [self.middle(cell) for cell in path]
        if tiny:
            draw.line(points, self.colours[path[0]] if path else 0, max(2, round(self.pitch)))
            return
        ink = self.pen.palette["trail" if self.thin_walls else "ink"]  # not to pass for a wall
        width = max(1, round(self.pitch * 0.04)) * 2 + 1
        reach = 0.36 if self.numbered else 0  # the line keeps out of the numbers
        for (x, y), (next_x, next_y) in pairwise(points):
            right, down = round((next_x - x) * reach), round((next_y - y) * reach)
            draw.line([x + right, y + down, next_x - right, next_y - down], ink, width)
            if not reach:
                draw.circle((x, y), width // 2, ink)

    def middle(self, cell: int) -> tuple[int, int]:
        return self.square(cell, 1)[:2]

    def square(self, cell: int, side: int) -> Box:
        """A square of that side, centred on a cell."""
        row, col = self.maze.cell(cell)
        inset = (self.pitch - side) / 2
        x, y = self.area.x + col * self.pitch + inset, self.area.y + row * self.pitch + inset
        return Box(int(x), int(y), side, side)
