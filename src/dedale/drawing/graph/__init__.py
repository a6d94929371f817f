"""Draws a graph as the page's board/graph/ does."""
