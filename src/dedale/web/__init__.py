"""The HTTP server behind the page."""

from dedale.web.addresses import address_of, is_loopback, shared_addresses
from dedale.web.app import create_app
from dedale.web.server import listen, run

__all__ = ["address_of", "create_app", "is_loopback", "listen", "run", "shared_addresses"]
