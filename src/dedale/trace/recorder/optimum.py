"""The best that any path can do, against which a search's own path is judged."""

from functools import lru_cache

from dedale.searches.astar import astar
from dedale.searches.bfs import bfs
from dedale.searches.dijkstra import dijkstra
from dedale.searches.table import Search
from dedale.worlds import NONE, World


def lowest_cost(world: World, search: Search, path: list[int]) -> float | None:
    """None if a negative weight keeps us from knowing."""
    if world.negative_arc():
        return None
    return world.path_cost(path if finds_cheapest(world, search) else cheapest_path(world))


def finds_cheapest(world: World, search: Search) -> bool:
    if search.informed and not world.estimates_hold:
        return False
    return search.minimises == "cost" or (search.minimises == "steps" and world.even)


def best_of_all(world: World) -> dict[str, float | None] | None:
    if world.goal == NONE:
        return None
    shortest = cheapest_path(world) if world.even else bfs(world, world.start, world.goal)
    if not shortest:
        return None
    cost = None if world.negative_arc() else world.path_cost(cheapest_path(world))
    return {"steps": len(shortest) - 1, "cost": cost}


@lru_cache(maxsize=1)  # searches that are compared ask one after the other
def cheapest_path(world: World) -> list[int]:
    if world.estimates_hold:
        return astar(world, world.start, world.goal, world.estimates) or []
    return dijkstra(world, world.start, world.goal) or []
