"""Requests that need no table, by command or by tap: rules, languages, being forgotten."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.storage import members
from bot.storage.receipts import Receipt
from bot.tables.denials import Denial, Denied
from bot.tables.options import rules_of
from bot.tables.people import Person
from bot.tables.venue import Place
from bot.telegram.delivery.methods import Window
from bot.telegram.handlers.desk import Desk
from bot.telegram.messages import Screen, Toast
from bot.telegram.screens import info
from bot.telegram.screens import rules as rules_screens
from bot.wording.texts import Texts
from kozel_core.games import GAMES
from kozel_core.rules import Rules


@dataclass(frozen=True)
class Club:
    desk: Desk
    texts: Texts
    place: Place
    asker: Person | None  # None for someone who writes as a chat

    @property
    def person(self) -> Person:
        if not self.asker:
            raise Denied(Denial.ANONYMOUS)
        return self.asker

    async def rules_in_force(self, game: str | None = None) -> Rules:
        """Of the game that is named, else of the one on the table, else of the last one played."""
        tables, chat_id = self.desk.tables, self.place.chat_id
        own = [table for table in tables.of_player(chat_id) if not table.is_finished]
        near = (t for t in (tables.at(self.place), *own) if t and game in (None, t.game))
        if table := next(near, None):
            return table.rules
        game, options = await tables.last_choice(chat_id, game)
        return rules_of(game, options, GAMES[game].player_counts[0])

    def explain(self, rules: Rules) -> list[Screen]:
        return [
            rules_screens.rules(self.texts, rules),
            rules_screens.trump_order(self.texts, rules),
        ]

    async def help(self) -> Screen:
        return info.how_to_play(self.texts, await self.rules_in_force(), self.desk.username)

    def whisper(
        self, screens: Sequence[Screen], window: Window, toast: Toast | None = None
    ) -> None:
        more = partial(info.more_button, self.texts)
        self.desk.replies.whisper(self.place, screens, window, more, toast)

    async def call_me(self) -> None:
        if self.place.is_private:
            raise Denied(Denial.GROUPS_ONLY)
        await self.desk.database.write([members.add_summons(self.place.chat_id, self.person.id)])

    async def choose_language(self, language: str, *, for_chat: bool) -> None:
        desk, chat_id, user_id = self.desk, self.place.chat_id, self.person.id
        if for_chat and not self.place.is_private:
            is_admin = await desk.inquiries.is_admin(chat_id, user_id)
            if not is_admin:
                raise Denied(Denial.ADMIN_UNKNOWN if is_admin is None else Denial.ADMINS_ONLY)
        await desk.languages.choose(chat_id if for_chat else user_id, language)
        for table in desk.tables.in_chat(chat_id) if for_chat else desk.tables.of_player(user_id):
            desk.presenter.present(table)

    async def forget(self, receipt: Receipt) -> None:
        desk, user_id = self.desk, self.person.id
        async with desk.keeper.lock:
            await desk.tables.forget_person(user_id, receipt)
        desk.languages.forget(user_id)
        desk.roster.forget(user_id)
