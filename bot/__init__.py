"""The Kozel bot for Telegram. Run it with `kozel-bot`; its modules are not a library."""

__version__ = "0.3.0"
