"""What the process needs whatever it serves: logs, health and tasks."""
