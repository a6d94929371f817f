"""Works out, for every cell at once, which of its eight sides are open."""

# The bits of a cell's thin walls. Those on its left and above belong to its neighbours.
RIGHT_WALL = 1
DOWN_WALL = 2

IS_FLOOR = bytes([0] + [1] * 255)


def inner_walls(cols: int, thin_walls: bytes) -> bytes:
    """The walls on the grid's edge, which is shut anyway, go: equal mazes get equal bytes."""
    walls = bytearray(thin_walls)
    walls[cols - 1 :: cols] = (wall & ~RIGHT_WALL for wall in walls[cols - 1 :: cols])
    walls[-cols:] = (wall & ~DOWN_WALL for wall in walls[-cols:])
    return bytes(walls)


def open_sides(cols: int, costs: bytes, thin_walls: bytes | None) -> bytes:
    """Each cell gets a byte, whose bit i says that the move DIRECTIONS[i] is allowed.

    The grid is read as one huge integer with a byte a cell, so that a shift moves the whole
    grid and `&` tests every cell. A loop over 16 million cells would take half a minute.
    """
    one_cell, one_row = 8, 8 * cols
    floor = int.from_bytes(costs.translate(IS_FLOOR), "little")
    not_last = int.from_bytes((b"\1" * (cols - 1) + b"\0") * (len(costs) // cols), "little")
    right = floor & floor >> one_cell & not_last
    down = floor & floor >> one_row
    if thin_walls:
        walls = int.from_bytes(thin_walls, "little")
        right &= ~walls
        down &= ~(walls >> 1)
    # A diagonal crosses a square of four cells, which must hold no wall at all.
    square = right & down & right >> one_row & down >> one_cell
    sides = right | down << 1 | right << one_cell + 2 | down << one_row + 3
    sides |= square << 4 | square << one_cell + 5
    sides |= square << one_row + one_cell + 6 | square << one_row + 7
    return sides.to_bytes(len(costs), "little")
