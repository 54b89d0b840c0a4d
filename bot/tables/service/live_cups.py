"""The cups in memory. Only the service changes them."""

from bot.cups.cup import Cup
from bot.tables.denials import Denial, Denied
from bot.tables.venue import Place


class LiveCups:
    def __init__(self) -> None:
        self._by_id: dict[int, Cup] = {}  # closed ones too, until they are dropped

    def all(self) -> list[Cup]:
        return list(self._by_id.values())

    def find(self, cup_id: int) -> Cup | None:
        return self._by_id.get(cup_id)

    def get(self, cup_id: int) -> Cup:
        cup = self._by_id.get(cup_id)
        if not cup or cup.closed:
            raise Denied(Denial.NO_CUP)
        return cup

    def in_chat(self, chat_id: int) -> list[Cup]:
        return [cup for cup in self.all() if cup.place.chat_id == chat_id and not cup.closed]

    def at(self, place: Place) -> Cup | None:
        return next((cup for cup in self.in_chat(place.chat_id) if cup.place == place), None)

    def knowing(self, user_id: int) -> list[Cup]:
        return [cup for cup in self.all() if cup.knows(user_id) and not cup.closed]

    def remember(self, cup: Cup) -> None:
        self._by_id[cup.id] = cup

    def drop(self, cup_id: int) -> None:
        del self._by_id[cup_id]
