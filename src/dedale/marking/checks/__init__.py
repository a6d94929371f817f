"""Judges a program that is called in a given way, on thousands of mazes or graphs."""
