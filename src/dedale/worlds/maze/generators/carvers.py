"""Ways to open walls. The first four leave exactly one path between any two rooms."""

from dedale.worlds.maze.generators.dice import Dice
from dedale.worlds.maze.generators.rooms import Rooms

LOOP_SHARE = 0.15


def backtracker(rooms: Rooms, dice: Dice) -> None:
    """Digs at random, and steps back when stuck: long, winding corridors."""
    reached = bytearray(rooms.count)
    reached[0] = True
    stack = [0]
    while stack:
        room = stack[-1]
        walls = [w for w in rooms.walls_of(room) if not reached[sum(rooms.sides_of(w)) - room]]
        if not walls:
            stack.pop()
            continue
        wall = dice.take(walls)
        rooms.open(wall)
        stack.append(sum(rooms.sides_of(wall)) - room)
        reached[stack[-1]] = True


def prim(rooms: Rooms, dice: Dice) -> None:
    """Grows from one room through any wall on its rim: many short dead ends."""
    reached = bytearray(rooms.count)
    first = dice.below(rooms.count)
    reached[first] = True
    rim = rooms.walls_of(first)
    while rim:
        wall = dice.take(rim)
        for room in rooms.sides_of(wall):
            if not reached[room]:
                reached[room] = True
                rooms.open(wall)
                rim += rooms.walls_of(room)


def kruskal(rooms: Rooms, dice: Dice) -> None:
    """Opens, in any order, each wall between two regions that are still apart."""
    leader = list(range(rooms.count))

    def region(room: int) -> int:
        while leader[room] != room:
            leader[room] = leader[leader[room]]
            room = leader[room]
        return room

    walls = rooms.walls()
    while walls:
        wall = dice.take(walls)
        one, other = map(region, rooms.sides_of(wall))
        if one != other:
            leader[one] = other
            rooms.open(wall)


def division(rooms: Rooms, dice: Dice) -> None:
    """Splits each hall in two with a wall that has one door: long, straight walls."""
    halls = [(0, 0, rooms.rows, rooms.cols)]
    while halls:
        top, left, height, width = halls.pop()
        if height == width == 1:
            continue
        if height > width or (height == width and dice.below(2)):
            cut = 1 + dice.below(height - 1)
            rooms.open(2 * ((top + cut - 1) * rooms.cols + left + dice.below(width)) + 1)
            halls += [(top, left, cut, width), (top + cut, left, height - cut, width)]
        else:
            cut = 1 + dice.below(width - 1)
            rooms.open(2 * ((top + dice.below(height)) * rooms.cols + left + cut - 1))
            halls += [(top, left, height, cut), (top, left + cut, height, width - cut)]


def open_loops(rooms: Rooms, dice: Dice, share: float = LOOP_SHARE) -> None:
    """Opens some of the walls that are left, each of which closes a loop."""
    walls = rooms.walls()
    for _ in range(max(1, int(len(walls) * share))):
        rooms.open(dice.take(walls))


def scatter(rooms: Rooms, dice: Dice) -> None:
    """Thin walls are scattered by making a maze, and taking many of its walls out."""
    kruskal(rooms, dice)
    open_loops(rooms, dice, share=0.4)
