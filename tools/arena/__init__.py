"""Plays computer players against each other: `python -m tools.arena master baseline`."""
