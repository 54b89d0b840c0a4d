"""Teaches the network of habits by self-play: `python -m tools.training OUT.npz`."""
