"""Records the tree of any recursion, or of any loop over a frontier, without guessing."""
