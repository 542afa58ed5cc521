"""The command line."""

from textropy.cli.app import main

__all__ = ["main"]
