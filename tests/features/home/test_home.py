"""Home, and what is done from it without the chat."""

import asyncio
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.sandbox.mini_apps import launch_data
from bot.sandbox.telegram import Glitch
from bot.web import pictures
from tests.support.evenings import WON, moment, play_by_link, skip_to
from tests.support.home import after_a_match, at_home, every_screen, go, labels_on
from tests.support.pages import (
    Page,
    on_turn,
    open_table,
    page_settings,
    pages_of,
    play_until,
    session_of,
)
from tests.support.players import button, words
from tests.support.regulars import Friends
from tests.support.virtual_time import now, skip, until


async def newcomers(club, count=1, **how):
    """They have never opened the bot's chat, so it cannot write to them."""
    await club.open(settings=page_settings(), **how)
    friends = Friends(club, count, group=False)
    return friends, [await at_home(club, person) for person in friends]


async def by_link(club, person, payload):
    launch = launch_data(club.telegram, person.user, start_param=payload)
    return await Page(club, person.user, "", launch=launch).open(or_own=False)


def payload_in(answer):
    return parse_qs(urlsplit(answer["link"]).query)["url"][0].partition("?start=")[2]


@pytest.mark.parametrize("label", ["Играть с людьми", "Сыграть с компьютером"])
async def test_a_newcomer_holds_cards_after_one_tap_and_plays_on_without_a_chat(club, label):
    _, (page,) = await newcomers(club)
    assert [own.partition(" ")[2] for own in labels_on(page)[:3]] == [
        *("Играть с людьми", "Сыграть с компьютером", "Позвать друзей")
    ]
    await go(page, label)
    assert len(page.state["hand"]["cards"]) == 6
    assert page.state["expects_calls"] == (label == "Играть с людьми")
    await play_until(lambda: page.is_over, [page])
    await go(page, "Реванш")
    await until(lambda: page.state["deal"] == 1)
    assert len(club.errors()) < 10  # The bot does not keep trying a chat that is closed to it.


async def test_once_the_bot_may_write_it_brings_the_hand_and_no_welcome(club):
    (person,), (page,) = await newcomers(club)
    await go(page, "Играть с людьми")
    await page.close()
    person.allow_writing()
    await until(lambda: person.hand)
    assert not any("Я раздаю карты" in words(message) for message in person.in_private())


async def test_tables_that_wait_come_first_and_a_turn_is_told_wherever_the_reader_is(club):
    party = await open_table(club)
    first = await on_turn(pages := await pages_of(club, party.players))
    reader = pages[(pages.index(first) + 1) % 4]
    await go(await reader.go_home(), "Позвать друзей")
    await reader.go_home()
    assert [own["state"] for own in reader.state["other_tables"]] == [
        "Собираем стол",
        "Идёт партия",
    ]
    await go(reader, "Правила")
    await first.move()
    await until(lambda: reader.state["other_tables"][0]["awaits"])
    waiting = reader.state["other_tables"][0]
    assert (waiting["table"], waiting["state"], waiting["is_urgent"]) == ("1", "Ваш ход", True)
    await until(lambda: party.players[pages.index(reader)].choices)  # The chat has taken over.
    assert (await (await reader.visit("1")).move())["done"]


async def test_the_others_see_who_has_the_table_open(club):
    party = await open_table(club)
    first, second = await pages_of(club, party.players[:2])
    await until(lambda: first.state["on_page"] == [0, 1])
    await second.say(type="looking", looking=False)
    await club.settle()
    assert first.state["on_page"] == [0, 1]
    await second.go_home()
    await until(lambda: first.state["on_page"] == [0])


@pytest.mark.parametrize("has_main_app", [False, True])
async def test_an_invitation_is_prepared_for_telegrams_sheet_and_seats_whoever_opens_it(
    club, has_main_app
):
    main = {"main_mini_app": "https://cards.example/"} if has_main_app else {}
    (host, guest), (page, _) = await newcomers(club, 2, **main)
    await go(page, "Позвать друзей")
    answer = await page.press("Позвать друзей")
    message, payload = host.share(answer["prepared"], guest.private), payload_in(answer)
    assert f"https://t.me/kozel_sandbox_bot?start={payload}" in message.text
    assert button(message, "Сесть")["url"].endswith(f"?start{'app' * has_main_app}={payload}")
    seated = await by_link(club, guest, payload)
    assert (seated.place["table"], seated.state["heading"]["viewer"]) == (page.place["table"], 1)

    await go(page, "Сменить ссылку")
    assert payload not in page.control("Скопировать")["copies"]
    late = await by_link(club, Friends(club, 1, group=False)[0], payload)
    assert (late.is_at_home, "ссылк" in late.notice) == (True, True)


async def test_an_invitation_that_telegram_will_not_prepare_is_shared_as_a_link(club):
    _, (page,) = await newcomers(club)
    club.telegram.glitch = lambda call: (
        call.method == "savePreparedInlineMessage" and Glitch.SERVER_ERROR
    )
    answer = await (await go(page, "Позвать друзей")).press("Позвать друзей")
    assert (answer["prepared"], answer["link"][:23]) == ("", "https://t.me/share/url?")


async def test_an_evening_is_set_answered_and_played_from_the_page(club):
    friends = await after_a_match(club)
    anya, boris = [await at_home(club, person) for person in friends[:2]]
    await go(anya, "Чаты и рейтинг", "Клуб", "Назначить", "Сегодня", "20:00")
    assert "Игровой вечер" in anya.text
    await until(lambda: friends.said("Игровой вечер", "20:00"))

    await boris.go_home()
    assert "20:00 · «Клуб»" in boris.control("Игровой вечер")["note"]
    await go(boris, "Игровой вечер")
    assert not boris.control("Изменить")
    await go(boris, "Буду")
    await until(lambda: "Аня, Борис" in anya.text)
    await go(anya, "Изменить", "Перенести", "Сегодня", "21:00")
    await until(lambda: "21:00" in boris.text)

    await skip_to(club, moment(15, 21))
    anya, boris = [await go(await at_home(club, person), "Пора за стол") for person in friends[:2]]
    for page in (anya, boris):
        await go(page, "Сесть")
    await until(lambda: anya.is_at_a_table and anya.state["hand"], 300)
    watcher = await go(await at_home(club, friends[0]), "Все со всеми")
    assert "Круг 1 из" in watcher.text
    await watcher.close()
    await friends.play_until(lambda: friends.said(WON), friends[:2])


async def test_a_companys_evening_is_shared_and_opened_by_its_link(club):
    await club.open(settings=page_settings())
    friends = Friends(club, 3, group=False)
    await play_by_link(friends, among=friends[:2])
    host, member = [await at_home(club, person) for person in friends[:2]]
    await go(host, "Чаты и рейтинг", "Борис", "Назначить", "Завтра", "20:00")
    await go(await member.go_home(), "Игровой вечер", "Буду")
    guest = await by_link(club, friends[2], payload_in(await host.press("Позвать друзей")))
    await go(guest, "Буду")
    await until(lambda: "Аня, Борис, Вера" in host.text)
    assert "t.me" not in host.text


async def test_a_cup_is_opened_entered_and_begun_and_shows_its_bracket(club):
    friends = await after_a_match(club)
    anya, boris = [await go(await at_home(club, p), "Чаты и рейтинг", "Клуб") for p in friends[:2]]
    await go(anya, "Разыграть кубок", "Бура", "Участвую")
    assert (anya.control("Участвую"), bool(anya.control("Отменить кубок")["warning"])) == (
        None,
        True,
    )
    await go(boris, "Кубок", "Участвую")
    for person in friends[2:4]:
        await person.click("Участвую")
    assert "кто объявил" in (await boris.press("Начать"))["text"]
    await go(anya, "Начать")
    await until(lambda: boris.is_at_a_table and boris.control("Сесть"))
    await go(await boris.go_home(), "Кубок")
    assert "полуфинал" in boris.text
    picture = await session_of(club).get(
        f"{club.settings['web_url']}pictures/{boris.state['blocks'][0]['picture']}"
    )
    assert (await picture.read()).startswith(b"\x89PNG")
    await skip(pictures.KEPT_SECONDS)
    assert (await session_of(club).get(picture.url)).status == 404


async def test_the_language_is_chosen_and_the_reader_is_forgotten(club):
    friends = await after_a_match(club)
    page = await go(await at_home(club, friends[1]), "Язык и данные", "English")
    assert page.state["frame"]["language"] == "en"
    await go(await page.go_home(), "Language and data", "Erase")
    assert (await page.command(page.offered[0]["command"]))["done"]
    assert club.ledger.rows("SELECT count(*) FROM players WHERE name = 'Борис'") == [(0,)]
    await go(await page.go_home(), "Партии")
    assert "Пока ни одной." in page.text


async def test_no_screen_tells_its_reader_to_type_or_offers_what_only_the_chat_can_do(club):
    friends = await after_a_match(club)
    await play_by_link(friends, among=friends[:2])
    await friends[0].type("/evening завтра 20:00")
    await friends[0].type("/cup")
    page, codes, acting = await at_home(club, friends[0]), set(), set()
    async for screen, _ in every_screen(page):
        codes.add(screen.split(":")[1])
        if page.state["blocks"]:
            assert " /" not in page.text
            acting |= {(own["command"], page.place["group"]) for own in page.offered}
    assert codes >= {
        "chats",
        "chat",
        "league",
        "me",
        "history",
        "match",
        "review",
        "rules",
        "event",
    }
    tried = {(command.split(":")[1], bool(group)): (command, group) for command, group in acting}
    last = ("yardgame", "cancel", "calloff", "forget")
    for (code, _), (command, group) in sorted(
        tried.items(), key=lambda own: (own[0][0] in last, own)
    ):
        await asyncio.sleep(0.3)
        answer = await page.send(
            {"id": f"{code:-<8}{group}", "position": "", "command": command, "group": group}
        )
        assert "больше не работает" not in answer["text"], code


async def test_a_newcomer_who_lets_the_bot_write_after_opening_an_evenings_link_is_called(club):
    await club.open(settings=page_settings())
    friends = Friends(club, 3, group=False)
    await play_by_link(friends, among=friends[:2])
    host = await go(await at_home(club, friends[0]), "Чаты и рейтинг", "Борис", "Назначить")
    await go(host, "Сегодня", "20:00")
    assert not host.frames[-2].get("leads_on")  # The way back does not lead to the hours again.
    await go(
        await by_link(club, friends[2], payload_in(await host.press("Позвать друзей"))), "Буду"
    )
    await asyncio.sleep(5)
    friends[2].allow_writing()
    await skip_to(club, moment(15, 20))
    await until(lambda: friends[2].newest("Сесть", "Пора за стол"))
    await go(await at_home(club, friends[0]), "Пора за стол", "Изменить", "Отменить", "Да")


async def test_home_asks_a_silent_telegram_only_once(club):
    friends = await after_a_match(club)
    for hour in (19, 20, 21):
        await friends[0].type(f"/evening завтра {hour}:00")
        if hour > 19:
            await friends[0].click("один")
    club.telegram.glitch = lambda call: call.method == "getChatMember" and Glitch.TIME_OUT
    began = now()
    page = await at_home(club, friends[1])
    await (await go(page, "Правила")).go_home()
    assert (page.is_at_home, now() - began < 3) == (True, True)


async def test_home_and_a_groups_screen_follow_what_others_do(club):
    friends = await after_a_match(club)
    home, group = await at_home(club, friends[1]), await at_home(club, friends[1])
    await go(group, "Чаты и рейтинг", "Клуб")
    await friends[3].type("/evening завтра 20:00")
    await friends[3].type("/kozel")
    await until(lambda: home.control("Игровой вечер") and group.control("Стол 2"))
    await friends[0].click("Реванш")
    await until(lambda: home.state["other_tables"][0]["awaits"])
    assert (await home.visit(home.state["other_tables"][0]["table"])).state["turn"]["prompt"] == (
        "Реванш? Ждём только вас."
    )


async def test_a_cups_list_of_partners_stays_open_and_leaves_out_its_reader(club):
    friends = await after_a_match(club)
    page = await go(await at_home(club, friends[0]), "Чаты и рейтинг", "Клуб", "Разыграть", "Козёл")
    await go(page, "Участвую", "Выбрать напарника")
    await friends[2].click("Участвую")
    await until(lambda: page.control("🤝 Вера"))
    assert not page.control("🤝 Аня")
    await go(page, "Свернуть", "Выбрать напарника")


async def test_a_forums_table_is_opened_in_the_topic_where_it_last_played(club):
    await club.open(settings=page_settings())
    party = await club.party(forum=True).start()
    await party.play_out()
    await skip(24 * 3600)
    page = await go(await at_home(club, party.players[0]), "Чаты и рейтинг", "Дача")
    assert not page.control("Стол 1")
    await go(page, "Собрать стол")
    await until(lambda: "собираем стол" in party.chat.messages[-1].text)
    assert party.chat.messages[-1].thread == party.thread


async def test_a_command_that_is_sent_again_from_home_still_counts_and_still_leads_on(club):
    party = await open_table(club)
    page = await on_turn(await pages_of(club, party.players))
    move = page.frame(*page.choices[0])
    assert (await (await page.go_home()).send(move))["done"]
    assert len(club.ledger.actions()) == 1

    seating = page.frame(page.control("Играть с людьми")["command"])
    await page.send(seating)
    table = page.place["table"]
    await (await page.go_home()).send(seating)
    assert page.place["table"] == table


async def test_a_refused_visit_tells_the_page_where_it_still_is(club):
    _, (page,) = await newcomers(club)
    await page.visit("ffff")
    assert page.frames[-2]["changed"]["place"] == page.place
