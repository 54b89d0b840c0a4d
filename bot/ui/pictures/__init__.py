"""Draws the pictures that the bot sends: `draw.draw` turns a value from `subjects` into a PNG."""
