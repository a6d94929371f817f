"""Reads graph files: a reader for each kind makes a draft, and `finishing` makes it a graph."""
