"""Turns a stranger's file into what a teacher could have declared. rules.py lists every guess."""
