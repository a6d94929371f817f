"""Counts the lookups `table[a][b]` that were made near the search: they tell rows from columns."""

from bisect import bisect_right

from dedale.programs.following.boards import GridBoard
from dedale.programs.following.history import History
from dedale.programs.following.parts import as_cell
from dedale.programs.following.roles import SAMPLE, Roles
from dedale.programs.recording.shadows import JOIN
from dedale.worlds.maze import Cell

Lookups = list[tuple[int, Cell]]  # each with its time


def orientation(roles: Roles, history: History) -> int:
    """It is positive if the lookups agree with the roles, and negative if they are transposed."""
    lookups = lookups_in(roles, history)
    swapped = [(time, (col, row)) for time, (row, col) in lookups]
    return count_near(roles, lookups) - count_near(roles, swapped)


def lookups_in(roles: Roles, history: History) -> Lookups:
    if not isinstance(roles.board, GridBoard):
        return []
    made = (
        (time, key) for time, table, key in history.log.lookups if table is roles.board.original
    )
    return [(time, cell) for time, key in made if (cell := as_cell(key))]


def count_near(roles: Roles, lookups: Lookups) -> int:
    return count_by_visits(roles, lookups) + count_before_additions(roles, lookups)


def count_by_visits(roles: Roles, lookups: Lookups) -> int:
    """Counts the lookups of the cell that was being visited, or of one beside it."""
    visits = [
        step for step in roles.steps[: 4 * SAMPLE] if step.event.op == roles.candidate.visiting
    ]
    times, count = [visit.event.time for visit in visits], 0
    for time, cell in lookups:
        if times and times[0] <= time <= times[-1]:
            node = visits[bisect_right(times, time) - 1].node
            count += node is not None and (cell == node or roles.board.adjacent(node, cell))
    return count


def count_before_additions(roles: Roles, lookups: Lookups) -> int:
    """Counts the cells that were looked up just before they joined the frontier."""
    times, count = [time for time, _ in lookups], 0
    for event, node in roles.steps[:SAMPLE]:
        place = bisect_right(times, event.time) - 1
        if event.op == JOIN and place >= 0:
            count += lookups[place][1] == node
    return count
