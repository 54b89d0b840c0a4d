# Adds the drawn table behind Caddy: see docs/operating.md.
services:
  bot:
    environment:
      # The bot checks that this is the port in WEB_URL, which Compose cannot take apart.
      HTTPS_PORT: ${HTTPS_PORT:-443}

  proxy:
    image: caddy:2-alpine
    environment:
      WEB_URL: ${WEB_URL:?set WEB_URL in .env}
      WEB_PORT: ${WEB_PORT:-8081}
    command:
      - sh
      - -c
      # Caddy gets the host alone: it refuses even a slash, and must listen on 443 in its container.
      - exec caddy reverse-proxy --from "$$(echo "$$WEB_URL" | cut -d/ -f1-3 | sed 's/:[0-9]*$$//')" --to "bot:$$WEB_PORT"
    ports:
      - 80:80
      - ${HTTPS_PORT:-443}:443
    volumes:
      - certificates:/data
    restart: unless-stopped

volumes:
  certificates:
