"""Buttons that work with no table, or long after theirs has gone."""

from aiogram.types import CallbackQuery

from bot.handlers import reviews, standings
from bot.handlers.club import Club
from bot.handlers.desk import Desk, person_of
from bot.screens import info
from bot.screens.buttons import Op, Press
from bot.screens.texts import LANGUAGES
from bot.screens.toasts import toast
from bot.storage.receipts import Receipt
from bot.tables import lobby
from bot.tables.denials import Denial, Denied
from bot.tables.tables import Opening
from bot.values import Place, Toast
from kozel_core.games import GAMES

CLUB_OPS = (Op.REVIEW, Op.PRACTICE, Op.RULES, Op.SCORE, Op.CALL_ME, Op.LANGUAGE, Op.FORGET)
FORGET_SECONDS = 600  # an old question, scrolled past, must not erase anything


async def handle(query: CallbackQuery, press: Press, desk: Desk, receipt: Receipt) -> Toast:
    if not query.message:
        raise Denied(Denial.STALE_BUTTON)
    person, place = person_of(query.from_user), Place(query.message.chat.id)
    message_id = query.message.message_id  # 0 for an ephemeral message
    # What is said here is said to the whole chat, so it is in the chat's language.
    club = Club(desk, desk.languages.of(place.chat_id), place, person)

    own_texts = desk.languages.of(person.id, place.chat_id)

    def say(key: str) -> Toast:
        return toast(desk.languages.of(person.id, place.chat_id)(key), alert=press.op is Op.FORGET)

    match press.op:
        case Op.REVIEW if place.is_private:
            await reviews.send(desk, person.id, press.table_id, press.number)
            return say("toast-reviewing")
        case Op.REVIEW:
            return Toast(url=await reviews.link(desk, person.id, press.table_id, press.number))
        case Op.PRACTICE if place.is_private:
            table = await desk.open_table(Opening(place, "", person.id, person), receipt)
            if not table.match:
                await desk.tables.change(
                    table.id, lambda t: lobby.start(t, person.id, desk.tables.random)
                )
            return Toast()
        case Op.RULES if place.is_private:
            desk.replies.reply(place, *await club.rules(None))
            return Toast()
        case Op.SCORE if press.text in GAMES and message_id:
            screen = await standings.score(club, press.text, this_month=bool(press.number))
            desk.replies.revise(place, message_id, screen)
            return Toast()
        case Op.CALL_ME:
            await club.call_me()
            return Toast(url=info.call_me_link(own_texts, desk.username))
        case Op.LANGUAGE if press.text in LANGUAGES:
            await club.choose_language(press.text, for_chat=bool(press.number))
            if place.is_private:
                welcome = info.invitation(desk.languages.of(person.id), desk.username)
                desk.replies.revise(place, message_id, welcome)
            return say("toast-saved")
        case Op.FORGET if press.text.isdigit():
            if press.number != person.id:
                raise Denied(Denial.NOT_YOUR_QUESTION)
            if desk.tables.wall_clock() < int(press.text) + FORGET_SECONDS:
                done = say("toast-forgotten")  # in a language that is about to be forgotten too
                await club.forget(receipt)
                return done
    raise Denied(Denial.STALE_BUTTON)
