"""Finds a start that a program marks, and whose neighbours it lists, without ever listing it."""

from dedale.learner.inference.boards import Node
from dedale.learner.inference.history import History
from dedale.learner.inference.readings import Reading
from dedale.programs.recording.shadows import STORE, UNKNOWN


def unlisted_start(reading: Reading, history: History) -> Node | None:
    """It is the one node that was marked as the search began, and all the first are next to it."""
    board, fit, time = reading.board, reading.fit, reading.candidate.events[0].time
    if reading.candidate.is_recursion or not fit.seeds:
        return None
    marked = set()
    for table in (one.shadow for one in history.tables_at(time) if one.shadow):
        changes = [change for change in table.changes if change.time <= time]
        if len(changes) == 1 or (changes and changes[-1].op == STORE):
            last = changes[-1]
            if table not in reading.candidate.shadows:
                marked.add(board.node(last.value if last.key is UNKNOWN else last.key))
    marked -= {None, *fit.seeds, *fit.reached}
    starts = [node for node in marked if all(board.adjacent(node, seed) for seed in fit.seeds)]
    return starts[0] if len(starts) == 1 and board.holds(starts[0]) else None
