"""Meeting a person or a group: /start, the greeting, the language, and /forget."""

from bot.features.welcome.chat import install

__all__ = ["install"]
