"""An exercise that a teacher declared: its file, its cases, and the marking of a pupil's file."""
