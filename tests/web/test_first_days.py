"""Someone who never types in the chat does everything on the page, in Chromium and in WebKit."""

import asyncio
import time
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.handsets import BOTH_BROWSERS
from tests.support.pages import Page, page_settings, stack_a_plain_deal
from tests.support.regulars import Friends
from tests.support.virtual_time import until

pytestmark = pytest.mark.real_time


async def play_until(club, condition, phone, friends=()):
    moved_at, moves = time.monotonic(), 0
    while not await condition():
        if moves != (moves := len(club.ledger.actions())):
            moved_at = time.monotonic()
        assert time.monotonic() - moved_at < 60, await phone.text()
        if page := next((own for own in friends if own.choices), None):
            await page.move()
        elif await phone.count("#ask.yours"):
            if not await phone.try_to_press("Пас", "#controls button"):
                await phone.try_to_press("", "[data-card].legal")
            await asyncio.sleep(0.1)
        else:
            await asyncio.sleep(0.05)


async def come_by(club, person, message):
    address = urlsplit(person.open_app(message, message.buttons[0]))
    (launch,) = parse_qs(address.fragment)["tgWebAppData"]
    return await Page(club, person.user, "", launch=launch).open()


@pytest.mark.parametrize("browser", BOTH_BROWSERS)
async def test_practice_friends_a_match_and_its_records_the_next_day(club, browser):
    settings, days = page_settings(pause_seconds=0), [0]
    club.wall_clock = lambda: time.time() + days[0] * 24 * 3600
    await club.open(settings=settings, main_mini_app=settings["web_url"])
    anya, *others = Friends(club, 4, group=False)
    chat = club.telegram.add_group("Без бота", [person.user for person in (anya, *others)])
    address = await until(anya.open_menu_app)
    async with browser() as phone:
        await phone.open(address)
        await phone.sees("Играть с людьми")
        await phone.check("home")

        stack_a_plain_deal(club)  # A blind deal that is swept would end the match.
        await phone.press("Сыграть с компьютером")
        await phone.wait_for("return document.querySelectorAll('[data-card]').length === 6")
        await phone.check("practice")

        async def has_dealt_again():
            return len(club.ledger.records()) > 1

        await play_until(club, has_dealt_again, phone)
        await phone.tell("back_button_pressed")
        await phone.sees("Тренировка · Козёл")

        await phone.press("Позвать друзей")
        await phone.told("request_write_access")
        anya.allow_writing()
        await phone.sees("Нужно ещё 3 игрока")
        await phone.check("lobby")
        await phone.press("Позвать друзей")
        invitation = anya.share((await phone.told("send_prepared_message"))["id"], chat)
        friends = [await come_by(club, person, invitation) for person in others]
        await phone.sees("Все в сборе")
        await phone.press("Другая игра")
        await phone.check("games")
        await phone.tell("back_button_pressed")
        await phone.press("Настройки")
        await phone.press("до 12")
        await phone.sees("до 16")
        await phone.check("options")
        await phone.press("Закрыть")
        await phone.press("Начать")

        async def has_ended():
            return friends[0].is_over

        await play_until(club, has_ended, phone, friends)
        await phone.sees("Партия окончена")
        await phone.check("end")
        assert "до\xa016" in friends[0].state["score"]["title"]

        await club.stop_bot()
        days[0] = 1
        await club.start_bot()
        await until(lambda: any(call.method == "setChatMenuButton" for call in club.calls[-20:]))
        await phone.open(anya.open_menu_app())
        await phone.press("Чаты и рейтинг")
        await phone.press("Борис, Вера")
        await phone.sees("Собраться снова")
        await phone.check("company")
        await phone.press("Рейтинг")
        await phone.sees("Аня, ваш счёт: 1 партия")
        await phone.check("league")
        await phone.reload()
        await phone.sees("Аня, ваш счёт: 1 партия")
        await phone.press("Назад")
        await phone.sees("Собраться снова")
        await phone.press("На главную")

        await phone.press("Партии")
        await phone.sees("Последние партии")
        await phone.check("history")
        await phone.press("Запись и разбор")
        await phone.sees("разбор раздачи")
        await phone.check("sheet")
        await phone.press("🔍 1")
        await phone.wait_for(
            "return document.querySelectorAll('#replay .held .card').length === 24"
        )
        await phone.check("verdict")
        for _ in range(3):
            await phone.press("Дальше")
        assert (await phone.count("#replay .held .card"), await phone.count("#replay .play")) == (
            21,
            3,
        )
        await phone.check("replay")
        await phone.press("На главную")

        for label, words in (
            ("Моя статистика", "Рейтинг"),
            ("Правила", "Козыри"),
            ("Язык и данные", "Стереть мои данные"),
        ):
            await phone.press(label)
            await phone.wait_for("return !document.querySelector('.home')")
            await phone.sees(words)
            await phone.check(label)
            await phone.press("Назад")
    assert [m for m in anya.private.messages if m.sender is anya.user] == []
