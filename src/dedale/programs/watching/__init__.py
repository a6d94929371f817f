"""Runs a learner's program under the tracer, and makes a trace of the run."""
