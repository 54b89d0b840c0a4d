"""A strict local stand-in for the Bot API, for the tests and the demo.

It shares no code with the bot, so a mistake in one is not repeated in the other.
"""
