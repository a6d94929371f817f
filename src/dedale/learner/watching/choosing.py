"""Lists the searches, worlds and frontiers that a learner may choose from, and takes one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from dedale.language import Sentence
from dedale.learner.inference.boards import Board, GraphBoard
from dedale.learner.inference.built import built_graphs
from dedale.learner.inference.candidates import Candidate
from dedale.learner.inference.history import History
from dedale.learner.inference.readings import Reading, merit
from dedale.learner.inference.searches import Finder, Search
from dedale.trace.observed import Option

MAX_OPTIONS = 12
MAX_RIVALS_READ = 3  # for the worlds to offer, when no search was recognised
TOGETHER, NO_WORLD = "all", "none"


@dataclass(frozen=True)
class Choice:
    """The keys of options. One that a run no longer offers is passed over."""

    search: str | None = None
    world: str | None = None
    frontier: str | None = None


def choose(finder: Finder, choice: Choice) -> tuple[Search | None, dict[str, list[Option]]]:
    searches = searches_of(finder)
    key = choice.search if choice.search in searches else next(iter(searches), "")
    search = searches.get(key)
    rivals = rivals_of(search, finder)
    choice = replace(choice, frontier=key_named(choice.frontier, rivals))
    candidate = rivals.get(choice.frontier or "") or (search and search.reading.candidate)
    if not candidate and choice.world:
        candidate = best_on(choice.world, list(rivals.values()), finder)
    looked_at = [candidate] if candidate else list(rivals.values())[:MAX_RIVALS_READ]
    readings = readings_by_world(looked_at, finder)
    choice = replace(choice, world=key_named(choice.world, readings))
    if choice.world == NO_WORLD:
        search = None
    elif candidate and (choice.world in readings or choice.frontier in rivals):
        search = search_of(candidate, readings.get(choice.world or ""), finder)
    options = {
        "search": [Option(k, search_label(k, one), k == key) for k, one in searches.items()],
        "world": world_options({k: reading.board for k, reading in readings.items()}, choice),
        "frontier": [
            Option(k, frontier_label(one), k == choice.frontier) for k, one in rivals.items()
        ],
    }
    return search, options


def choose_built(history: History, choice: Choice) -> tuple[GraphBoard | None, list[Option]]:
    """For a run with no search: a graph that it built, and those that the learner may choose."""
    proven, possible = built_graphs(history)
    boards: dict[str, GraphBoard] = {}
    for board in (*proven, *possible):
        boards.setdefault(board.key, board)
    choice = replace(choice, world=key_named(choice.world, boards))
    largest = proven[0] if proven and choice.world != NO_WORLD else None
    return boards.get(choice.world or "", largest), world_options(boards, choice)


def searches_of(finder: Finder) -> dict[str, Search]:
    """By their numbers, after all the launches of the first together, if it has several."""
    searches = {str(number): search for number, search in enumerate(finder.searches, 1)}
    if searches and (together := finder.all_launches(finder.searches[0])):
        return {TOGETHER: together, **searches}
    return searches


def readings_by_world(candidates: list[Candidate], finder: Finder) -> dict[str, Reading]:
    """Where two candidates share a world, the earlier one has it."""
    return {
        reading.board.key: reading
        for candidate in reversed(candidates)
        for reading in finder.reader.readings_of(candidate, strict=False, lazily=True)
    }


def search_of(candidate: Candidate, chosen: Reading | None, finder: Finder) -> Search | None:
    """By the chosen reading, or else by its best. None if it then visits nothing."""
    best = next(iter(finder.reader.readings_of(candidate, strict=False)), None)
    reading = chosen or best
    if reading is None:
        return None
    search = Search(reading, finder.history)
    return search if search.course.visits else None


def key_named(name: str | None, options: Mapping[str, object]) -> str | None:
    """A variable's name alone stands for its likeliest reading."""
    if name in options:
        return name
    return next((key for key in options if key.split()[0] == name), name)


def rivals_of(search: Search | None, finder: Finder) -> dict[str, Candidate]:
    """The longest of each name, among those that were under way during that search."""
    rivals = {search.reading.candidate.key: search.reading.candidate} if search else {}
    for candidate in sorted(finder.candidates, key=lambda one: -len(one.events)):
        is_during = not search or (candidate.start <= search.end and search.start <= candidate.end)
        if is_during and len(rivals) < MAX_OPTIONS:
            rivals.setdefault(candidate.key, candidate)
    return rivals


def best_on(world: str, candidates: list[Candidate], finder: Finder) -> Candidate | None:
    readings = [
        reading
        for candidate in candidates
        for reading in finder.reader.readings_of(candidate, strict=False, lazily=True)
        if reading.board.key == world
    ]
    return max(readings, key=merit).candidate if readings else None


def world_options(boards: Mapping[str, Board], choice: Choice) -> list[Option]:
    options = [Option(k, world_label(board), k == choice.world) for k, board in boards.items()]
    alike = {str(one.label): one for one in reversed(options) if not one.chosen}
    options = [one for one in options if one.chosen or one in alike.values()]
    return [*options, Option(NO_WORLD, Sentence("choice.no_world"), choice.world == NO_WORLD)]


def search_label(key: str, search: Search) -> Sentence:
    scope = next(search.history.scopes_at(search.start))
    values = {
        "number": key,
        "name": scope.code.co_name if scope.text else search.reading.candidate.name,
        "start": search.reading.board.text(next(iter(search.course.visits))),
        "count": len(search.course.seeds),
    }
    return Sentence("choice.together" if key == TOGETHER else "choice.search", values)


def world_label(board: Board) -> Sentence:
    if isinstance(board, GraphBoard):
        arcs = sum(map(len, board.arcs))
        return Sentence(
            "choice.graph", {"name": board.name, "vertices": len(board.names), "arcs": arcs}
        )
    return Sentence("choice.grid_xy" if board.xy else "choice.grid", {"name": board.name})


def frontier_label(candidate: Candidate) -> Sentence:
    shape = "recursion" if candidate.is_recursion else candidate.shape
    return Sentence(f"choice.{shape}", {"name": candidate.name})
