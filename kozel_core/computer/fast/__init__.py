"""One compiled engine for all games. It runs on tables that each game's rules fill in.

Importing any of its modules imports numba, so the bot's main process never does.
"""
