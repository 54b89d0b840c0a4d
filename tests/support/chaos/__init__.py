"""Matches played through every kind of fault, and an audit of what came of them."""
