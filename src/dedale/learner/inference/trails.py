"""Follows a search that keeps its current path: in a recursion, or in a list."""

from collections.abc import Callable

from dedale.learner.inference.boards import GridBoard
from dedale.learner.inference.course import (
    DEAD_END,
    RETURN,
    VISIT,
    Act,
    Course,
    is_eventful,
    is_open,
    is_success,
)
from dedale.learner.inference.fit import Step
from dedale.learner.inference.readings import Reading
from dedale.programs.recording.log import Scope
from dedale.programs.recording.shadows import JOIN, LEAVE


def follow_trail(reading: Reading, course: Course) -> None:
    steps = without_probes(reading, course)
    last_push = max((n for n, step in enumerate(steps) if step.event.op == JOIN), default=0)
    trail: list[Step] = []
    succeeds = success_test(reading, course, steps, last_push)
    for place, step in enumerate(steps):
        if step.event.op == JOIN:
            parent, is_new = trail[-1].node if trail else None, step.node not in course.visits
            course.acts.append(Act(VISIT if is_new else JOIN, step, parent=parent))
            course.visits[step.node] = None
            course.seeds += [step.node] * (not trail and is_new)
            course.overlaps |= not trail and not is_new
            trail.append(step)
        elif place > last_push and succeeds(step):
            course.has_found = True
            course.acts.append(Act(RETURN, step, trail.pop()))
        else:
            course.acts.append(Act(DEAD_END, step, trail.pop()))
    course.has_found |= bool(trail) and course.acts[-1].op != DEAD_END  # it stopped where it was


def without_probes(reading: Reading, course: Course) -> list[Step]:
    """A probe leads nowhere and changes nothing. It is on a node that cannot be entered, or it
    returns by the same line as those that are."""
    steps, seen = reading.steps, set()
    probes: set[int] = set()
    idle: list[tuple[int, object]] = []
    refusals = set()
    for place, (event, node) in enumerate(steps):
        if event.op != JOIN:
            continue
        is_leaf = place + 1 < len(steps) and steps[place + 1].event.op == LEAVE
        call = event.entry if isinstance(event.entry, Scope) else None
        is_idle = is_leaf and call is not None and not is_eventful(call)
        if (
            node is None
            or (is_leaf and not is_open(reading, course, node))
            or (is_idle and node in seen)
        ):
            probes.add(place)
            refusals.add(call.line if call and is_idle else None)
        elif is_idle and call:
            idle.append((place, call.line))
        else:
            seen.add(node)
    marks_first = all(
        is_eventful(s.event.entry) for s in steps[:1] if isinstance(s.event.entry, Scope)
    )
    probes |= {place for place, line in idle if line in refusals and marks_first}
    kept, open_pushes = [], []
    for place, step in enumerate(steps):
        if step.event.op == JOIN:
            open_pushes.append(place)
        pushed_at = open_pushes[-1] if step.event.op == JOIN else open_pushes.pop()
        kept += [step] * (pushed_at not in probes)
    return kept


def success_test(
    reading: Reading, course: Course, steps: list[Step], last_push: int
) -> Callable[[Step], bool]:
    """The last pops are no dead ends if the calls say so, or if ways are left untried."""
    pops = [step.event.entry for step in steps if step.event.op == LEAVE]
    results = [call.result for call in pops if isinstance(call, Scope)]
    if any(result is True for result in results) or len(set(map(is_success, results))) == 2:
        return lambda step: is_success(step.event.entry.result)
    board, entered = reading.board, {step.node for step in reading.steps}
    unwound = [step.node for step in steps[last_push + 1 :]]
    untried = any(
        near not in entered and near not in course.walls
        for node in unwound
        if node is not None
        for near in board.neighbours(node)
    )
    has_walls = not isinstance(board, GridBoard) or bool(course.walls)
    at_goal = bool(unwound) and unwound[0] == board.goal
    return lambda _: at_goal or (untried and has_walls and board.goal is None)
