"""What must be said beside a run: the convention behind its order, and faults in the estimates."""

from heapq import heappop, heappush
from itertools import pairwise

from dedale.language import Sentence
from dedale.searches.table import Search
from dedale.trace.recorder.optimum import cheapest_path
from dedale.worlds import World
from dedale.worlds.puzzles.states import States

MAX_OVERESTIMATES = 3


def convention(search: Search, world: World) -> Sentence:
    rule = world.say(f"{search.name}.{search.convention}")
    return Sentence("convention.whole", {"order": world.order(), "rule": rule})


def remarks(search: Search, world: World) -> list[Sentence]:
    if not isinstance(world, States):
        return overestimates(search, world)
    puzzle = world.puzzle
    estimate = Sentence(f"{puzzle.name}.{search.estimates or 'estimates'}")
    said = [estimate if search.informed else None, puzzle.obstacle()]
    return [sentence for sentence in said if sentence]


def overestimates(search: Search, world: World) -> list[Sentence]:
    if not search.informed or world.estimates_hold or world.negative_arc():
        return []
    too_high = [
        world.say(
            "remark.overestimate",
            name=world.name(node),
            h=world.estimates[node] / world.unit,
            cost=cost / world.unit,
        )
        for node, cost in sorted(costs_to_goal(world).items())
        if world.estimates[node] > cost
    ]
    if len(too_high) > MAX_OVERESTIMATES + 1:
        more = world.say("remark.more_overestimates", count=len(too_high) - MAX_OVERESTIMATES)
        return [*too_high[:MAX_OVERESTIMATES], more]
    return too_high


def misleading_arc(search: Search, world: World, path: list[int]) -> list[Sentence]:
    """If A* missed the cheapest path, the estimate falls too fast somewhere along that path."""
    is_astar = search.informed and search.minimises == "cost"
    if not is_astar or not path or world.estimates_hold:
        return []
    cheapest = cheapest_path(world)
    if world.path_cost(cheapest) == world.path_cost(path):
        return []
    for vertex, other in pairwise(cheapest):
        fall, cost = world.estimates[vertex] - world.estimates[other], world[vertex][other]
        if fall > cost:
            names = {"one": world.name(vertex), "other": world.name(other)}
            numbers = {"fall": fall / world.unit, "cost": cost / world.unit}
            return [world.say("remark.misled", **names, **numbers)]
    return []


def costs_to_goal(world: World) -> dict[int, int]:
    """Dijkstra's search, backwards from the goal."""
    costs, queue = {}, [(0, world.goal)]
    while queue:
        total, node = heappop(queue)
        if node not in costs:
            costs[node] = total
            for near, cost in world.incoming[node].items():
                heappush(queue, (total + cost, near))
    return costs
