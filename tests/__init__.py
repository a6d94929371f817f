"""A package, so that it wins over the `tests` that some peers install."""
