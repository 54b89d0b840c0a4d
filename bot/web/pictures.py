"""Gives each picture on a screen an address that only its reader knows."""

import hashlib
import secrets
from typing import NamedTuple

from bot.platform.tasks import now
from bot.platform.throttle import Throttle
from bot.ui.pictures.drawn import png_of
from bot.ui.pictures.subjects import Subject

KEPT_SECONDS = 600
MOST_KEPT = 5000
FETCHES_A_MINUTE = 120  # by one user


class _Offered(NamedTuple):
    subject: Subject
    user_id: int
    at: float


class Pictures:
    def __init__(self) -> None:
        self._key = secrets.token_bytes()
        self._offered: dict[str, _Offered] = {}  # by name, the oldest first
        self._fetches = Throttle(FETCHES_A_MINUTE)

    def name_of(self, subject: Subject, user_id: int) -> str:
        """Offer a picture, which is drawn only if it is fetched."""
        named = repr((subject, user_id)).encode()
        name = f"{hashlib.blake2b(named, key=self._key, digest_size=16).hexdigest()}.png"
        self._offered.pop(name, None)
        self._offered[name] = _Offered(subject, user_id, now())
        while len(self._offered) > MOST_KEPT or not self._find(next(iter(self._offered))):
            del self._offered[next(iter(self._offered))]
        return name

    async def fetch(self, name: str) -> bytes | None:
        offered = self._find(name)
        is_allowed = offered and self._fetches.allows(offered.user_id)
        return await png_of(offered.subject) if offered and is_allowed else None

    def _find(self, name: str) -> _Offered | None:
        offered = self._offered.get(name)
        return offered if offered and now() - offered.at < KEPT_SECONDS else None
