"""The yardstick for the load benchmark: aiogram, keyboards and calls, and nothing else.

A button names the group, its first player, the seat that taps and a counter. The handler shows
the next seat its turn, and makes CALLS_PER_MOVE calls a tap, the answer included.
"""

import asyncio
import os
import random

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup

CARDS = ("Д♦️", "В♠️", "10♣️", "Т♠️", "10♠️", "Т♦️")
TEXT = (
    "🐐 <b>Козёл</b> · раздача 2 · взятка 2 из 6\n"
    "🔴 Вы и Вера · запись <b>0 : 4</b> · очки 0 : 25\n\n"
    "🔵 Борис — К♠️\n🔴 Вера — 10♠️ берёт\n🔵 Гена ⏳ <b>ходит</b>\n🔴 Вы\n\n"
    "Прошлая взятка: Борис, К♥️ 10♥️ Т♠️ 6♥️ (25)\n\nВаши козыри: Д♦️ В♠️ 10♣️ "
)


def hand(data, *, on_turn):
    style = "success" if on_turn else None
    cards = [InlineKeyboardButton(text=card, callback_data=data, style=style) for card in CARDS]
    others = [InlineKeyboardButton(text=text, callback_data=data) for text in ("😉 Моргнуть", "🔄")]
    return InlineKeyboardMarkup(inline_keyboard=[cards[:3], cards[3:], others])


def table(data):
    labels = ("🃏 Мои карты", "📩 В личку", "⋯")
    return InlineKeyboardMarkup(
        inline_keyboard=[[InlineKeyboardButton(text=t, callback_data=data) for t in labels]]
    )


async def on_tap(query: CallbackQuery, bot: Bot, calls_per_move: float):
    group, first, seat, counter = map(int, query.data.split(":"))
    turn = (seat + 1) % 4
    data, text = f"{group}:{first}:{turn}:{counter + 1}", TEXT + str(counter)
    edits = int(calls_per_move - 1 + random.random())
    calls = [bot.answer_callback_query(query.id)]
    for number in range(edits):
        chat = group if number % 5 == 4 else first + (turn + number % 5) % 4
        markup = table(data) if chat == group else hand(data, on_turn=number == 0)
        # Any edits past the fifth go to a second message, as a new deal's do.
        where = {"chat_id": chat, "message_id": 1 + number // 5}
        calls.append(bot.edit_message_text(text, **where, reply_markup=markup, parse_mode="HTML"))
    await asyncio.gather(*calls)


async def main():
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["BOT_API_URL"]), limit=0)
    dispatcher = Dispatcher(disable_fsm=True, calls_per_move=float(os.environ["CALLS_PER_MOVE"]))
    dispatcher.callback_query.register(on_tap)
    await dispatcher.start_polling(Bot(os.environ["BOT_TOKEN"], session))


if __name__ == "__main__":
    asyncio.run(main())
