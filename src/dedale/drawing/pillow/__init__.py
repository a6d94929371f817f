"""Pictures and films made of pixels. Nothing else in `export/` needs Pillow."""
