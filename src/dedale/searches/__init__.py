"""The six searches, their containers, and the table that lists them."""
