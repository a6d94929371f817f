from heapq import heappop, heappush


def cells_on_the_way(maze, source, target):
    todo = [(1, source[0], source[1])]
    done = [[False for _ in row] for row in maze]
    while todo:
        count, r, c = heappop(todo)
        if done[r][c]:
            continue
        done[r][c] = True
        if (r, c) == target:
            return count
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if -1 < y < len(maze) and -1 < x < len(maze[y]) and maze[y][x] != 1:
                heappush(todo, (count + 1, y, x))
    return -1
