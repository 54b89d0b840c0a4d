"""/selftest checks, in one group, the undocumented behaviour of Telegram that the bot needs."""
