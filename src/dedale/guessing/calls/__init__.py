"""Finds by experiment how a program takes a maze or a graph, and how it answers."""
