"""The HTTP server behind the page."""

from dedale.hosts.web.addresses import address_of, is_loopback, shared_addresses
from dedale.hosts.web.app import create_app
from dedale.hosts.web.server import listen, run

__all__ = ["address_of", "create_app", "is_loopback", "listen", "run", "shared_addresses"]
