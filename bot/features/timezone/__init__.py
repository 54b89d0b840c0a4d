"""/timezone: a group's or a company's own time zone."""

from bot.features.timezone.chat import install

__all__ = ["install"]
