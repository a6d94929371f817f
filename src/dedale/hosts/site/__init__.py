"""The static site, and the editor and the confined Python that it shares with the other hosts."""
