"""/selftest: tries, in one group, what Telegram does not document and the bot relies on."""
