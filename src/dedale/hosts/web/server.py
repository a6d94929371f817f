"""Opens the socket and runs uvicorn on it."""

import errno
import socket
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from dedale.language import DedaleError

USUAL_PORT = 8642


def listen(host: str, port: int | None) -> socket.socket:
    """Listens on the port asked for; else on the usual one or, if that is taken, a free one."""
    if port is None:
        with suppress(DedaleError):
            return listen(host, USUAL_PORT)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port or 0), family=family)
    except (OSError, TypeError) as error:
        taken = getattr(error, "errno", None) == errno.EADDRINUSE
        key = "error.port_taken" if taken else "error.cannot_listen"
        raise DedaleError(key, host=host, port=str(port or USUAL_PORT)) from None
    # Else a short answer waits 40 ms for the browser to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: ASGIApp, listener: socket.socket) -> None:
    config = uvicorn.Config(app, log_level="error", ws="none")
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
