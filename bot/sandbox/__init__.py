"""Stands in for the Bot API, strictly and on loopback, in the tests and the demo.

It shares no code with the bot, so a mistake in one is not repeated in the other.
"""
