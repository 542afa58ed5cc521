from textropy.cli import run

raise SystemExit(run())
