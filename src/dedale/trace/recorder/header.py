"""Says what the rows of one of our searches mean: its containers, its counters, how it ended."""

from array import array

from dedale.language import Sentence
from dedale.searches.table import Search
from dedale.trace.recorder.listing import lines_in, listing_of
from dedale.trace.recorder.optimum import lowest_cost
from dedale.trace.recorder.remarks import convention, misleading_arc, remarks
from dedale.trace.recorder.tally import Tally
from dedale.trace.trace import Bar, Container, Trace
from dedale.worlds import NONE, World

# The last three are only in a search from both ends. Its events come next, and then its numbers.
FRONTIER, VISITS, LEFT_BEHIND, PARENTS, PATH, BACK_ARCS, BACKWARD, CHILDREN, FROM_GOAL = range(9)
FRONTIERS, LINKS = (FRONTIER, BACKWARD), (PARENTS, CHILDREN)  # of each side
MAX_LISTED_VISITS = 12


def first_event(search: Search) -> int:
    return FROM_GOAL + 1 if len(search.frontiers) > 1 else BACKWARD


def trace_of(
    tally: Tally, path: list[int], rows: "array[int]", numbers: "array[float]", peaks: list[int]
) -> Trace:
    search, listing = tally.search, listing_of(tally.search)
    world, has_goal = tally.world, tally.world.goal != NONE
    containers = containers_of(tally, peaks)
    events = range(first_event(search), first_event(search) + len(search.events))
    layers = [LEFT_BEHIND, VISITS] if tally.recursive else [VISITS, FRONTIER]
    if tally.has_sides:
        layers = [FROM_GOAL, *layers, BACKWARD]
    ready = "step.ready" if has_goal else "step.ready_for_all"
    return Trace(
        world=world,
        search=search.name,
        source=listing.lines,
        translations={"fr": lines_in(search, "fr")},
        rows=rows,
        containers=containers,
        frontier=FRONTIER,
        other_frontiers=[BACKWARD] if tally.has_sides else [],
        layers=[PATH, *events, *layers] if has_goal else layers,
        bars=bars_of(tally, containers),
        counts_repeats=bool(search.numbers),
        path=path,
        path_follows_parents=not tally.has_sides,
        cost=world.path_cost(path) if path else None,
        opening=world.say(ready, start=world.name(world.start), goal=world.name(world.goal)),
        outcome=outcome(tally, path),
        status="found" if path or not has_goal else "retreating",
        convention=convention(search, world),
        remarks=remarks(search, world),
        label=search.label,
        numbers=numbers,
        line_sentences=line_sentences(search, world),
        succeeding_lines=[n for n, line in enumerate(listing.lines) if "return True" in line],
    )


def containers_of(tally: Tally, peaks: list[int]) -> list[Container]:
    search, section = tally.search, tally.search.name
    left_behind = Container("dead_ends", "legend.dead_end", "deadEnd")
    if tally.recursive and tally.world.goal == NONE:  # nothing is sought, so nothing fails
        left_behind = Container("finished", "legend.finished", "finished")
    visited = "legend.current_path" if tally.recursive else "legend.visited"
    containers = [
        frontier_of(tally, section, peaks[FRONTIER]),
        Container("visited", visited, "visited", tally.counters().visited),
        left_behind,
        Container("parents"),
        Container("path", "legend.path", "solution"),
        Container("back_arcs", "legend.back_arc", "cycle", peaks[BACK_ARCS]),
    ]
    if tally.has_sides:
        containers.append(frontier_of(tally, f"{section}.{search.frontiers[1]}", peaks[BACKWARD]))
        containers += Container("children"), Container("launch", "legend.from_goal", "violet")
    role = "abandoned" if tally.recursive else "event"
    for name, colour in search.events:
        containers.append(Container(role, f"{section}.{name}_legend", colour, name=name))
    for name in search.numbers:
        containers.append(Container("number", peak=peaks[len(containers)], name=name))
    return containers


def frontier_of(tally: Tally, section: str, peak: int) -> Container:
    return Container(
        "trail" if tally.recursive else "frontier",
        "legend.waiting",
        "waiting",
        peak,
        tally.search.kind,
        title=f"{section}.frontier",
        section=section,
        outdates=not tally.has_sides,
        is_call_stack=tally.recursive,
    )


def bars_of(tally: Tally, containers: list[Container]) -> list[Bar]:
    search, counters = tally.search, tally.counters()
    largest = Bar("max_frontier", f"counter.{search.kind}", "halo", counters.max_frontier)
    if search.numbers:
        numbers = [container for container in containers if container.role == "number"]
        bars = [Bar(n.name, f"{search.name}.{n.name}_counter", "sand", n.peak) for n in numbers]
        return [*bars, Bar("visited", "counter.visits", "visited", counters.visited), largest]
    second = Bar("discovered", "counter.discovered", "waiting", counters.discovered)
    if tally.recursive and tally.world.goal == NONE:
        second = Bar("backtracks", "counter.finished", "finished", counters.backtracks)
    elif tally.recursive:
        second = Bar("backtracks", "counter.backtracks", "deadEnd", counters.backtracks)
    return [Bar("visited", "counter.visited", "visited", counters.discovered), second, largest]


def line_sentences(search: Search, world: World) -> list[list[str]]:
    instead = {}
    if world.goal == NONE:
        instead["line.not_goal"] = "line.no_goal"
        instead["line.fail"] = "line.finish"
    if search.informed and not world.estimates_hold:  # A* may pass over a cheaper route
        instead["line.no_better"] = "line.been_or_no_better"
    return [[instead.get(key, key) for key in keys] for keys in listing_of(search).sentences]


def no_path(search: Search, world: World, visited: int) -> Sentence:
    key = "step.no_path" if len(search.frontiers) == 1 else "step.never_met"
    return world.say(key, visited=visited)


def outcome(tally: Tally, path: list[int]) -> list[Sentence]:
    world, search = tally.world, tally.search
    if world.goal == NONE:
        said = [world.say("step.all_visited", visited=tally.counters().visited)]
        if len(tally.visits) <= MAX_LISTED_VISITS:
            names = ", ".join(map(world.name, tally.visits))
            said.append(world.say("step.order", names=names, convention=convention(search, world)))
        return said
    if not path:
        return [no_path(search, world, len(set(tally.visits)))]
    steps, cost, lowest = len(path) - 1, world.path_cost(path), lowest_cost(world, search, path)
    if lowest is None or lowest == cost:
        key = "step.found" if cost == steps else "step.found_cost"
        return [world.say(key, steps=steps, cost=cost)]
    fault = "step.not_shortest" if world.unweighted else "step.not_cheapest"
    said = [world.say(key, steps=steps, cost=cost, lowest=lowest) for key in ("step.found", fault)]
    return said + misleading_arc(search, world, path)
