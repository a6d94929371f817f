"""What the page can ask for, and the places where it runs."""
