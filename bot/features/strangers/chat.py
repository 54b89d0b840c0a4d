"""/play, the buttons around it, and the calls to those who have asked for them."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from bot.features.lobby.commands import SECONDS_BETWEEN_CALLS
from bot.features.parts import Parts
from bot.features.play.commands import MoveHand
from bot.features.strangers import conduct, storage, views
from bot.features.strangers.commands import PlayWithPeople
from bot.features.strangers.matchmaker import Matchmaker
from bot.platform.storage.database import Statement, StorageError
from bot.tables.table import Change, Table
from bot.tables.venue import PUBLIC_ID, Place
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command, on_link
from bot.ui.requests import Request, handles
from bot.ui.screens import Choice, Screen, Toast, keyboard, start_link
from bot.ui.shared import Shared
from kozel_core.games import GAMES

CALLS_A_SEAT = 2  # Not everyone comes.
MOST_CONSIDERED = 50


def install(parts: Parts, matchmaker: Matchmaker) -> None:
    parts.chat.routes.add(Seating(parts.shared, parts.chat, matchmaker))
    parts.shared.service.table_changed.subscribe(
        Calls(parts.shared, parts.chat, matchmaker).on_change
    )


@dataclass(frozen=True)
class Seating:
    shared: Shared
    chat: ChatFrontEnd
    matchmaker: Matchmaker

    @on_command(Slash("play", 15, in_groups=False, game_choice=PlayWithPeople))
    async def play(self, typed: Typed) -> Screen:
        if typed.in_private:
            return await self._seat(typed, typed.game)
        way = Choice(typed.texts("button-with-people"), url=self._link(typed.game))
        return Screen(typed.texts("play-in-private"), keyboard([way]))

    @on_link(f"play(?:-({'|'.join(GAMES)}))?")
    async def play_linked(self, typed: Typed, game: str | None) -> Screen:
        return await self._seat(typed, game)

    @handles(PlayWithPeople)
    async def play_by_button(self, tap: Tap, command: PlayWithPeople) -> Toast:
        if not tap.in_private:
            return Toast(url=self._link(command.game))
        tap.replies.reply(Place(tap.chat_id), await self._seat(tap, command.game))
        return Toast()

    def _link(self, game: str | None) -> str:
        return start_link(self.chat.username, f"play-{game}" if game else "play")

    async def _seat(self, request: Request, game: str | None) -> Screen:
        sender, database = request.sender, self.shared.database
        table, is_new = await self.matchmaker.seat(sender, game, request.receipt)
        if not is_new:
            _, table = await request.submit_to(table, MoveHand(to_private=True))
            self.chat.reposts.bring_hand_down(table, table.seats.number_of(sender.id))
        if not is_new and game and game != table.game:
            return Screen(request.texts("public-other-game"))
        here, in_all = len(conduct.attentive(table)), self.matchmaker.people_playing()
        chosen = storage.choices_of(database, sender.id)
        return views.seated(request.texts, table.game, here=here, in_all=in_all, chosen=chosen)


@dataclass(frozen=True)
class Calls:
    shared: Shared
    chat: ChatFrontEnd
    matchmaker: Matchmaker
    _lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def on_change(self, change: Change) -> None:
        table, service = change.after, self.shared.service
        if not table.venue.is_public or not change.newly_seated:
            return
        if not service.clock.nights_in(PUBLIC_ID).include(service.now()):
            self.shared.tasks.spawn(self._call(table), f"table {table.id}: the calls")

    async def _call(self, table: Table) -> None:
        """Note each call before it is made, so that a kill can lose one but never repeat it."""
        service, seated = self.shared.service, [s.person.id for _, s in table.seats.players()]
        with suppress(StorageError):
            async with self._lock:
                now, wanted = service.now(), CALLS_A_SEAT * (len(table.seats) - len(seated))
                waiting = await storage.uncalled_since(
                    service.database, table.game, now - SECONDS_BETWEEN_CALLS, MOST_CONSIDERED
                )
                apart, banned = (
                    storage.kept_apart_from(service.database, seated),
                    service.access.banned,
                )
                called: list[int] = []
                refused: list[int] = []  # These go to the back of the line too.
                for own in waiting:
                    if len(called) >= wanted or own in apart or self._is_playing(own):
                        continue
                    is_served = own not in banned and await self.matchmaker.is_served(own)
                    (called if is_served else refused).append(own)
                sql = "UPDATE strangers SET called_at = ? WHERE player_id = ?"
                if noted := [Statement(sql, (now, own)) for own in (*called, *refused)]:
                    await service.database.write(noted)
            people = self.matchmaker.people_playing(table.game)
            for own in called if people else ():
                self.chat.replies.reply(
                    Place(own), views.call(self.shared.languages.of(own), table.game, people)
                )

    def _is_playing(self, user_id: int) -> bool:
        tables = self.shared.service.tables.of_player(user_id)
        return any(t.keeps_players_busy or (t.venue.is_public and not t.paused) for t in tables)
