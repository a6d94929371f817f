"""A grid of rooms with a wall between any two, for a carver to open."""

from dedale.worlds.maze.sides import DOWN_WALL, RIGHT_WALL


class Rooms:
    """Rooms go by their index. Wall 2 × room is on a room's right, wall 2 × room + 1 below it."""

    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols, self.count = rows, cols, rows * cols
        self.closed = bytearray(b"\1\1" * self.count)
        self.closed[2 * cols - 2 :: 2 * cols] = bytes(rows)  # the edges are not walls to open
        self.closed[2 * (self.count - cols) + 1 :: 2] = bytes(cols)

    def walls(self) -> list[int]:
        return [wall for wall, closed in enumerate(self.closed) if closed]

    def walls_of(self, room: int) -> list[int]:
        around = (2 * room, 2 * room + 1, 2 * (room - 1), 2 * (room - self.cols) + 1)
        return [wall for wall in around if wall >= 0 and self.closed[wall]]

    def sides_of(self, wall: int) -> tuple[int, int]:
        room, below = divmod(wall, 2)
        return room, room + (self.cols if below else 1)

    def open(self, wall: int) -> None:
        self.closed[wall] = 0

    def as_thin_walls(self) -> bytes:
        pairs = zip(self.closed[::2], self.closed[1::2], strict=True)
        return bytes(RIGHT_WALL * right + DOWN_WALL * below for right, below in pairs)

    def as_blocks(self, rows: int, cols: int) -> bytes:
        """It gives the costs of a grid in which each wall takes a cell."""
        lines = []
        for row in range(self.rows):
            walls = self.closed[2 * row * self.cols : 2 * (row + 1) * self.cols]
            passages = walls.translate(b"\1" + bytes(255))
            through, under = bytearray(b"\1\1" * self.cols), bytearray(2 * self.cols)
            through[1::2], under[::2] = passages[::2], passages[1::2]
            lines += [through[:-1], under[:-1]]
        lines.pop()
        # Rooms and walls in turn make an odd size. For an even one, the last wall is doubled.
        if rows % 2 == 0:
            lines.insert(-1, lines[-2])
        return b"".join(line if cols % 2 else line[:-1] + line[-2:] for line in lines)
