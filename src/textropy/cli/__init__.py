"""The command line."""

from textropy.cli.app import main, run

__all__ = ["main", "run"]
