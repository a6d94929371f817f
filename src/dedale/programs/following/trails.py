"""Follows a search that keeps its current path: in a recursion, or in a list."""

from collections.abc import Callable

from dedale.programs.following.boards import GridBoard
from dedale.programs.following.fit import NodeEvent
from dedale.programs.following.roles import Roles
from dedale.programs.following.traversal import (
    DEAD_END,
    RETURN,
    VISIT,
    Act,
    Traversal,
    is_eventful,
    is_open,
    is_success,
)
from dedale.programs.recording.log import Scope
from dedale.programs.recording.shadows import JOIN, LEAVE


def follow_trail(roles: Roles, traversal: Traversal) -> None:
    steps = without_probes(roles, traversal)
    last_push = max((n for n, step in enumerate(steps) if step.event.op == JOIN), default=0)
    trail: list[NodeEvent] = []
    succeeds = success_test(roles, traversal, steps, last_push)
    for place, step in enumerate(steps):
        if step.event.op == JOIN:
            parent, is_new = trail[-1].node if trail else None, step.node not in traversal.visits
            traversal.acts.append(Act(VISIT if is_new else JOIN, step, parent=parent))
            traversal.visits[step.node] = None
            if is_new and not trail:
                traversal.seeds.append(step.node)
                traversal.launches.append(step)
            traversal.overlaps |= not trail and not is_new
            trail.append(step)
        elif place > last_push and succeeds(step):
            traversal.has_found = True
            traversal.acts.append(Act(RETURN, step, trail.pop()))
        else:
            traversal.acts.append(Act(DEAD_END, step, trail.pop()))
    traversal.has_found |= (
        bool(trail) and traversal.acts[-1].op != DEAD_END
    )  # it stopped where it was
    earlier = [step for step in steps[:last_push] if step.event.op == LEAVE]
    left_goal = any(step.node == roles.board.goal for step in earlier)
    traversal.went_on = left_goal or (results_tell(steps) and any(map(succeeds, earlier)))


def without_probes(roles: Roles, traversal: Traversal) -> list[NodeEvent]:
    probes, kept, open_pushes = probes_in(roles, traversal), [], []
    for place, step in enumerate(roles.steps):
        if step.event.op == JOIN:
            open_pushes.append(place)
        pushed_at = open_pushes[-1] if step.event.op == JOIN else open_pushes.pop()
        if pushed_at not in probes:
            kept.append(step)
    return kept


def probes_in(roles: Roles, traversal: Traversal) -> set[int]:
    """A probe leads nowhere and changes nothing. It is on a node that cannot be entered, or it
    returns by a line that only such calls return by."""
    steps, seen = roles.steps, set()
    probes: set[int] = set()
    idle: dict[int, int] = {}  # the line by which each other idle call returned
    refusing_lines, exploring_lines = set(), set()
    for place, (event, node) in enumerate(steps):
        if event.op != JOIN:
            continue
        is_leaf = place + 1 < len(steps) and steps[place + 1].event.op == LEAVE
        call = event.entry if isinstance(event.entry, Scope) else None
        idle_call = call if call and is_leaf and not is_eventful(call) else None
        is_closed = is_leaf and not is_open(roles, traversal, node)
        if node is None or is_closed or (idle_call and node in seen):
            probes.add(place)
            if idle_call:
                refusing_lines.add(idle_call.line)
        elif idle_call:
            idle[place] = idle_call.line
        else:
            seen.add(node)
            if call and not is_leaf:
                exploring_lines.add(call.line)
    first = steps[0].event.entry if steps else None
    if isinstance(first, Scope) and not is_eventful(first):
        return probes  # a search that marks nothing is idle everywhere
    refusing_lines -= exploring_lines
    return probes | {place for place, line in idle.items() if line in refusing_lines}


def results_tell(steps: list[NodeEvent]) -> bool:
    """Whether what the calls return tells a success from a failure."""
    pops = [step.event.entry for step in steps if step.event.op == LEAVE]
    results = [call.result for call in pops if isinstance(call, Scope)]
    return any(result is True for result in results) or len(set(map(is_success, results))) == 2


def success_test(
    roles: Roles, traversal: Traversal, steps: list[NodeEvent], last_push: int
) -> Callable[[NodeEvent], bool]:
    """The last pops are no dead ends if the calls say so, or if ways are left untried."""
    if results_tell(steps):
        return lambda step: is_success(step.event.entry.result)
    board, entered = roles.board, {step.node for step in roles.steps}
    unwound = [step.node for step in steps[last_push + 1 :]]
    untried = any(
        near not in entered and near not in traversal.walls
        for node in unwound
        if node is not None
        for near in board.neighbours(node)
    )
    has_walls = not isinstance(board, GridBoard) or bool(traversal.walls)
    at_goal = bool(unwound) and unwound[0] == board.goal
    return lambda _: at_goal or (untried and has_walls and board.goal is None)
