"""Provides what the process needs whatever it serves: logs, health checks and tasks."""
