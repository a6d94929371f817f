"""Finds the frontiers that are no plain container and no recursion."""
