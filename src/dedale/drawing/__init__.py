"""Each board is drawn here once: in colour for pictures and films, and in black for paper."""
