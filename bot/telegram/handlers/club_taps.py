"""Buttons that work with no table, or long after theirs has gone."""

from dataclasses import replace

from aiogram.types import CallbackQuery, Message

from bot.services.door import Opening
from bot.storage.receipts import Receipt
from bot.tables import lobby
from bot.tables.denials import Denial, Denied
from bot.tables.table import Table
from bot.tables.venue import Place
from bot.telegram.delivery.methods import Window
from bot.telegram.handlers import reviews, standings
from bot.telegram.handlers.club import Club
from bot.telegram.handlers.desk import Desk, person_of
from bot.telegram.handlers.places import place_of
from bot.telegram.messages import Screen, Toast
from bot.telegram.screens import info
from bot.telegram.screens.buttons import Op, Press, Whose
from bot.telegram.screens.toasts import toast
from bot.wording.texts import LANGUAGES
from kozel_core.games import GAMES

CLUB_OPS = (
    *(Op.REVIEW, Op.PRACTICE, Op.OPEN, Op.RULES, Op.MORE),
    *(Op.SCORE, Op.CALL_ME, Op.LANGUAGE, Op.FORGET),
)
FORGET_SECONDS = 600  # an old question, scrolled past, must not erase anything


class ClubTap:
    def __init__(self, query: CallbackQuery, press: Press, desk: Desk, receipt: Receipt) -> None:
        if not query.message:
            raise Denied(Denial.STALE_BUTTON)
        self.query, self.message, self.press = query, query.message, press
        self.desk, self.receipt = desk, receipt
        self.person, self.chat = person_of(query.from_user), Place(query.message.chat.id)
        texts = desk.languages.of(self.person.id, self.chat.chat_id)
        self.club = Club(desk, texts, self.chat, self.person)

    async def handle(self) -> Toast | None:  # None: it will be answered later
        desk, press, user_id = self.desk, self.press, self.person.id
        game = press.text if press.text in GAMES else None
        match press.op:
            case Op.REVIEW if self.chat.is_private:
                await reviews.send(desk, user_id, press.table_id, press.number)
                return self.say("reviewing")
            case Op.REVIEW:
                return Toast(url=await reviews.link(desk, user_id, press.table_id, press.number))
            case Op.PRACTICE if self.chat.is_private:
                return await self._practise()
            case Op.OPEN if game or not press.text:
                title = self.message.chat.title or ""
                opening = Opening(await self._place(), title, user_id, self.person, game)
                await desk.open_table(opening, self.receipt)
                return Toast()
            case Op.RULES if game or not press.text:
                return await self._rules(game)
            case Op.MORE if rest := desk.replies.whispers.continuation(user_id, press.number):
                (await self._club_here()).whisper(rest, Window(user_id, self.query.id))
                return None
            case Op.SCORE if game:
                # It is said to the whole chat, so it is in the chat's language.
                club = Club(desk, desk.languages.of(self.chat.chat_id), self.chat, self.person)
                self._revise(await standings.score(club, game, this_month=bool(press.number)))
                return Toast()
            case Op.CALL_ME:
                await self.club.call_me()
                return Toast(url=info.call_me_link(self.club.texts, desk.username))
            case Op.LANGUAGE if press.text in LANGUAGES:
                return await self._choose_language()
            case Op.FORGET if press.text.isdigit():
                return await self._forget()
        raise Denied(Denial.STALE_BUTTON)

    def say(self, said: str) -> Toast:
        return toast(self.desk.languages.of(self.person.id, self.chat.chat_id)(f"toast-{said}"))

    async def _practise(self) -> Toast:
        tables, user_id = self.desk.tables, self.person.id
        table = await self.desk.open_table(
            Opening(self.chat, "", user_id, self.person), self.receipt
        )
        if not table.match:
            await tables.change(table.id, lambda t: lobby.start(t, user_id, tables.random))
        return Toast()

    async def _rules(self, game: str | None) -> Toast | None:
        club, table = await self._club_here(), self._table()
        screens = club.explain(table.rules if table else await club.rules_in_force(game))
        if self.chat.is_private:
            self.desk.replies.reply(self.chat, *screens)
            return Toast()
        club.whisper(screens, Window(self.person.id, self.query.id), self.say("rules-sent"))
        return None

    async def _choose_language(self) -> Toast:
        desk, whose = self.desk, self.press.number
        await self.club.choose_language(self.press.text, for_chat=whose != Whose.OWN)
        texts = desk.languages.of(self.chat.chat_id)
        if self.chat.is_private:
            self._revise(info.invitation(texts, desk.username))
        elif whose == Whose.GREETED_CHAT:
            self._revise(info.greeting(texts))
        return self.say("saved")

    async def _forget(self) -> Toast:
        if self.press.number != self.person.id:
            raise Denied(Denial.NOT_YOUR_QUESTION)
        # Taken now, since the person's choice of language is about to be forgotten too.
        own, chats = self.club.texts, self.desk.languages.of(self.chat.chat_id)
        texts = chats if self.message.message_id else own
        if self.desk.tables.wall_clock() >= int(self.press.text) + FORGET_SECONDS:
            self._revise(Screen(texts("forget-too-late")))
            raise Denied(Denial.STALE_BUTTON)
        await self.club.forget(self.receipt)
        self._revise(Screen(texts("toast-forgotten")))
        return toast(own("toast-forgotten"), alert=True)

    def _revise(self, screen: Screen) -> None:
        message, replies = self.message, self.desk.replies
        if isinstance(message, Message) and message.ephemeral_message_id:
            replies.revise(self.chat, message.ephemeral_message_id, screen, self.person.id)
        elif message.message_id:
            replies.revise(self.chat, message.message_id, screen)

    def _table(self) -> Table | None:
        """The one that the button names, if the tap comes from where it is shown."""
        table = self.desk.tables.find(self.press.table_id)
        is_here = table and table.place.chat_id == self.chat.chat_id
        return table if table and (is_here or table.seat_of(self.person.id) is not None) else None

    async def _place(self) -> Place:
        if (table := self._table()) and table.place.chat_id == self.chat.chat_id:
            return table.place
        if isinstance(self.message, Message):
            return await place_of(self.message, self.desk, self.person.id)
        return self.chat

    async def _club_here(self) -> Club:
        return replace(self.club, place=await self._place())
