"""The best that any path can do, against which a search's own path is judged."""

from functools import lru_cache

from dedale.searches.astar import astar
from dedale.searches.bfs import bfs
from dedale.searches.table import Search
from dedale.world import World


def lowest_cost(world: World, search: Search, path: list[int]) -> float:
    if not path or search.minimises == "cost" or (search.minimises and world.even):
        return world.path_cost(path)
    return world.path_cost(cheapest_path(world))


def best_of_all(world: World) -> dict[str, float]:
    cheapest = cheapest_path(world)
    shortest = cheapest if world.even else bfs(world, world.start, world.goal)
    return {"steps": len(shortest or []) - 1, "cost": world.path_cost(cheapest)}


@lru_cache(maxsize=1)  # searches that are compared ask one after the other
def cheapest_path(world: World) -> list[int]:
    return astar(world, world.start, world.goal, world.estimates) or []
