"""The `dedale` command."""

from dedale.cli.main import main

__all__ = ["main"]
