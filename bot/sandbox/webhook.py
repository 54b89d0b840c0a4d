"""Delivers updates to a webhook, always on loopback."""

import asyncio
import re
import time
from contextlib import suppress

from aiohttp import ClientError, ClientSession

from bot.sandbox.content import Json
from bot.sandbox.errors import bad_request
from bot.sandbox.updates import Updates

RETRY_SECONDS = 1


class Webhook:
    def __init__(self, updates: Updates) -> None:
        self._updates = updates
        self.url = ""
        # Stands for the operator's DNS and TLS proxy: a public URL, and its port on loopback.
        self.ports: dict[str, int] = {}
        self._error: Json = {}
        self._delivering: asyncio.Task[None] | None = None

    async def set(self, url: str, secret: str | None) -> None:
        if not url.startswith("https://"):
            raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
        if url not in self.ports:
            raise bad_request("bad webhook: Failed to resolve host: Name or service not known")
        if secret and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
            raise bad_request("secret token contains unallowed characters")
        await self.delete()
        self._updates.end_poll("setWebhook request")
        self.url = url
        self._delivering = asyncio.create_task(self._deliver(self.ports[url], secret))

    async def delete(self) -> None:
        self.url = ""
        if self._delivering:
            self._delivering.cancel()
            with suppress(asyncio.CancelledError):
                await self._delivering

    def json(self) -> Json:
        pending = len(self._updates.unconfirmed)
        return {
            "url": self.url,
            "has_custom_certificate": False,
            "pending_update_count": pending,
        } | self._error

    async def _deliver(self, port: int, secret: str | None) -> None:
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        offset = 0
        async with ClientSession(headers=headers, raise_for_status=True) as session:
            while True:
                for update in await self._updates.poll(offset, limit=1, seconds=60):
                    try:
                        async with session.post(
                            f"http://127.0.0.1:{port}/", json=update, allow_redirects=False
                        ):
                            offset = update["update_id"] + 1
                    except (ClientError, TimeoutError) as error:
                        self._error = {
                            "last_error_date": int(time.time()),
                            "last_error_message": type(error).__name__,
                        }
                        await asyncio.sleep(RETRY_SECONDS)
