"""Sheets that need no maze and no graph: on a puzzle, a recursion or a binary tree."""
