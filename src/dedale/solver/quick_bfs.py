"""BFS on a big graph: the twin of searches/bfs.py, which keeps its tally as it goes.

BFS does so little for each edge that reporting to a watcher takes a large share of its time.
"""

from dedale.trace.counters import DISCOVERED, VISITED
from dedale.trace.recorder.tally import Tally
from dedale.worlds import NONE


class QuickBfs(Tally):
    def run(self, lines: bool = False) -> list[int]:
        world, marks, parents = self.world, self.marks, self.parents
        queue = [world.start]  # nothing leaves it: the loop moves along it as it grows
        for visited, node in enumerate(queue):
            waiting = len(queue) - visited
            if waiting > self.max_frontier:
                self.max_frontier = waiting
            marks[node] = VISITED
            if node == world.goal:
                self.visits.fromlist(queue[: visited + 1])
                return self.path_to(node)
            if len(queue) < world.size:  # else no edge can lead anywhere new
                for near in world[node]:
                    if not marks[near]:
                        marks[near], parents[near] = DISCOVERED, node
                        queue.append(near)
        self.visits.fromlist(queue)
        return []

    def path_to(self, node: int) -> list[int]:
        path = []
        while node != NONE:
            path.append(node)
            node = self.parents[node]
        return path[::-1]
