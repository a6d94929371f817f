"""Finds which of a program's own variables is its grid or its graph."""
