"""A match over the day, a hand that follows its owner, and who hears a sound."""

import asyncio
import re

import pytest

from tests.support.club import EPOCH
from tests.support.players import button, words
from tests.support.scenes import blind_deal, quick_match, second_deal
from tests.support.virtual_time import now, skip, until

HOUR, DAY = 3600, 24 * 3600
BY_THE_HOUR, BY_THE_DAY = ["На ход"] * 2, ["На ход"] * 3


async def skip_to(hour, offset=3):
    await skip((hour * HOUR - EPOCH - now() - offset * HOUR) % DAY - 1)


async def slow_table(club, hour=10, options=BY_THE_HOUR, hands="private", offset=3):
    """Аня leads the second deal."""
    await club.open(settings={"utc_offset_hours": offset})
    await skip_to(hour, offset)
    return await second_deal(club, options=options, hands=hands)


def posted_to(club, player, since):
    sent = (c.message for c in club.calls_in(player.private, since) if c.method.startswith("send"))
    return [message for message in sent if message]


def rung(club, since=0):
    sent = (c.message for c in club.calls if c.method.startswith("send") and c.at >= since)
    return [message for message in sent if message and not message.silent]


@pytest.mark.parametrize("options", [BY_THE_HOUR, BY_THE_DAY])
async def test_a_slow_turn_is_one_new_message_that_can_be_played_from(club, options):
    party = await slow_table(club, options=options)
    _, boris, *_ = party.players
    await asyncio.sleep(600)
    moved_at = now()
    await party.play("Ah")
    await asyncio.sleep(600)
    await club.kill_and_restart()
    await asyncio.sleep(600)
    (turn,) = rung(club, moved_at)
    assert posted_to(club, boris, moved_at) == [turn] == [boris.hand] == boris.in_private()[-1:]
    assert turn.text.startswith("Ваш ход")
    await boris.click("Th", turn)
    assert club.ledger.actions()[-1] == "1 play Th"


async def test_a_reminder_comes_before_the_hour_is_up_and_a_restart_adds_no_time(club):
    party = await slow_table(club)
    anya, played = party.players[0], len(club.ledger.actions())
    await skip(30 * 60)
    await club.kill_and_restart()
    await skip(19 * 60)
    assert anya.in_private()[-1] is anya.hand
    await asyncio.sleep(70)
    reminder = anya.in_private()[-1]
    assert (reminder.text[0], reminder.silent) == ("⏳", False)
    for message in (reminder, anya.hand):
        assert re.search(r"Время выйдет: \d\d\.\d\d в 11:0\d \(UTC\+3\)", message.text)
    await skip(9 * 60)
    assert len(club.ledger.actions()) == played
    await asyncio.sleep(70)
    assert len(club.ledger.actions()) == played + 1


async def test_a_day_for_a_move_is_twenty_four_hours_of_running_clock(club):
    party = await slow_table(club, options=BY_THE_DAY)
    anya, played = party.players[0], len(club.ledger.actions())
    await skip(DAY + 5 * HOUR - 60)
    assert anya.in_private()[-1] is anya.hand
    await asyncio.sleep(120)
    assert anya.in_private()[-1].text.startswith("⏳")
    await skip(4 * HOUR - 120)
    assert len(club.ledger.actions()) == played
    await asyncio.sleep(120)
    assert len(club.ledger.actions()) == played + 1


@pytest.mark.parametrize("offset", [3, -5, 5.5])
async def test_clocks_stand_still_at_night_and_nothing_rings(club, offset):
    party = await slow_table(club, hour=22.5, offset=offset)
    await skip_to(23.25, offset)
    night = now()
    await party.play("Ah")
    played = len(club.ledger.actions())
    await skip_to(7.98, offset)
    assert rung(club, night) == []
    await asyncio.sleep(3 * 60)
    assert [message.chat for message in rung(club, night)] == [party.players[1].private]
    await skip_to(8.98, offset)
    assert len(club.ledger.actions()) == played
    await asyncio.sleep(3 * 60)
    assert len(club.ledger.actions()) == played + 1


async def test_a_quick_table_keeps_its_clock_at_night(club):
    party = await slow_table(club, hour=2, options=())
    played = len(club.ledger.actions())
    await asyncio.sleep(125)
    assert (len(club.ledger.actions()), bool(party.players[1].choices)) == (played + 1, True)


async def test_someone_who_comes_back_is_told_what_happened_meanwhile(club):
    party = await slow_table(club)
    anya, *others = party.players
    await skip(50 * 60)
    await skip(10 * 60)
    for _ in range(3):
        await party.move(among=others)
    await anya.click("🔄")
    told = words(anya.hand).partition("Пока вас не было:\n")[2].splitlines()[0]
    assert all(name in told for name in ("Вы", "Борис", "Вера", "Гена", "→"))
    assert all("Пока вас не было" not in player.hand.text for player in others)
    while await party.move() is not anya:
        pass
    assert "Пока вас не было" not in anya.hand.text


async def test_a_slow_turn_is_announced_in_the_group_to_one_whose_hand_is_there(club):
    party = await slow_table(club, hands="group")
    await party.play("Ah")
    await asyncio.sleep(10)
    (call,) = (message for message in party.messages if "ваш ход" in message.text)
    assert ("Борис" in call.text, call.silent) == (True, False)
    await party.players[1].click("Мои карты", call)
    assert party.players[1].in_group()[-1] is party.players[1].hand


# The hand follows its owner.


def distance(player):
    """How many messages lie below the hand."""
    seen = player.in_group()
    return len(seen) - 1 - seen.index(player.hand)


async def with_chatter(club, party, cards):
    """Four messages a move. Gives how far up the hand of each player on turn was."""
    distances = []
    for _ in range(cards):
        for _ in range(4):
            await party.admin.type("ну и ну")
        player = await party.on_turn()
        await asyncio.sleep(1)
        distances.append(distance(player))
        await party.move()
    return distances


async def test_a_hand_in_the_group_comes_down_by_itself_if_the_bot_is_an_admin(club):
    await club.open()
    party = club.party()
    party.admin.set_bot_status(party.chat, "administrator")
    await second_deal(club, hands="group", party=party)
    assert max(await with_chatter(club, party, 9)) <= 5


async def test_otherwise_the_nudge_carries_the_button_that_brings_it(club):
    await club.open()
    party = await second_deal(club, hands="group")
    await with_chatter(club, party, 9)
    player = await party.on_turn()
    await asyncio.sleep(21)
    nudge = player.in_group()[-1]
    assert (player.name in nudge.text, distance(player) > 4) == (True, True)
    await player.click("Мои карты", nudge)
    assert distance(player) == 0
    assert sum(bool(button(message, "🔄")) for message in player.in_group()) == 1


@pytest.mark.parametrize("asked", ["/rules", "/score", "привет", "a review"])
async def test_a_private_hand_comes_below_a_reply_when_its_turn_comes(club, asked):
    await club.open()
    party = await second_deal(club)
    anya, boris, *_ = party.players
    for player in (anya, boris):
        await (player.click("Разбор") if asked == "a review" else player.type_privately(asked))
    await until(lambda: boris.in_private()[-1] is not boris.hand)
    await asyncio.sleep(3)
    assert anya.in_private()[-1] is anya.hand
    await club.kill_and_restart()
    await party.play("Ah")
    await until(lambda: boris.in_private()[-1] is boris.hand)
    assert sum(bool(button(message, "🔄")) for message in boris.in_private()) == 1


async def test_a_hand_that_nothing_has_buried_stays_one_message_for_its_deal(club):
    await club.open()
    party = await second_deal(club)
    hands = [player.hand for player in party.players]
    for _ in range(8):
        await party.move()
    assert [player.hand for player in party.players] == hands


# Sounds.


async def test_in_a_brisk_match_only_the_first_to_move_hears_anything(club):
    await club.open()
    party = await quick_match(club, club.party())
    await until(lambda: party.messages[-1].photo)
    (first_hand,) = rung(club)
    assert first_hand.chat.type == "private"


async def test_a_nudge_rings_for_the_player_who_is_late_and_for_nobody_else(club):
    await club.open()
    party = await blind_deal(club)
    await party.move()
    late, since = await party.on_turn(), now()
    await asyncio.sleep(25)
    assert [message.chat for message in rung(club, since)] == [late.private]
