"""Receiving updates, by polling or a webhook. Each is confirmed only once it is stored."""
