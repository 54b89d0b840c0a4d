"""Receiving updates, by polling or a webhook. Each is confirmed only after its commit."""
