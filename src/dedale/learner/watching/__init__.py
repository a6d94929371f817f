"""Records a learner's solver as it runs: its lines, calls, reads, writes, prints and containers."""
