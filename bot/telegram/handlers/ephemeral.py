"""Replies in a group that only one person sees. A long one comes a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.tables.command import Role
from bot.tables.denials import Denial, Denied
from bot.tables.venue import Place
from bot.telegram.delivery.methods import Window
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.places import Places
from bot.telegram.handlers.requests import Tap
from bot.ui.requests import Operation, handles
from bot.ui.screens import Choice, Screen, Toast
from bot.ui.wording.texts import Texts


class ReadOn(Operation, code="more"):
    continuation: int
    roles = (Role.ANYONE,)  # each has continuations of their own


@dataclass(frozen=True)
class Ephemerals:
    replies: Replies
    places: Places

    def send(
        self,
        texts: Texts,
        place: Place,
        screens: Sequence[Screen],
        window: Window,
        answer: Toast | None = None,
    ) -> None:
        def more(number: int, following: Screen) -> Choice:
            label = texts("button-picture" if following.picture else "button-next")
            return Choice(label, ReadOn(number))

        self.replies.send_ephemeral(place, screens, window, more, answer)

    @handles(ReadOn)
    async def read_on(self, tap: Tap, command: ReadOn) -> None:
        if not (rest := self.replies.ephemeral.continuation(tap.sender.id, command.continuation)):
            raise Denied(Denial.STALE_BUTTON)
        place = await self.places.of_tap(tap)
        self.send(tap.texts, place, rest, Window(tap.sender.id, tap.query.id))
