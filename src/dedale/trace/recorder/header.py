"""Says what the rows of one of our searches mean: its containers, its counters, how it ended."""

from array import array

from dedale.language import Sentence
from dedale.searches.table import Search
from dedale.trace.recorder.listing import lines_in, listing_of
from dedale.trace.recorder.optimum import lowest_cost
from dedale.trace.recorder.remarks import convention, misleading_arc, overestimates
from dedale.trace.recorder.tally import Tally
from dedale.trace.trace import Bar, Container, Trace
from dedale.worlds import NONE, World

FRONTIER, VISITS, LEFT_BEHIND, PARENTS, PATH, BACK_ARCS = range(6)
MAX_LISTED_VISITS = 12


def trace_of(
    tally: Tally, path: list[int], rows: "array[int]", numbers: "array[float]", back_arcs: int
) -> Trace:
    search, counters, listing = tally.search, tally.counters(), listing_of(tally.search)
    world, has_goal = tally.world, tally.world.goal != NONE
    visited = "legend.current_path" if tally.recursive else "legend.visited"
    if has_goal or not tally.recursive:
        left_behind = Container("dead_ends", "legend.dead_end", "deadEnd")
        steps_back = Bar("backtracks", "counter.backtracks", "deadEnd", counters.backtracks)
    else:  # nothing is sought, so nothing fails
        left_behind = Container("finished", "legend.finished", "finished")
        steps_back = Bar("backtracks", "counter.finished", "finished", counters.backtracks)
    containers = [
        frontier_of(tally),
        Container("visited", visited, "visited", counters.visited),
        left_behind,
        Container("parents"),
        Container("path", "legend.path", "solution"),
        Container("back_arcs", "legend.back_arc", "cycle", back_arcs),
    ]
    layers = [LEFT_BEHIND, VISITS] if tally.recursive else [VISITS, FRONTIER]
    discovered = Bar("discovered", "counter.discovered", "waiting", counters.discovered)
    bars = [
        Bar("visited", "counter.visited", "visited", counters.discovered),
        steps_back if tally.recursive else discovered,
        Bar("max_frontier", f"counter.{search.kind}", "halo"),
    ]
    ready = "step.ready" if has_goal else "step.ready_for_all"
    return Trace(
        world=world,
        search=search.name,
        source=listing.lines,
        translations={"fr": lines_in(search, "fr")},
        rows=rows,
        containers=containers,
        frontier=FRONTIER,
        layers=[PATH, *layers] if has_goal else layers,
        bars=bars,
        path=path,
        cost=world.path_cost(path) if path else None,
        opening=world.say(ready, start=world.name(world.start), goal=world.name(world.goal)),
        outcome=outcome(tally, path),
        status="found" if path or not has_goal else "retreating",
        convention=convention(search, world),
        remarks=overestimates(search, world),
        label=search.label,
        numbers=numbers,
        line_sentences=line_sentences(search, world),
        succeeding_lines=[n for n, line in enumerate(listing.lines) if "return True" in line],
    )


def frontier_of(tally: Tally) -> Container:
    return Container(
        "trail" if tally.recursive else "frontier",
        "legend.waiting",
        "waiting",
        tally.max_frontier,
        tally.search.kind,
        title=f"{tally.search.name}.frontier",
        outdates=True,
        is_call_stack=tally.recursive,
    )


def line_sentences(search: Search, world: World) -> list[list[str]]:
    instead = {}
    if world.goal == NONE:
        instead["line.not_goal"] = "line.no_goal"
        instead["line.fail"] = "line.finish"
    if search.informed and not world.estimates_hold:  # A* may pass over a cheaper route
        instead["line.no_better"] = "line.been_or_no_better"
    return [[instead.get(key, key) for key in keys] for keys in listing_of(search).sentences]


def outcome(tally: Tally, path: list[int]) -> list[Sentence]:
    world, search = tally.world, tally.search
    if world.goal == NONE:
        said = [world.say("step.all_visited", visited=tally.counters().visited)]
        if len(tally.visits) <= MAX_LISTED_VISITS:
            names = ", ".join(map(world.name, tally.visits))
            said.append(world.say("step.order", names=names, convention=convention(search, world)))
        return said
    if not path:
        return [world.say("step.no_path", visited=tally.counters().visited)]
    steps, cost, lowest = len(path) - 1, world.path_cost(path), lowest_cost(world, search, path)
    if lowest is None or lowest == cost:
        key = "step.found" if cost == steps else "step.found_cost"
        return [world.say(key, steps=steps, cost=cost)]
    fault = "step.not_shortest" if world.unweighted else "step.not_cheapest"
    said = [world.say(key, steps=steps, cost=cost, lowest=lowest) for key in ("step.found", fault)]
    return said + misleading_arc(search, world, path)
