"""Receives updates by polling or a webhook, and confirms each only once it is stored."""
