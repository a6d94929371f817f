from dataclasses import dataclass
from queue import Queue


@dataclass
class Node:
    position: tuple
    parent: "Node | None"


def search(grid, start, goal):
    frontier = Queue()
    frontier.put(Node(start, None))
    explored = {start}
    while not frontier.empty():
        node = frontier.get()
        if node.position == goal:
            path = []
            while node:
                path.append(node.position)
                node = node.parent
            return path[::-1]
        r, c = node.position
        for y, x in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]:
            inside = 0 <= y < len(grid) and 0 <= x < len(grid[0])
            if inside and grid[y][x] == 0 and (y, x) not in explored:
                explored.add((y, x))
                frontier.put(Node((y, x), node))
