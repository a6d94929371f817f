"""The code beside the board, with its lit line."""
