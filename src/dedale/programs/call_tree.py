"""Records the calls of a listing of ours, and nothing else of its run."""

from dedale.programs.watching.choosing import Choice, View
from dedale.programs.watching.session import Session
from dedale.trace.tree import NO_POSITION, Tree

PATH = "listing.py"


def record_calls(source: str, max_calls: int) -> Tree | None:
    """The run stops after that many. It has no tree if no function has called itself."""
    session = Session({PATH: source}, View(Choice(lines_from=NO_POSITION)))
    session.trees.timeline.max_nodes = max_calls
    session.follow(lambda: exec(compile(source, PATH, "exec"), {}), None)
    trees = session.trees.trees(session.error is not None, is_cut=session.stopped is not None)
    return trees[0] if trees else None
