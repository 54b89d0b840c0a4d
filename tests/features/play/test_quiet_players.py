import asyncio

import pytest

from bot.sandbox.telegram import Glitch
from tests.core.kozel24_positions import BOTH_PARTNERS, ONE_TRUMP, QUEENLESS
from tests.support.disk import full_disk
from tests.support.players import button
from tests.support.scenes import blind_deal, second_deal
from tests.support.virtual_time import now, skip, until

FAST = ["На ход"]


async def test_a_quiet_player_gets_one_nudge_in_private_which_goes_when_they_move(club):
    await club.open()
    party = await blind_deal(club)
    vera = party.players[2]
    seen, in_group = vera.in_private(), party.messages
    await asyncio.sleep(19)
    assert vera.in_private() == seen
    await asyncio.sleep(90)
    (nudge,) = vera.in_private()[len(seen) :]
    assert ("ваш ход" in nudge.text, party.messages) == (True, in_group)
    await vera.click("Ad")
    assert vera.in_private() == seen


@pytest.mark.parametrize("hands", ["group", None])
async def test_in_the_group_the_nudge_is_a_mention_with_my_cards(club, hands):
    await club.open()
    party = await blind_deal(club, hands)
    vera = party.players[2]
    await asyncio.sleep(21)
    nudge = party.messages[-1]
    assert nudge.content.mentions == {vera.user.id}
    await vera.click("Мои карты", nudge)
    await vera.click("Ad")
    assert nudge not in party.chat.messages


@pytest.mark.parametrize("in_group", [0, 1])
async def test_the_nudge_about_an_offer_does_not_tell_who_is_asked(club, in_group):
    await club.open()
    party = await second_deal(club, QUEENLESS)
    await party.players[in_group].click("Мои карты")
    await asyncio.sleep(21)
    nudge = party.messages[-1]
    assert nudge.text == "⏳ Ждём решения одного из игроков — загляните в свои карты.\nСтол 1"
    assert not nudge.content.mentions


@pytest.mark.parametrize(("taps", "seconds"), [(0, 120), (1, 30), (2, 3600)])
async def test_after_the_tempos_time_the_bot_moves(club, taps, seconds):
    await club.open()
    await blind_deal(club, options=FAST * taps)
    nudged_after = 20 if seconds < 3600 else seconds * 5 // 6
    await skip(nudged_after)
    await skip(seconds - nudged_after - 4)
    assert club.ledger.actions() == []
    await until(club.ledger.actions, 30)
    assert club.ledger.actions() == ["2 play Ad"]


async def test_the_clock_starts_only_once_the_turn_has_been_shown(club):
    await club.open()
    party = await blind_deal(club, options=FAST)
    gena = party.players[3]
    club.telegram.glitch = lambda c: (
        Glitch.FLOOD if c.params.get("chat_id") == str(gena.user.id) else None
    )
    await party.play("Ad")
    await asyncio.sleep(300)
    club.telegram.glitch = lambda call: None
    await until(lambda: gena.choices)
    shown = now()
    await until(lambda: len(club.ledger.actions()) == 2, 60)
    assert now() - shown == pytest.approx(30, abs=0.2)


async def test_a_late_tap_only_gives_the_seat_back(club):
    await club.open()
    party = await second_deal(club, options=FAST)
    anya = party.players[0]
    await party.play("Kh Th As 6h Qh Tc Jh")
    late = button(anya.hand, "Ah")
    await asyncio.sleep(31)  # the clock takes the trick for her, so it is her lead
    assert "за вас сходил бот" in anya.hand.text
    assert "⏳ Ваш заход" in anya.hand.text
    moves = club.ledger.actions()

    assert "снова в игре" in (await anya.press(anya.hand, late)).text
    assert "двойное нажатие" in (await anya.press(anya.hand, button(anya.hand, "Ah"))).text
    await asyncio.sleep(0.8)
    assert "снова в игре" in (await anya.press(anya.hand, late)).text
    assert club.ledger.actions() == moves
    await asyncio.sleep(0.8)
    await anya.press(anya.hand, button(anya.hand, "Ah"))
    assert club.ledger.actions() == [*moves, "0 play Ah"]


@pytest.mark.parametrize("lead", [-0.001, 0, 0.001])
async def test_a_tap_that_races_the_clock_makes_one_move(club, lead):
    await club.open()
    party = await second_deal(club, options=FAST)
    anya = party.players[0]
    shown = next(call.at for call in club.calls if call.message is anya.hand)
    before = club.ledger.actions()
    six = button(anya.hand, "6s")
    await asyncio.sleep(shown + 30 - lead - now())
    await anya.press(anya.hand, six)
    await club.settle()
    assert len(club.ledger.actions()) == len(before) + 1


async def test_after_two_misses_the_seat_plays_itself_until_its_owner_taps(club):
    await club.open()
    party = await second_deal(club, options=FAST)
    anya, *others = party.players
    started = now()
    await party.play_until(lambda: "Аня 💤" in party.table.text, others)
    assert 60 <= now() - started < 65

    started = now()
    await party.play_until(lambda: "раздача 3" in party.table.text, others)
    assert now() - started < 20
    await anya.click("🔄")
    await party.play_until(lambda: anya.choices, others)
    await asyncio.sleep(25)
    assert anya.choices


async def test_the_clock_answers_offers_too_without_showing_who_was_asked(club):
    await club.open()
    party = await second_deal(club, ONE_TRUMP, options=FAST)
    await asyncio.sleep(61)
    assert club.ledger.actions()[-2:] == ["1 give", "3 return 6d"]
    assert "💤" not in party.table.text


async def test_when_everyone_is_quiet_the_table_pauses_and_any_player_resumes_it(club):
    await club.open()
    party = await blind_deal(club, options=FAST)
    await asyncio.sleep(1000)
    assert len(club.ledger.actions()) == 3
    assert all("на паузе" in m.text for m in (party.table, party.players[0].hand))
    await club.restart()
    assert (await party.admin.click("Продолжить")).text == "Вы не за этим столом."

    await party.players[0].click("Продолжить")

    assert "на паузе" not in party.table.text
    await party.move()
    assert len(club.ledger.actions()) == 4


async def test_a_paused_table_expires_in_the_end(club):
    await club.open()
    party = await blind_deal(club, options=FAST)
    await asyncio.sleep(130)
    table = party.table
    await skip(7 * 24 * 3600)
    assert ("закрылся" in table.text, club.ledger.end_reasons()) == (True, ["expired"])


async def test_anyone_may_replace_a_table_whose_players_have_all_gone_quiet(club):
    await club.open()
    party = await blind_deal(club, options=FAST)
    await asyncio.sleep(130)
    await party.admin.click("Новый стол")
    assert "🔴 Админ · нужен напарник" in party.table.text
    assert club.ledger.end_reasons() == ["replaced"]


async def test_moving_the_hand_after_a_nudge_brings_no_second_one(club):
    await club.open()
    party = await blind_deal(club)
    await asyncio.sleep(21)
    await party.players[2].click("Мои карты", party.table)
    assert party.messages[-1] is party.table


async def test_a_missed_offer_does_not_hasten_the_absent_mark(club):
    await club.open()
    party = await second_deal(club, BOTH_PARTNERS, options=FAST)
    await asyncio.sleep(31)
    await party.move(among=[party.players[2]])
    await until(lambda: club.ledger.actions()[-1].startswith("0 play"), 31)
    await club.settle()
    assert "💤" not in party.table.text


@pytest.mark.logs_errors
async def test_a_player_whose_taps_a_full_disk_refused_is_not_late(club):
    await club.open()
    party = await blind_deal(club, options=FAST)
    await asyncio.sleep(22)
    with full_disk():
        for _ in range(6):
            await party.players[2].click("Ad")
            await asyncio.sleep(10)
    await asyncio.sleep(10)
    assert club.ledger.actions() == []
