"""Runs a learner's file, records what it does and explains its errors. It guesses nothing."""
