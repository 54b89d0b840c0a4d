"""Sends and edits all messages, within Telegram's limits and with retries. It knows no cards."""
