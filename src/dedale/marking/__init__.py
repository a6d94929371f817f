"""Exercises that declare how their functions are called, and their marking. It guesses nothing."""
