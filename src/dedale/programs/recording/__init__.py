"""Records what a learner's program does, and nothing of what it means: inference/ finds that."""
