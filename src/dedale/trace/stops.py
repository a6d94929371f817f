"""Where a replay stops, going by nodes or by lines. page/replay/stops.js is its twin."""

from dedale.trace.trace import ADD, END, LINE, REMOVE, Row, Trace
from dedale.worlds import NONE


def stops_of(trace: Trace, by_line: bool = False) -> list[int]:
    """Rising, from 0, the untouched board, to the end."""
    if trace.growth and goes_by_tree(trace, by_line):
        stops = [position for position in trace.growth.stops() if position < len(trace)]
    else:
        stops = node_stops(trace) if has_search(trace) and not by_line else line_stops(trace)
    return [0, *stops, len(trace)]


def goes_by_tree(trace: Trace, by_line: bool) -> bool:
    return bool(trace.tree) and not by_line and not has_search(trace)


def has_search(trace: Trace) -> bool:
    """A program in which none was recognised goes by its tree, or else by lines."""
    return trace.containers[trace.frontier].peak > 0


def begins_step(trace: Trace, row: Row) -> bool:
    role = trace.role_of(row)
    if role == "trail":
        return row.node != NONE
    return role in ("path", "number") or (role == "frontier" and row.op == REMOVE)


def begins_line(trace: Trace, row: Row) -> bool:
    """Entering a function counts as a line, and so does each node of a path that is traced."""
    role = trace.role_of(row)
    return role in ("line", "end", "leap", "path") or (role == "calls" and row.op == ADD)


def node_stops(trace: Trace) -> list[int]:
    """After the last change that precedes the line that begins each step, and the end.

    What a learner's call does after its last inner call, such as marking a dead end, belongs to
    its step back.
    """
    stops, changed, before_line, after_return, returned = [0], 0, 0, 0, False
    for index in range(len(trace)):
        row = trace.row(index)
        role = trace.role_of(row)
        steps_back = role == "trail" and row.op == REMOVE
        is_new_line = not trace.has_lines or begins_line(trace, row)
        if is_new_line:
            before_line = changed
        if returned and (is_new_line or steps_back):
            after_return, returned = changed, False
        if row.op == END or begins_step(trace, row):
            stop = after_return if steps_back and after_return else before_line
            if stop > stops[-1]:
                stops.append(stop)
            after_return = 0
        if row.op == END:
            break
        if row.op != LINE:
            changed = index + 1
        returned |= role == "calls" and row.op == REMOVE
    return stops[1:]


def line_stops(trace: Trace) -> list[int]:
    stops = []
    for index in range(1, len(trace)):
        before, row = trace.row(index - 1), trace.row(index)
        # A `return` with no sentence of its own is one step with what it returns.
        returns = before.op == LINE and not line_sentence(trace, before)
        is_returned = returns and trace.role_of(row) in ("end", "path")
        # Where calls are recorded, a line goes on once the call that it made is over.
        resumes = "calls" in trace.roles and row.op != END and row.line != before.line
        if resumes or (begins_line(trace, row) and not is_returned):
            stops.append(index)
        if row.op == END:
            break
    return stops


def line_sentence(trace: Trace, row: Row) -> str:
    """The key of what a LINE row says, if it says anything."""
    return trace.line_sentences[row.line][row.place] if trace.line_sentences else ""
