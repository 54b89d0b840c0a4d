"""Runs the computer players in processes of their own, so that no tap waits for their thinking."""
