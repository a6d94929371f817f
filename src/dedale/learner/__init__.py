"""Loads, watches and checks a learner's own maze solver. runner/ does so in a child process."""
