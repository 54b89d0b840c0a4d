"""Deals made up to fit what one seat knows."""
