"""What any bot needs: its database, its worker processes, logs, health and background tasks."""
