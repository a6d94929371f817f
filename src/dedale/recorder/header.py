"""Says what the rows of one of our searches mean: its containers, its counters, how it ended."""

from array import array

from dedale.language import Sentence
from dedale.recorder.listing import listing_of
from dedale.recorder.optimum import lowest_cost
from dedale.recorder.tally import Tally
from dedale.trace.trace import LINE, Bar, Container, Trace

FRONTIER, VISITS, DEAD_ENDS, PARENTS, PATH = range(5)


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
        rows=rows,
        containers=containers,
        frontier=FRONTIER,
        layers=[PATH, DEAD_ENDS, VISITS] if tally.recursive else [PATH, VISITS, FRONTIER],
        bars=bars,
        path=path,
        outcome=outcome(tally, path),
        status="found" if path else "retreating",
        has_lines=rows[0] == LINE,
        label=search.label,
        numbers=numbers,
        line_sentences=listing.sentences,
    )


def outcome(tally: Tally, path: list[int]) -> list[Sentence]:
    if not path:
        return [Sentence("step.no_path", {"visited": len(tally.visits)})]
    world = tally.world
    steps, cost, lowest = (
        len(path) - 1,
        world.path_cost(path),
        lowest_cost(world, tally.search, path),
    )
    values: dict[str, object] = {"steps": steps, "cost": cost, "lowest": lowest}
    if cost != lowest:
        fault = "step.not_shortest" if world.unweighted else "step.not_cheapest"
        return [Sentence("step.found", values), Sentence(fault, values)]
    return [Sentence("step.found" if cost == steps else "step.found_cost", values)]
