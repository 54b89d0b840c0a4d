"""Ratings and records: counted once as each match ends, so that reading them is quick."""
