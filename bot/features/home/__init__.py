"""The page's home, and the screens that lead from it to each of a person's chats."""

from bot.features.home.page import install

__all__ = ["install"]
