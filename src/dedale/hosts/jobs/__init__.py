"""A learner's code runs as jobs, each in a fresh Python. Every host shares these."""
