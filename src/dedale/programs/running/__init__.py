"""Runs a learner's files: their imports, their keyboard and screen, their windows, their steps."""
