"""Who has opened the page. Nothing but Telegram's signature says so."""

from collections.abc import Callable
from typing import NamedTuple

from aiogram.utils.web_app import safe_parse_webapp_init_data

from bot.tables.people import Person
from bot.web.refusals import TurnedAway, Why

OLDEST_SECONDS = 24 * 3600
GAP_SECONDS = 600  # An open page may be cut off this long and return, however old its launch.


class Launch(NamedTuple):
    person: Person
    language_code: str | None
    start_param: str
    signature: str


class Launches:
    def __init__(self, token: str, wall_clock: Callable[[], float]) -> None:
        self._token = token
        self._now = wall_clock
        self._last_open: dict[str, float] = {}  # by signature, the longest ago first

    def check(self, signed: str) -> Launch:
        try:
            data = safe_parse_webapp_init_data(self._token, signed)
        except (ValueError, TypeError):  # the second, for a hash that is not ASCII
            raise TurnedAway(Why.UNSIGNED) from None
        if not (user := data.user):
            raise TurnedAway(Why.UNSIGNED)
        is_old = abs(self._now() - data.auth_date.timestamp()) > OLDEST_SECONDS
        if is_old and self._now() - self._last_open.get(data.hash, 0) > GAP_SECONDS:
            raise TurnedAway(Why.EXPIRED)
        person = Person(user.id, user.first_name, user.last_name or "")
        return Launch(person, user.language_code, data.start_param or "", data.hash)

    def note_open(self, launch: Launch) -> None:
        self._last_open.pop(launch.signature, None)
        self._last_open[launch.signature] = moment = self._now()
        while self._last_open[oldest := next(iter(self._last_open))] < moment - GAP_SECONDS:
            del self._last_open[oldest]
