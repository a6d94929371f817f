"""Draws a tree and its board, for pictures and films. Each module has a twin in page/tree/."""
