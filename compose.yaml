services:
  bot:
    build: .
    env_file:
      - path: .env
        # Otherwise Compose takes a $ in a password for a variable. The bot removes quotes itself.
        format: raw
    environment:
      # Whatever .env says, the data stays on the volume and the port can be published.
      DATABASE_PATH: /data/kozel.sqlite3
      BACKUP_DIR: /data/backups
      CACHE_DIR: /data/cache
      WEBHOOK_HOST: 0.0.0.0
      WEB_HOST: 0.0.0.0
    volumes:
      - data:/data
    restart: unless-stopped
    # For a reverse proxy of your own: the webhook, and the drawn table.
    # ports:
    #   - 127.0.0.1:${WEBHOOK_PORT:-8080}:${WEBHOOK_PORT:-8080}
    #   - 127.0.0.1:${WEB_PORT:-8081}:${WEB_PORT:-8081}
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
