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

FRONTIER, VISITS, DEAD_ENDS, PARENTS, PATH = range(5)
MAX_LISTED_VISITS = 12


def trace_of(tally: Tally, path: list[int], rows: "array[int]", numbers: "array[float]") -> Trace:
    search, counters, listing = tally.search, tally.counters(), listing_of(tally.search)
    role, visited = ("trail", "current_path") if tally.recursive else ("frontier", "visited")
    containers = [
        Container(role, "legend.waiting", "waiting", counters.max_frontier, search.kind),
        Container("visited", f"legend.{visited}", "visited", counters.visited),
        Container("dead_ends", "legend.dead_end", "deadEnd"),
        Container("parents"),
        Container("path", "legend.path", "solution"),
    ]
    bars = [
        Bar("visited", "counter.visited", "visited", counters.discovered),
        Bar("backtracks", "counter.backtracks", "deadEnd", counters.backtracks)
        if tally.recursive
        else Bar("discovered", "counter.discovered", "waiting", counters.discovered),
        Bar("max_frontier", f"counter.{search.kind}", "halo"),
    ]
    return Trace(
        world=tally.world,
        search=search.name,
        source=listing.lines,
        translations={"fr": lines_in(search, "fr")},
        rows=rows,
        containers=containers,
        frontier=FRONTIER,
        layers=[PATH, DEAD_ENDS, VISITS] if tally.recursive else [PATH, VISITS, FRONTIER],
        bars=bars,
        path=path,
        outcome=outcome(tally, path),
        status="found" if path or tally.world.goal == NONE else "retreating",
        convention=convention(search, tally.world),
        remarks=overestimates(search, tally.world),
        label=search.label,
        numbers=numbers,
        line_sentences=line_sentences(search, tally.world),
        succeeding_lines=[n for n, line in enumerate(listing.lines) if "return True" in line],
    )


def line_sentences(search: Search, world: World) -> list[list[str]]:
    instead = {}
    if world.goal == NONE:
        instead["line.not_goal"] = "line.no_goal"
    if search.informed and not world.estimates_hold:  # A* may pass over a cheaper route
        instead["line.no_better"] = "line.been_or_no_better"
    return [[instead.get(key, key) for key in keys] for keys in listing_of(search).sentences]


def outcome(tally: Tally, path: list[int]) -> list[Sentence]:
    world, search = tally.world, tally.search
    if world.goal == NONE:
        said = [world.say("step.all_visited", visited=len(tally.visits))]
        if len(tally.visits) <= MAX_LISTED_VISITS:
            names = ", ".join(map(world.name, tally.visits))
            said.append(world.say("step.order", names=names, convention=convention(search, world)))
        return said
    if not path:
        return [world.say("step.no_path", visited=len(tally.visits))]
    steps, cost, lowest = len(path) - 1, world.path_cost(path), lowest_cost(world, search, path)
    if lowest is None or lowest == cost:
        key = "step.found" if cost == steps else "step.found_cost"
        return [world.say(key, steps=steps, cost=cost)]
    fault = "step.not_shortest" if world.unweighted else "step.not_cheapest"
    said = [world.say(key, steps=steps, cost=cost, lowest=lowest) for key in ("step.found", fault)]
    return said + misleading_arc(search, world, path)
