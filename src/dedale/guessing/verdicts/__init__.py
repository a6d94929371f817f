"""Says what the experiments on a stranger's file prove, and what they leave open."""
