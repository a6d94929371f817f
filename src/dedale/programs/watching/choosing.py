"""Lists the searches, worlds and frontiers that a learner may choose from, and takes one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from dedale.language import Sentence
from dedale.programs.following.boards import Board, GraphBoard
from dedale.programs.following.candidates import Candidate
from dedale.programs.following.ground import Ground, Guesses
from dedale.programs.following.roles import Roles, merit
from dedale.programs.following.searches import FollowedSearch, SearchFinder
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
    tree: str | None = None
    lines_from: int = 0  # the event of the tree from which a long run is to have its lines


class View(NamedTuple):
    """How a run is to be read: by what the learner chose, and by what may be guessed."""

    choice: Choice = Choice()
    guesses: Guesses = Guesses()


def choose(
    finder: SearchFinder, choice: Choice
) -> tuple[FollowedSearch | None, dict[str, list[Option]]]:
    searches = searches_of(finder)
    key = choice.search if choice.search in searches else next(iter(searches), "")
    search = searches.get(key)
    rivals = rivals_of(search, finder)
    choice = replace(choice, frontier=key_named(choice.frontier, rivals))
    candidate = rivals.get(choice.frontier or "") or (search and search.roles.candidate)
    if not candidate and choice.world:
        candidate = best_on(choice.world, list(rivals.values()), finder)
    looked_at = [candidate] if candidate else list(rivals.values())[:MAX_RIVALS_READ]
    by_world = roles_by_world(looked_at, finder)
    choice = replace(choice, world=key_named(choice.world, by_world))
    if choice.world == NO_WORLD:
        search = None
    elif candidate and (choice.world in by_world or choice.frontier in rivals):
        search = search_of(candidate, by_world.get(choice.world or ""), finder)
    options = {
        "search": [Option(k, search_label(k, found), k == key) for k, found in searches.items()],
        "world": world_options({k: roles.board for k, roles in by_world.items()}, choice),
        "frontier": [
            Option(k, frontier_label(rival), k == choice.frontier) for k, rival in rivals.items()
        ],
    }
    return search and finder.with_other_half(search), options


def choose_unsearched(ground: Ground, choice: Choice) -> tuple[Board | None, list[Option]]:
    """For a run with no search: a graph that it built, and those that the learner may choose."""
    offered = ground.unsearched()
    boards = {key: board for key, (board, _) in offered.items()}
    choice = replace(choice, world=key_named(choice.world, boards))
    proven = (board for board, is_proven in offered.values() if is_proven)
    unasked = None if choice.world == NO_WORLD else next(proven, None)
    return boards.get(choice.world or "", unasked), world_options(boards, choice)


def searches_of(finder: SearchFinder) -> dict[str, FollowedSearch]:
    """By their numbers, after all the launches of the first together, if it has several."""
    searches = {str(number): search for number, search in enumerate(finder.searches, 1)}
    if searches and (together := finder.all_launches(finder.searches[0])):
        return {TOGETHER: together, **searches}
    return searches


def roles_by_world(candidates: list[Candidate], finder: SearchFinder) -> dict[str, Roles]:
    """Where two candidates share a world, the earlier one has it."""
    by_world: dict[str, Roles] = {}
    for candidate in candidates:
        for roles in finder.ground.roles_for(candidate, False):
            by_world.setdefault(roles.board.key, roles)
    return by_world


def search_of(
    candidate: Candidate, chosen: Roles | None, finder: SearchFinder
) -> FollowedSearch | None:
    """It has the chosen roles, or else its best. It is None if it then visits nothing."""
    ground = finder.ground
    roles = chosen or max(ground.roles_for(candidate, False), key=ground.rank, default=None)
    search = finder.search_of(roles) if roles else None
    return search if search and search.traversal.visits else None


def key_named(name: str | None, options: Mapping[str, object]) -> str | None:
    """A variable's name alone stands for its likeliest reading."""
    if name in options:
        return name
    return next((key for key in options if key.split()[0] == name), name)


def rivals_of(search: FollowedSearch | None, finder: SearchFinder) -> dict[str, Candidate]:
    """The longest of each name, among those that were under way during that search."""
    rivals = {search.roles.candidate.key: search.roles.candidate} if search else {}
    for candidate in sorted(finder.candidates, key=lambda other: -len(other.events)):
        is_during = not search or (candidate.start <= search.end and search.start <= candidate.end)
        if is_during and len(rivals) < MAX_OPTIONS:
            rivals.setdefault(candidate.key, candidate)
    return rivals


def best_on(world: str, candidates: list[Candidate], finder: SearchFinder) -> Candidate | None:
    by_world = [
        roles
        for candidate in candidates
        for roles in finder.ground.roles_for(candidate, False)
        if roles.board.key == world
    ]
    return max(by_world, key=merit).candidate if by_world else None


def world_options(boards: Mapping[str, Board], choice: Choice) -> list[Option]:
    options = [Option(k, world_label(board), k == choice.world) for k, board in boards.items()]
    alike = {str(option.label): option for option in reversed(options) if not option.chosen}
    options = [option for option in options if option.chosen or option in alike.values()]
    return [*options, Option(NO_WORLD, Sentence("choice.no_world"), choice.world == NO_WORLD)]


def search_label(key: str, search: FollowedSearch) -> Sentence:
    scope = next(search.history.scopes_at(search.start))
    values = {
        "number": key,
        "name": scope.code.co_name if scope.text else search.roles.candidate.name,
        "start": search.roles.board.text(next(iter(search.traversal.visits))),
        "count": len(search.traversal.seeds),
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
