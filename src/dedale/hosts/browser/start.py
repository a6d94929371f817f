"""What page/python/worker.js calls. A `body` is a JavaScript buffer.

All that is imported here is in the copy of memory from which every later worker starts.
"""

import gc
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from dedale.hosts.browser import child, host
from dedale.hosts.browser.rehearsal import rehearse

__all__ = ["answer", "rehearse", "run"]

if find_spec("dedale.guessing"):
    for name in ("boards.own", "calls.for_board", "verdicts.judging"):
        import_module(f"dedale.guessing.{name}")
gc.freeze()  # so that no collection goes over our own modules again


def answer(name: str, body: Any) -> bytes:
    return host.answer(name, body.to_bytes())


def run(body: Any, send: Callable[[str, str], object]) -> None:
    """There are thousands of messages, and a text crosses to JavaScript faster than bytes do."""
    child.run(body.to_bytes(), lambda kind, message: send(kind, message.decode()))
