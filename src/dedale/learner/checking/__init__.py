"""Tests a learner's solver on thousands of mazes, and finds a small one that breaks it."""
