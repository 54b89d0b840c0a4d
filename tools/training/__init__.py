"""Trains the network that rates moves: `python -m tools.training OUT.npz`."""
