"""The table that each person last turned to in the chat.

On Desktop and in Web A, «Открыть стол» may only raise the page that is already open, and tells
neither the page nor the bot which button it was. This is the evidence that there is instead.
"""

from enum import Enum, auto
from typing import NamedTuple

from bot.platform.events import Event
from bot.platform.tasks import now

KEPT_SECONDS = 3600


class Sign(Enum):
    TAPPED = auto()  # They tapped one of the table's buttons, or asked for their hand.
    SEATED = auto()
    NAMED = auto()  # They followed its «Открыть стол» to the private chat.


class Meant(NamedTuple):
    """Anyone can send any table's id, so this gives no right to see the table."""

    table_id: int
    sign: Sign
    at: float


class MeantTables:
    def __init__(self) -> None:
        self._by_user: dict[int, Meant] = {}  # the oldest first
        self.noted = Event[int, Meant]()  # with the user

    def note(self, user_id: int, table_id: int, sign: Sign) -> None:
        self._by_user.pop(user_id, None)
        self._by_user[user_id] = meant = Meant(table_id, sign, now())
        while not self.of(oldest := next(iter(self._by_user))):
            del self._by_user[oldest]
        self.noted.emit(user_id, meant)

    def of(self, user_id: int) -> Meant | None:
        meant = self._by_user.get(user_id)
        return meant if meant and now() - meant.at < KEPT_SECONDS else None

    def settle(self, user_id: int, table_id: int) -> None:
        """Forget that table, once a page of theirs has reached it or has been refused it."""
        if (meant := self.of(user_id)) and meant.table_id == table_id:
            del self._by_user[user_id]
