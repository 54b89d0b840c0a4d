"""Under Telegram's real limits, on the injected clock."""

import asyncio
from itertools import count, pairwise

import pytest

from bot.sandbox.telegram import Glitch
from tests.support.greed import pace_of_others
from tests.support.pace import Lag, play_deals, play_side_by_side
from tests.support.players import button
from tests.support.scenes import blind_deal
from tests.support.virtual_time import now, until


@pytest.mark.parametrize("club", [0, 1, 2], indirect=True)
@pytest.mark.parametrize("deletions_count", [False, True])
async def test_five_deals_at_a_card_a_second(club, deletions_count):
    await club.open(real_limits=True, deletions_count=deletions_count)
    party = await club.party().start("private")
    lag = Lag(club, party)

    _, played = await play_deals(club, party, deals=5, think_seconds=1)

    assert await lag.stop() <= 5
    assert (played, club.errors()) == (5, [])
    posted = [c for c in club.calls_in(party.chat) if c.method == "sendMessage"]
    assert len(posted) == len(["greeting", "lobby"]) + len(club.ledger.records())


@pytest.mark.parametrize("deletions_count", [False, True])
async def test_four_tables_share_a_groups_allowance_fairly(club, deletions_count):
    await club.open(real_limits=True, round_trip=0.2, deletions_count=deletions_count)
    for pace, _, lag in await play_side_by_side(club, tables=4, deals=2, think_seconds=2):
        assert pace.seconds - 1.5 * pace.pauses < 1.25 * 2 * pace.decisions
        assert lag <= 20
    assert club.errors(429) == []


async def test_retry_after_is_honoured_and_only_the_newest_version_follows(club):
    await club.open()
    party = await blind_deal(club)
    club.telegram.glitch = lambda c: (
        Glitch.FLOOD if c.params.get("chat_id") == str(party.chat.id) else None
    )
    flooded_at = now()
    await party.play("Ad")
    club.telegram.glitch = lambda call: None
    await party.play("Kd Kc")
    await asyncio.sleep(10)

    refused, retried = club.calls_in(party.chat, since=flooded_at)
    assert retried.at - refused.at >= 5
    assert "Аня — К♣️" in party.table.text


@pytest.mark.parametrize("stall_over_limit", [False, True])
async def test_once_ephemeral_calls_prove_to_count_they_are_counted(club, stall_over_limit):
    await club.open(real_limits=True, ephemeral_counts=True, stall_over_limit=stall_over_limit)
    party = await club.party().start("group")

    await play_deals(club, party, deals=2, think_seconds=2)

    floods = club.errors(429)
    assert floods[-1].at - floods[0].at < 10
    player = await party.on_turn()
    assert "в личке быстрее" in player.hand.text
    assert button(player.hand, "В личку")


async def test_many_tables_keep_within_the_total_limit(club):
    await club.open(real_limits=True)
    parties = [club.party() for _ in range(15)]
    await asyncio.gather(*(party.start() for party in parties))
    for _ in range(3):
        await asyncio.gather(*(party.move() for party in parties))
    sent = [call.at for call in club.calls if "chat_id" in call.params]
    assert min(later - at for at, later in zip(sent, sent[29:], strict=False)) < 1  # it was reached
    assert club.errors() == []


async def spam(party):
    """An onlooker, five times a second, with all that might make the bot write in the group."""
    onlooker, old = party.admin, f"{party.table_prefix}act:9:0 play Ad"
    for number in count():
        command = (
            "/table",
            "/kozel",
            "/rules",
            "/help",
            "/score",
            "/start",
            f"/kozel {number}",
            "/leave",
        )
        onlooker.say(party.chat, command[number % len(command)])
        onlooker.tap(party.table, old)
        await asyncio.sleep(0.4)


async def test_spam_neither_uses_up_the_allowance_nor_slows_the_table(club):
    await club.open(real_limits=True, deletions_count=True)
    party = await club.party().start("private")
    party.number = 1
    await asyncio.sleep(15)
    lag, spamming = Lag(club, party), asyncio.create_task(spam(party))

    pace, _ = await play_deals(club, party, deals=3, think_seconds=1)

    spamming.cancel()
    assert await lag.stop() <= 5
    assert pace.seconds - 1.5 * pace.pauses < 1.1 * pace.decisions
    assert club.errors(429) == []
    await until(lambda: sum(bool(button(m, "Мои карты")) for m in party.messages) == 1)


async def test_a_spammed_table_command_reposts_twice_a_minute(club):
    await club.open(real_limits=True)
    party = await blind_deal(club, options=["На ход"] * 2)
    await asyncio.sleep(60)
    since = now()
    for _ in range(100):
        await party.admin.type("/table")
        await asyncio.sleep(1)
    posted = [c.at for c in club.calls_in(party.chat, since) if c.method == "sendMessage"]
    assert [round(later - at) for at, later in pairwise(posted)] == [30, 30, 30]


async def test_lobbies_opened_and_stopped_in_a_stream_do_not_freeze_a_table(club):
    await club.open(real_limits=True)
    party = await blind_deal(club, options=["На ход"] * 2)
    pest = club.next_table(party, 2).players[0]
    party.number = 1
    for card in ("Ad", "Kd", "Kc"):
        for _ in range(15):
            for command in ("/kozel", "/stop"):
                await pest.type(command)
                await asyncio.sleep(0.5)
        shown = party.table.text
        await party.play(card)
        await until(lambda shown=shown: party.table.text != shown, 20)
    assert club.errors(429) == []


async def test_a_users_requests_are_capped_with_a_clear_refusal(club):
    await club.open(real_limits=True)
    party = await blind_deal(club)
    anya, _, vera, _ = party.players
    answers = [(await anya.click("Ah")).text for _ in range(40)]
    assert all("не ваш ход" in answer for answer in answers[:25])
    assert answers[-1] == "Слишком часто. Подождите пару секунд."
    await vera.click("Ad")
    await asyncio.sleep(2)
    assert "Ходит Гена" in (await anya.click("Ah")).text


async def test_a_users_tables_are_capped_with_a_clear_refusal(club):
    await club.open()
    first = club.party(forum=True)
    topics = [club.next_topic(first) for _ in range(21)]
    for party in topics[:20]:
        await party.admin.type("/kozel")
        await party.admin.click("Встать")
    await topics[20].admin.type("/kozel")
    assert "Больше 20 столов сразу нельзя" in topics[20].messages[-1].text
    await topics[20].players[0].type("/kozel")
    await until(lambda: topics[20].table)
    assert "Больше 20" in (await topics[20].admin.click("Сесть")).text


async def test_spammed_ephemeral_commands_do_not_freeze_the_table_if_they_count(club):
    await club.open(real_limits=True, ephemeral_counts=True)
    party = await blind_deal(club)
    await asyncio.sleep(100)
    for _ in range(50):
        for person in (party.admin, *party.players[:2]):
            await person.type("/help")
            await person.type("/rules")
    await party.play("Ad")
    await until(lambda: "Вера — Т♦️" in party.table.text, 5)
    assert club.errors(429) == []


async def test_my_cards_tapped_again_in_a_slow_group_keeps_the_hand_there(club):
    await club.open(real_limits=True, ephemeral_counts=True, answer_closes_window=True)
    party = await blind_deal(club, "group")
    await party.play("Ad Kd Kc 6d Ah Th Tc 6h")
    anya = party.players[0]
    for _ in range(3):
        await anya.click("Мои карты", party.table)
    await party.play("As Td")
    await until(lambda: anya.choices, 60)
    assert anya.hand.only_for is anya.user


async def test_one_person_at_twenty_tables_gets_one_share_of_a_bot_that_is_full(club):
    pace = await pace_of_others(club, 15, think_seconds=2, seconds=30, greedy=True)
    assert pace.sent > 24
    assert 0.8 < pace.for_the_greedy < 2
