"""This package draws a board in black and white, for worksheets and reports."""
