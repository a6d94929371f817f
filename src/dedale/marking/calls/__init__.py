"""Calls a program in a given way on a maze or a graph, and reads its answer."""
