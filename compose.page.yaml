# Adds the drawn table behind Caddy: see docs/drawn-table.md.
services:
  proxy:
    image: caddy:2-alpine
    environment:
      WEB_URL: ${WEB_URL:?set WEB_URL in .env}
      WEB_PORT: ${WEB_PORT:-8081}
    command:
      - sh
      - -c
      # Caddy refuses an address with anything after the host, even a slash.
      - exec caddy reverse-proxy --from "$$(echo "$$WEB_URL" | cut -d/ -f1-3)" --to "bot:$$WEB_PORT"
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data
    restart: unless-stopped

volumes:
  certificates:
