"""The Kozel bot for Telegram. Run it with `kozel-bot`; its modules are not a library."""
