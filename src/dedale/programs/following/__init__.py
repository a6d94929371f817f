"""Follows a search through the facts of a run, on a board that is known."""
