"""Reads a maze in an Excel workbook."""
