"""This package draws a maze, as the page's board/ does."""
