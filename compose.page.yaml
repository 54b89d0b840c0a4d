# Adds the drawn table behind Caddy: see docs/drawn-table.md.
services:
  proxy:
    image: caddy:2-alpine
    command: caddy reverse-proxy --from ${WEB_URL:?set WEB_URL in .env} --to bot:${WEB_PORT:-8081}
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data
    restart: unless-stopped

volumes:
  certificates:
