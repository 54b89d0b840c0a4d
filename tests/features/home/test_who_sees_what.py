"""A person sees on the page only what they could see in Telegram."""

import asyncio
import json

import pytest

from bot.sandbox.telegram import Glitch
from tests.support.evenings import play_by_link
from tests.support.home import after_a_match, at_home, every_screen, go, labels_on
from tests.support.pages import Page
from tests.support.regulars import Friends
from tests.support.virtual_time import until

# Each of these is on some screen of Аня's.
SECRETS = ("Аня", "Борис", "Вера", "Клуб", "20:00", "20:45")


async def all_of_anyas(club):
    """Return the friends, the address of each screen that Аня has, and each choice on them."""
    friends = await after_a_match(club)
    await play_by_link(friends, among=[friends[0], friends[2]])
    await friends[0].type("/evening завтра 20:00")
    await friends[0].type("/cup")
    await friends[0].click("Участвую")
    await friends[0].type_privately("/evening завтра 20:45")
    await friends[0].type("/kozel")
    page, addresses, choices, shown = await at_home(club, friends[0]), [], set(), ""
    async for address in every_screen(page):
        addresses.append(address)
        if page.state["blocks"]:
            shown += page.text
            choices |= {(own["command"], page.place["group"]) for own in page.offered}
    assert all(secret in shown for secret in SECRETS)
    await page.close()
    return friends, addresses, sorted(choices)


async def all_that_is_got(page, addresses, choices, group_id):
    """Try every address and choice, both as it was and with the group named or left out."""
    for screen, _ in addresses:
        for group in (0, group_id):
            await asyncio.sleep(0.3)
            await page.visit(screen=screen, group=group)
    for number, (command, _) in enumerate(choices):
        for group in (own for own in (0, group_id) if not opens_their_own(command, own)):
            await asyncio.sleep(0.3)
            frame = {"id": f"{number:08}{group}", "position": "", "command": command}
            await page.send(frame | {"group": group})
    return json.dumps(page.frames, ensure_ascii=False)


def theirs(club):
    tables = ("live_tables", "live_tournaments", "live_cups")
    known = {name for (name,) in club.ledger.rows("SELECT name FROM sqlite_master")}
    return [club.ledger.rows(f"SELECT * FROM {name}") for name in tables if name in known]


def opens_their_own(command, group):
    """Such a command is anyone's to give, and its screens would name any hour."""
    subject, code, *_ = command.split(":")
    is_theirs_in_private = code == "open" or (subject, code) == ("0", "evening")
    return code in ("practice", "people", "invite", "forget") or (
        is_theirs_in_private and not group
    )


async def test_an_outsider_gets_nothing_and_changes_nothing_by_any_address_or_choice(club):
    friends, addresses, choices = await all_of_anyas(club)
    before = theirs(club)
    outsider = Friends(club, 1, group=False, names=["Чужой"])[0]
    got = await all_that_is_got(await at_home(club, outsider), addresses, choices, friends.chat.id)
    assert [secret for secret in SECRETS if secret in got] == []
    assert theirs(club) == before


async def test_someone_who_has_left_keeps_their_own_matches_and_nothing_else_of_the_group(club):
    friends, addresses, choices = await all_of_anyas(club)
    boris = await go(await at_home(club, friends[1]), "Чаты и рейтинг", "Клуб", "Рейтинг")
    league = dict(boris.place)
    friends[1].leave(friends.chat, announced=False)
    await boris.visit(**league)
    assert (boris.is_at_home, boris.notice) == (True, "Не вижу вас в той группе.")
    assert not boris.control("Игровой вечер")

    before, page = theirs(club), await at_home(club, friends[1])
    got = await all_that_is_got(page, addresses, choices, friends.chat.id)
    assert [own for own in ("Вера", "20:00", "20:45", "Кубок", "собираем стол") if own in got] == []
    assert theirs(club) == before
    await go(await page.go_home(), "Партии", "Запись и разбор", "🔍 1")
    assert page.state["replay"]


async def test_a_member_who_has_not_played_sees_the_league_but_no_review_and_no_company(club):
    friends, addresses, _ = await all_of_anyas(club)
    page = await at_home(club, friends[4])
    got = await all_that_is_got(page, addresses, [], friends.chat.id)
    assert ("за всё время" in got, "moments" in got, "Вера" in got, "20:45" in got) == (
        True,
        False,
        False,
        False,
    )


async def test_a_banned_user_is_shown_no_screen_and_loses_the_one_that_is_open(club):
    friends, addresses, _ = await all_of_anyas(club)
    club.settings["operator_ids"] = str(friends[4].user.id)
    await club.restart()
    open_page = await go(await at_home(club, friends[0]), "Партии")
    await friends[4].type_privately(f"/ban {friends[0].user.id}")
    if not open_page.is_closed:
        await open_page.say(type="ping")
    await until(lambda: open_page.is_closed)
    for screen, group in addresses:
        await asyncio.sleep(0.6)
        page = await Page(club, friends[0].user, "").open(screen=screen, group=group)
        assert ([frame["type"] for frame in page.frames], "закрыл вам доступ" in page.refusal) == (
            ["farewell"],
            True,
        )


@pytest.mark.parametrize("why", ["banned", "not allowed", "Telegram is silent"])
async def test_a_group_that_the_bot_would_not_answer_in_is_not_shown(club, why):
    friends = await after_a_match(club)
    league = dict(
        (await go(await at_home(club, friends[0]), "Чаты и рейтинг", "Клуб", "Рейтинг")).place
    )
    await friends[0].type("/stop")
    club.settings["operator_ids"] = str(friends[4].user.id)
    club.settings |= {"allowed_chats": "-1"} if why == "not allowed" else {}
    await club.restart()
    if why == "banned":
        await friends[4].type_privately(f"/ban {friends.chat.id}")
    elif why == "Telegram is silent":
        club.telegram.glitch = lambda call: call.method == "getChatMember" and Glitch.SERVER_ERROR
    page = await (await at_home(club, friends[0])).visit(**league)
    assert (page.is_at_home, bool(page.notice)) == (True, True)


async def test_an_address_cannot_make_its_reader_do_anything(club):
    friends = await after_a_match(club)
    user_id, now = friends[0].user.id, int(club.wall_clock())
    for screen in (f"0:forget:{user_id}:{now}", "0:practice:0:", "0:language:0:en", "0:invite:0:"):
        page = await Page(club, friends[0].user, "").open(screen=screen)
        assert (page.is_at_home, len(page.state["other_tables"])) == (True, 1)
        assert "🤖 Сыграть с компьютером" in labels_on(page)


@pytest.mark.parametrize("way", [["Собрать стол"], ["Разыграть кубок", "Бура"], ["Назначить"]])
async def test_someone_who_is_muted_in_the_group_cannot_have_the_bot_post_there(club, way):
    friends = await after_a_match(club)
    friends.chat.statuses[friends[1].user.id] = "restricted"
    page = await go(await at_home(club, friends[1]), "Чаты и рейтинг", "Клуб", *way[:-1])
    assert "запрещено писать" in (await page.press(way[-1]))["text"]
