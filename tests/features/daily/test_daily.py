import re
from urllib.parse import unquote

import pytest

from bot.features.daily.deals import SEAT
from bot.platform.computers import worker
from bot.platform.computers.pool import Pool
from bot.platform.storage.files import back_up, restore
from bot.tables.exercise import Score, seed_of_move
from kozel_core import replay, rules_for
from kozel_core.computer.levels import Level
from kozel_core.computer.usual import usual_move
from tests.support.pages import Page, page_settings, play_until
from tests.support.players import button, cards_in, labels, words
from tests.support.virtual_time import skip, until

pytestmark = pytest.mark.xdist_group("compiled")
THINKING, DAY = {"computer_workers": 1}, 24 * 3600


def person(club, name):
    return club.alone(club.telegram.add_user(name))


async def begun(alone):
    await alone.players[0].type("/daily")
    await until(lambda: alone.players[0].choices, 60)
    return alone


def said(alone, text):
    return next((m for m in alone.players[0].in_private()[::-1] if text in words(m)), None)


async def first_choices(alone, most=99):
    """Always tap the first card that may be played. Returns the result once there is one."""
    (player,), earlier = alone.players, said(alone, "на вашем месте")

    def result():
        return (found := said(alone, "на вашем месте")) is not earlier and found

    for _ in range(most):
        await until(lambda: player.choices or result(), 120)
        if result():
            return result()
        hand, shown = player.hand, player.hand.content
        await player.click(player.choices[0]["text"], hand)
        await until(lambda hand=hand, shown=shown: hand.content != shown or player.hand is not hand)
    return None


def records(club):
    sql = "SELECT record FROM daily_attempts JOIN deals USING (match_id) ORDER BY player_id, day"
    return [record for (record,) in club.ledger.rows(sql)]


async def test_two_who_play_alike_get_the_same_result_across_a_restart(
    club, background, monkeypatch
):
    await club.open(settings=THINKING)
    anya, boris = await begun(person(club, "Аня")), person(club, "Борис")
    first = await first_choices(anya)
    await first_choices(await begun(boris), most=2)

    await club.kill_and_restart()
    refusals, run = [None] * 3, Pool.run  # Nobody may stand in while the Master has no time.

    async def busy_at_first(pool, *job):
        return refusals.pop() if refusals else await run(pool, *job)

    monkeypatch.setattr(Pool, "run", busy_at_first)
    second = await first_choices(boris)

    assert (second.text, refusals) == (first.text, [])
    assert records(club)[0] == records(club)[1]


async def test_the_masters_result_is_what_it_makes_there_and_the_novice_makes_less(
    club, background
):
    await club.open(settings=THINKING)
    await begun(person(club, "Аня"))
    ((record, seed, *par),) = club.ledger.rows(
        "SELECT record, seed, gain, points FROM daily_deals WHERE day"
    )

    def score(is_novice):
        match = replay(rules_for("kozel24"), record)
        while not match.result:
            view = match.view(match.turn)
            move = worker.move(view, Level.MASTER, seed_of_move(seed, match), hurried=False)
            match, _ = match.apply(usual_move(view) if is_novice and view.seat == SEAT else move)
        return Score.of(match, SEAT)

    assert score(is_novice=False) == Score(*par)
    assert score(is_novice=True).gain < par[0]


async def test_there_is_one_attempt_and_no_help(club, background):
    await club.open(settings=THINKING)
    alone = await begun(person(club, "Аня"))
    (anya,) = alone.players
    await first_choices(alone, most=2)
    table = anya.hand.buttons[0]["callback_data"].partition(":")[0]
    assert not button(anya.hand, "Подсказка")
    assert "подсказок нет" in (await anya.forge(f"{table}:hint:0:", anya.hand)).text
    await anya.type("/resign")
    await anya.type("/stop")
    (stopped,) = records(club)
    for forged in ("review:1:", "retry:1:0", "verdict:0:", "day:1:"):
        await anya.forge(f"{table}:{forged}", said(alone, "отложена"))
    await anya.type("/fair")
    assert not said(alone, "Разбор")
    assert not said(alone, "deck ")

    await anya.click("Раздача дня", said(alone, "отложена"))
    assert records(club)[0].startswith(stopped)
    await first_choices(alone)
    ended = records(club)
    await anya.type("/daily")

    assert "Дней подряд: 1" in anya.in_private()[-1].text
    assert records(club) == ended
    await anya.type("/stop")
    assert "уже доиграна" in anya.in_private()[-1].text
    await anya.type("/history")
    assert not button(anya.in_private()[-1], "📝")
    assert (
        club.ledger.rows(
            "SELECT 1 FROM standings UNION SELECT 1 FROM luck UNION SELECT 1 FROM chats"
        )
        == []
    )


async def test_it_leaves_practice_its_options_and_forgetting_gives_no_second_attempt(
    club, background
):
    await club.open(settings=THINKING)
    alone = person(club, "Аня")
    (anya,) = alone.players
    await anya.type("/kozel")
    for label in ("Настройки", "Играем: до 12", "Начать"):
        await anya.click(label)
    await anya.type("/stop")
    await begun(alone)
    await anya.type("/kozel")
    await until(lambda: "16" in words(anya.in_private()[-1]).partition("Печать")[0])

    await anya.type("/forget")
    await anya.click_in_private("забыть")
    await anya.type("/daily")
    await until(lambda: said(alone, "уже видели"))
    await skip(DAY)
    await begun(alone)
    assert len(club.ledger.rows("SELECT * FROM daily_marks")) == 1


async def test_a_restore_does_not_bring_back_a_deal_that_was_in_stock(club, background):
    await club.open(settings=THINKING)
    await until(lambda: club.ledger.rows("SELECT 1 FROM daily_deals"))
    back_up(club.path, club.folder / "backup")
    await begun(person(club, "Аня"))
    seen = records(club)[0].splitlines()[2]
    await club.stop_bot()
    club.ledger.close()
    restore(club.folder / "backup", club.path)
    await club.start_bot()
    await begun(person(club, "Борис"))
    assert seen not in records(club)[0]


async def test_it_stands_beside_a_practice_match(club, background):
    await club.open(settings=THINKING)
    alone = await club.alone().start_alone()
    await alone.players[0].type("/daily")
    await until(lambda: said(alone, "Раздача дня"), 60)
    await alone.players[0].type("/kozel")
    await alone.players[0].type("/daily")
    assert club.ledger.rows("SELECT venue, ended_at FROM matches") == [
        ("practice", None),
        ("exercise", None),
    ]


async def test_a_result_stands_among_ones_own_chats_and_is_shared_without_a_card(club, background):
    await club.open(settings=THINKING)
    party = await club.party().start()
    await party.players[0].type("/resign")
    await party.players[2].click("Сдаёмся")
    friends = [club.alone(player.user) for player in party.players[:2]]
    for alone in (person(club, "Чужой"), *friends):
        result = await first_choices(await begun(alone))

    await friends[1].players[0].click("Как у других", result)
    results = await until(lambda: said(friends[1], "Дней подряд"))
    await party.players[3].type("/daily")

    assert "Место среди всех: 1 из 3" in words(results)
    for message in (results, party.messages[-1]):
        assert re.findall(r"(\d)\. (\w+):", words(message)) == [("1", "Аня"), ("1", "Борис")]
    shared = unquote(button(results, "Поделиться")["url"])
    assert "?start=daily" in shared
    assert re.search(r"У меня \S+ \(\d+.очк\w+\), у Мастера", shared)
    other = club.party(users=[party.admin.user, friends[0].players[0].user], title="Новый чат")
    for asker in (other.players[0], other.admin):
        await asker.type("/daily")
        await skip(10)
        assert re.findall(r"\d\. (\w+):", words(other.messages[-1])) == ["Аня"]
    assert cards_in(" ".join([shared, results.text, party.messages[-1].text])) == []


async def test_a_streak_grows_and_breaks_and_only_those_who_ask_are_reminded(club, background):
    await club.open(settings=THINKING)
    anya, boris = person(club, "Аня"), person(club, "Борис")

    def reminders(alone):
        return [m for m in alone.players[0].in_private() if "уже на столе" in m.text]

    async def play(alone):
        await first_choices(await begun(alone))
        await alone.players[0].type("/daily")
        return int(re.search(r"подряд: (\d+)", alone.players[0].in_private()[-1].text)[1])

    assert [await play(anya), await play(boris)] == [1, 1]
    await anya.players[0].click_in_private("Напоминать")
    await skip(DAY + 12 * 3600 - (club.wall_clock() + 3 * 3600) % DAY + 60)  # to tomorrow's noon
    await club.restart()
    await skip(60)
    assert [len(reminders(anya)), len(reminders(boris))] == [1, 0]
    assert await play(anya) == 2
    await anya.players[0].type("/me")
    assert said(anya, "сыграно: 2, подряд сейчас — 2")
    for _ in range(10):
        await skip(DAY)
    assert len(reminders(anya)) == 1 + 7
    assert await play(anya) == 1
    assert len({record.splitlines()[2] for record in records(club)}) == 3

    await anya.players[0].click("Не напоминать", reminders(anya)[-1])
    await skip(DAY)
    assert len(reminders(anya)) == 8
    await anya.players[0].type("/forget")
    await anya.players[0].click_in_private("забыть")
    await until(
        lambda: len(records(club)) == len(club.ledger.rows("SELECT 1 FROM daily_attempts")) == 1
    )


async def test_on_the_page_it_goes_from_home_to_the_results(club, background):
    await club.open(settings=page_settings() | THINKING)
    page = await Page(club, club.telegram.add_user("Аня"), "").open()
    await page.press("Раздача дня")
    await until(lambda: page.is_at_a_table, 60)
    await play_until(lambda: page.is_over, [page])
    assert "У Мастера на вашем месте" in " ".join(page.state["outcome"]["lines"])
    assert not page.control("Реванш")
    await page.press("Как у других")
    await page.press("Напоминать")
    await until(lambda: page.control("Не напоминать"))
    assert "start%3Ddaily" in (await page.press("Поделиться"))["link"]
    await page.go_home()
    await page.press("Раздача дня")
    await until(lambda: "Дней подряд: 1" in page.text)


async def test_without_a_master_it_is_not_offered_and_says_why(club):
    await club.open()
    (anya,) = club.alone().players
    await anya.type("/start")
    assert not any("дня" in label for label in labels(anya.in_private()[-1]))
    await anya.type("/daily")
    assert "выключен Мастер" in anya.in_private()[-1].text
