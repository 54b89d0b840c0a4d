"""/score, /me, /history and /forget."""

import asyncio
import io
import re

import pytest
from PIL import Image

from tests.core.kozel24_positions import SWEEP, SWEEP_PLAYS
from tests.support.openings import with_computers
from tests.support.players import button, words
from tests.support.scenes import QUICK_CATCH, blind_deal, quick_match
from tests.support.virtual_time import skip, until

DAY = 24 * 3600


async def reply_to(player, command, *, privately=False):
    """The words of the reply, without a picture's caption."""
    messages = player.in_private if privately else player.in_group
    before = len(messages())
    await (player.type_privately if privately else player.type)(command)
    await until(lambda: len(messages()) > before + 1 or messages()[-1].only_for, 60)
    return next(m for m in messages()[before:] if m.sender.is_bot)


def ratings(score):
    return {name: int(n) for name, n in re.findall(r"\d\. (\w+) — (\d+)", score.text)}


async def test_the_score_is_the_chats_league(club):
    await club.open()
    party = await quick_match(club, club.party())
    await quick_match(club, party)

    score = await reply_to(party.players[1], "/score")

    rated = ratings(score)
    assert rated["Аня"] == rated["Вера"] > 1000 > rated["Борис"] == 2000 - rated["Аня"]
    assert "1. Вера" in score.text
    assert re.search(r"3\. Гена — \d+\n2 партии, 0 побед, 2 раза в козлах · слепые\s×2", score.text)
    assert "Борис, ваш счёт: 2 партии, 0 побед" in score.text


async def test_each_month_and_each_game_has_its_own_league(club):
    await club.open()
    party = await quick_match(club, club.party())
    anya = party.players[0]
    await skip(40 * DAY)
    await party.start(game="burkozel", options=["Играем"])
    await party.play_out()
    score = await reply_to(anya, "/score")
    assert score.text.startswith("🏆 Буркозёл · за всё время")
    assert sum(int(n.replace("−", "-")) for n in re.findall(r"фишки (\S+)", score.text)) == 0

    await anya.click("За месяц", score)
    assert (score.text.startswith("🏆 Буркозёл · за этот месяц"), len(ratings(score))) == (True, 4)
    await anya.click("Козёл", score)
    assert (score.text.startswith("🏆 Козёл · за этот месяц"), ratings(score)) == (True, {})
    await anya.click("За всё время", score)
    assert ratings(score)["Аня"] > 1000


async def test_leaving_does_not_dodge_a_loss_and_the_stand_in_is_not_rated(club):
    await club.open()
    club.stack(*SWEEP)
    party = await club.party().start()
    anya, boris, vera, gena = party.players
    await boris.type("/leave")
    await party.admin.click("Сесть вместо")
    await party.admin.click("Мои карты")
    for card in SWEEP_PLAYS.split()[:20]:
        await party.move(card, [anya, party.admin, vera, gena])
    await until(lambda: party.is_over)

    rated = ratings(await reply_to(anya, "/score"))

    assert rated.keys() == {"Аня", "Борис", "Вера", "Гена"}
    assert rated["Борис"] < 1000


async def test_matches_with_computers_and_stopped_ones_are_kept_apart(club):
    await club.open()
    party, anya = await with_computers(club)
    await party.play_out([anya])
    await blind_deal(club, party=party)
    await party.admin.type("/stop")

    assert "не доиграли ни одной" in (await reply_to(anya, "/score")).text
    me, history = await reply_to(anya, "/me"), await reply_to(anya, "/history")
    assert "Вне рейтинга: 2 партии" in me.text
    assert "Рейтинг" not in me.text
    assert re.findall("Козёл · (.*)", history.text) == ["не доиграна", "с компьютером"]


async def test_whoever_takes_a_computers_seat_is_in_the_history(club):
    await club.open()
    party, anya = await with_computers(club)
    boris = party.players[1]
    await boris.type_privately("/start")
    await boris.click("⋯")
    await boris.click("Сесть вместо")
    await party.play_out([anya, boris])

    for privately in (False, True):
        history = await reply_to(boris, "/history", privately=privately)
        assert re.search(r"\nЗамена: . 🤖\s\w+ → Борис\n", history.text)


async def test_the_private_score_says_why_practice_does_not_count(club):
    await club.open()
    anya = club.party().players[0]
    assert "Не в счёт" not in (await reply_to(anya, "/score", privately=True)).text
    await club.alone(anya.user).start_alone()
    await anya.type_privately("/stop")

    score = await reply_to(anya, "/score", privately=True)

    assert "Не в счёт: 1 партия. Тренировки и другие игры с одними компьютерами" in score.text


async def test_a_rank_lapses_by_the_bots_clock(club):
    await club.open()
    anya = (await quick_match(club, club.party())).players[0]
    await skip(61 * DAY)
    for command in ("/score", "/me"):
        assert "60 дней без игры" in (await reply_to(anya, command)).text


async def test_me_has_the_streak_the_partner_the_rival_the_queens_and_a_chart(club):
    await club.open()
    party = club.party()
    anya, boris, *_ = party.players
    club.stack(*QUICK_CATCH)
    await party.start()
    await party.play("Ad 6c Qc")
    await party.play_out()
    for _ in range(2):
        await quick_match(club, party)
    catches = [
        r.last_trick
        for r in club.ledger.match(club.ledger.rows("SELECT min(id) FROM matches")[0][0]).results
        if r.ending == "catch"
    ]
    caught = sum((p.seat, str(p.cards[0])) == (0, "6c") for t in catches for p in t.plays)

    mine, his = await reply_to(anya, "/me"), await reply_to(boris, "/me")

    assert re.search(r"Рейтинг 1\d\d\d, 1-е место\n3 партии", mine.text)
    assert re.search(r"Побед подряд: [23]\nЛучший напарник: Вера \(побед — [23] из 3\)", mine.text)
    assert f"Дам поймано: {caught}," in mine.text
    assert re.search(r"Поражений подряд: [23]", his.text)
    assert re.search(r"соперник: (Аня|Вера).*\nДам поймано: \d, потеряно: [1-9]", his.text)
    chart = party.messages[-1]
    assert Image.open(io.BytesIO(chart.photo)).width == 1000
    assert re.search(r"рейтинг: 1000 → \d+ → \d+ → \d+\.", chart.text)


async def test_history_lists_recent_matches_with_their_deals(club):
    await club.open()
    party = await quick_match(club, club.party())

    history = await reply_to(party.admin, "/history")

    assert words(history).endswith(
        "15.01.2027 · Козёл\n🔴 Аня и Вера 0 🏆\n🔵 Борис и Гена 12 — козлы слепые\n"
        "1. 🔴 0 · 🔵 12 — все взятки"
    )


async def test_one_chat_never_sees_anothers_names_or_results(club):
    await club.open()
    dacha = await quick_match(club, club.party())
    anya = dacha.players[0].user
    others = [club.telegram.add_user(name) for name in ("Шеф", "Олег", "Пётр", "Рита")]
    work = await quick_match(club, club.party(users=[others[0], anya, *others[1:]], title="Работа"))

    for command in ("/score", "/me", "/history"):
        said = (await reply_to(work.players[0], command)).text
        assert "Пётр" in said
        assert not re.search("Борис|Вера|Гена|Дача|2 партии", said)
    for command in ("/me", "/history"):
        assert "Вера" not in (await reply_to(work.players[1], command, privately=True)).text
    own = (await reply_to(work.players[0], "/me", privately=True)).text
    assert re.findall("Козёл · (.*)", own) == ["Работа", "Дача"]


async def test_a_match_is_counted_once_across_restarts_and_moves_with_its_chat(club):
    await club.open()
    party = await quick_match(club, club.party(basic=True))
    anya = party.players[0]
    before = ratings(await reply_to(anya, "/score"))
    await club.restart()
    party.chat = party.admin.upgrade(party.chat)
    await asyncio.sleep(1)

    assert ratings(await reply_to(anya, "/score")) == before
    assert "Вера" in (await reply_to(anya, "/me")).text


async def test_forget_erases_a_person_and_keeps_the_others_history_whole(club):
    await club.open()
    party = await quick_match(club, club.party())
    anya, boris, vera, _ = party.players
    before = ratings(await reply_to(anya, "/score"))
    await club.alone(vera.user).start_alone()
    await blind_deal(club, party=party)
    await vera.type_privately("/language")
    await vera.click(
        "Мне по-русски", next(m for m in vera.in_private()[::-1] if button(m, "Мне по"))
    )
    question = await reply_to(vera, "/forget")

    assert "не у вас" in (await boris.click("Да, забыть", question)).text
    assert "забыл" in (await vera.click("Да, забыть", question)).text
    await club.restart()

    assert ratings(await reply_to(anya, "/score")) == {
        k: v for k, v in before.items() if k != "Вера"
    }
    assert "🔴 Аня и Игрок 0 🏆" in (await reply_to(anya, "/history")).text
    assert "ни одной партии" in (await reply_to(vera, "/me")).text
    assert button(party.table, "Сесть вместо: 🔴 Игрок")
    await party.play_out([p for p in party.players if p is not vera])
    me = await reply_to(anya, "/me")
    assert "2 партии" in me.text
    assert "Лучший напарник: Игрок (побед — 1 из 1)" in me.text
    await club.stop_bot()
    club.ledger.close()
    kept = b"".join(path.read_bytes() for path in club.folder.glob("kozel.sqlite3*"))
    assert "Аня".encode() in kept
    assert "Вера".encode() not in kept
    for (table,) in club.ledger.rows("SELECT name FROM sqlite_master WHERE type = 'table'"):
        assert str(vera.user.id) not in str(club.ledger.rows(f"SELECT * FROM {table}")), table


async def test_an_old_forget_button_erases_nothing(club):
    await club.open()
    party = await quick_match(club, club.party())
    question = await reply_to(party.players[0], "/forget", privately=True)
    await skip(3600)
    assert "не работает" in (await party.players[0].click("Да, забыть", question)).text
    assert "Аня" in ratings(await reply_to(party.admin, "/score"))


@pytest.mark.logs_errors
async def test_a_damaged_match_does_not_stop_the_counting(club):
    await club.open()
    party = club.party()
    club.ledger.rows(
        "INSERT INTO matches VALUES (1, -1, 'gone', '{}', 1, 2, 'finished', '', 0, 'group', NULL,"
        " NULL, NULL)"
    )
    club.ledger.rows("COMMIT")
    await quick_match(club, party)
    assert len(ratings(await reply_to(party.admin, "/score"))) == 4
