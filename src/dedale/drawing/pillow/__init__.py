"""This pen draws pixels. Nothing else in `drawing/` needs Pillow."""
