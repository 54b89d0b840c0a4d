FROM python:3.11-slim

WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY kozel_core kozel_core
COPY locales locales
COPY bot bot
RUN pip install --no-cache-dir --constraint constraints.txt . \
    && useradd --uid 10001 kozel \
    && install -d -o kozel /data

USER kozel
WORKDIR /data
VOLUME /data
ENV DATABASE_PATH=/data/kozel.sqlite3 BACKUP_DIR=/data/backups CACHE_DIR=/data/cache WEBHOOK_HOST=0.0.0.0 WEB_HOST=0.0.0.0 PYTHONUNBUFFERED=1

HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["kozel-bot", "health"]
CMD ["kozel-bot"]
