"""How big things may get, and the refusals past that."""

from dedale.language import DedaleError

MAX_SIDE = 4096
MAX_REPLAY_SIDE = 512
MAX_FILE_MEGABYTES = 64
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2**20
MAX_CALLS = 1_000_000


class SideTooLong(DedaleError):
    """A row or a column has more cells than any maze may."""


def check_size(rows: int, cols: int) -> None:
    if rows < 1 or cols < 1:
        raise DedaleError("error.empty")
    if max(rows, cols) > MAX_SIDE:
        raise DedaleError("error.too_big", rows=rows, cols=cols, limit=MAX_SIDE)


def check_side(cells: int) -> None:
    """This serves a reader that knows only one side so far."""
    if cells > MAX_SIDE:
        raise SideTooLong("error.too_long", limit=MAX_SIDE)


def check_replay_size(rows: int, cols: int) -> None:
    if max(rows, cols) > MAX_REPLAY_SIDE:
        raise DedaleError("error.too_big_to_replay", rows=rows, cols=cols, limit=MAX_REPLAY_SIDE)


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise DedaleError("error.file_too_big", limit=MAX_FILE_MEGABYTES)
