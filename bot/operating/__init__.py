"""What looks after the running bot for its operator: alerts, daily backups and statistics."""
