"""A frame becomes a whole picture here: its board, the panels around it, and its file."""
