"""Finds the path that a search gave, among what it returned and what was built after it."""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from dedale.programs.following.boards import Node
from dedale.programs.following.parts import fields_of, part_of
from dedale.programs.following.searches import FollowedSearch
from dedale.programs.recording.shadows import JOIN, Shadow

MAX_LISTS = 50


class Path(NamedTuple):
    nodes: tuple[Node, ...]  # from the start, whichever way it was listed
    lacks_start: bool = False  # as the program gave it
    jump: tuple[Node, ...] = ()  # its first step between nodes that are not neighbours


def path_of(search: FollowedSearch, until: int) -> Path | None:
    """Only if exactly one stands out. `until` is when the next search begins."""
    if search.is_together or len(search.traversal.launches) > 1:
        return None  # what it lists are its components
    answers = [path for value in returned(search, until) for path in paths_in(search, value)]
    lists = [path for value in built_afterwards(search, until) for path in paths_in(search, value)]
    for paths in (answers, lists):
        whole = [path for path in paths if is_whole(search, path, lists)]
        longest = max(whole, key=lambda path: len(path.nodes), default=None)
        if longest and all(longest.nodes[: len(path.nodes)] == path.nodes for path in whole):
            return longest
        if broken := [path for path in paths if paths is answers and is_broken(search, path)]:
            return broken[0]
    return None


def returned(search: FollowedSearch, until: int) -> Iterator[Any]:
    """By the function that searched, and by its callers."""
    since = last_visit(search)
    for scope in list(search.history.scopes_at(search.roles.since))[:MAX_LISTS]:
        if since <= scope.end <= until:
            yield scope.result
            yield from fields_of(scope.result).values()


def last_visit(search: FollowedSearch) -> int:
    candidate = search.roles.candidate
    return max(event.time for event in candidate.events if event.op == candidate.visiting)


def built_afterwards(search: FollowedSearch, until: int) -> Iterator[Any]:
    since = last_visit(search)
    new = [s for s in search.history.log.shadows if s.changes and since < s.changes[0].time < until]
    for shadow in new[:MAX_LISTS]:
        if isinstance(shadow.container, list | deque) and is_kept(shadow):
            yield [value for _, value in shadow.contents_at(until)]


def is_kept(shadow: Shadow) -> bool:
    """Unlike the list of a node's neighbours, which a helper makes and which leaves with it."""
    return bool(shadow.changes[0].line != shadow.changes[-1].line or shadow.holders)


def paths_in(search: FollowedSearch, value: Any) -> Iterator[Path]:
    """Its entries are read as those of the frontier are, or as a part of those."""
    if not isinstance(value, list | tuple | deque) or len(value) < 2:
        return
    board, start = search.roles.board, search.traversal.seeds[0]
    way = search.roles.way[search.roles.candidate.is_recursion :]  # within an argument
    for inner in dict.fromkeys(way[place:] for place in range(len(way), -1, -1)):
        nodes = tuple(board.node(part_of(entry, inner)) for entry in value)
        if None in nodes or not all(map(board.holds, nodes)):
            continue
        for listed in (nodes, nodes[::-1]):
            whole = listed if start in listed else (start, *listed)
            jumps = [move for move in pairwise(whole) if not board.adjacent(*move)]
            if whole[0] == start and len(set(whole)) == len(whole):
                yield Path(whole, start not in listed, jumps[0] if jumps else ())


def is_whole(search: FollowedSearch, path: Path, built: list[Path]) -> bool:
    """It follows the moves that the search made. An order of visits may happen to do so too, and
    is no path if the search ran to its end, unless it was `built` afterwards."""
    roles, traversal, nodes = search.roles, search.traversal, path.nodes
    if path.jump or not roles.fit.moves.issuperset(pairwise(nodes[1:-1])):
        return False
    around = {near for node in nodes for near in roles.board.neighbours(node)} - traversal.walls
    is_tour = nodes == tuple(traversal.visits) and around <= set(nodes) and not traversal.has_found
    return traversal.walls.isdisjoint(nodes[:-1]) and (not is_tour or path in built)


def is_broken(search: FollowedSearch, path: Path) -> bool:
    """It is a path but for a few steps, and it is not simply the order of the search. Where a
    backtracker succeeds, that order is what is left when dead ends are not taken off."""
    board, traversal, nodes = search.roles.board, search.traversal, path.nodes
    if not path.jump or path.lacks_start or nodes[-1] not in search.roles.fit.reached:
        return False
    joined = dict.fromkeys(act.step.node for act in traversal.acts if act.op == JOIN)
    if set(nodes) in (set(traversal.visits), set(joined)):
        return traversal.has_found and nodes == tuple(traversal.visits)
    jumps = sum(not board.adjacent(*move) for move in pairwise(nodes))
    return jumps == 1
