"""One compiled engine for all games. It knows none: it runs on tables that the rules fill in.

Importing any of it brings numba, so the bot's own process never does.
"""
