"""Requests that need no table, by command or by tap: rules, languages, being forgotten."""

from contextlib import suppress
from dataclasses import dataclass

from bot.handlers.desk import Desk
from bot.screens import rules as rules_screens
from bot.screens.texts import Texts
from bot.storage import forgetting, members
from bot.storage.receipts import Receipt
from bot.tables import presence
from bot.tables.denials import Denial, Denied
from bot.tables.options import rules_of
from bot.tables.table import Person
from bot.values import Place, Screen
from kozel_core.games import GAMES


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

    async def rules(self, game: str | None) -> list[Screen]:
        """Of the game that is named, else of the one on the table, else of the last one played."""
        tables, chat_id = self.desk.tables, self.place.chat_id
        own = [table for table in tables.of_player(chat_id) if not table.is_finished]
        near = (t for t in (tables.at(self.place), *own) if t and game in (None, t.game))
        if table := next(near, None):
            rules = table.rules
        else:
            game, options = await tables.last_choice(chat_id, game)
            rules = rules_of(game, options, GAMES[game].player_counts[0])
        return [
            rules_screens.rules(self.texts, rules),
            rules_screens.trump_order(self.texts, rules),
        ]

    async def call_me(self) -> None:
        if self.place.is_private:
            raise Denied(Denial.GROUPS_ONLY)
        await self.desk.database.write([members.add_summons(self.place.chat_id, self.person.id)])

    async def choose_language(self, language: str, *, for_chat: bool) -> None:
        desk, chat_id, user_id = self.desk, self.place.chat_id, self.person.id
        if for_chat and not self.place.is_private:
            is_admin = await desk.replies.is_admin(chat_id, user_id)
            if not is_admin:
                raise Denied(Denial.ADMIN_UNKNOWN if is_admin is None else Denial.ADMINS_ONLY)
        await desk.languages.choose(chat_id if for_chat else user_id, language)
        for table in desk.tables.in_chat(chat_id) if for_chat else desk.tables.of_player(user_id):
            desk.presenter.present(table)

    async def forget(self, receipt: Receipt) -> None:
        desk, user_id = self.desk, self.person.id
        for table in desk.tables.all():
            if table.knows(user_id):
                with suppress(Denied):  # it has closed
                    await desk.tables.change(
                        table.id, lambda t: presence.forget(t, user_id), receipt
                    )
        async with desk.keeper.lock:
            await desk.database.write(forgetting.forget(user_id))
        desk.languages.forget(user_id)
