"""Lets `python -m dedale` stand for the `dedale` command."""

from dedale.cli import main

if __name__ == "__main__":
    main()
