"""The HTTP server behind the page."""

from dedale.web.app import create_app
from dedale.web.server import address_of, is_loopback, listen, run

__all__ = ["address_of", "create_app", "is_loopback", "listen", "run"]
