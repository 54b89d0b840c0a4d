services:
  bot:
    build: .
    env_file: .env
    environment:
      # Whatever .env says, the database stays on the volume.
      DATABASE_PATH: /data/kozel.sqlite3
    volumes:
      - data:/data
    restart: unless-stopped
    # In webhook mode, for your reverse proxy:
    # ports:
    #   - 127.0.0.1:8080:8080
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
