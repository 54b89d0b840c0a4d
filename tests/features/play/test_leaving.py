import asyncio
import re

import pytest

from tests.support.disk import full_disk
from tests.support.players import button, cards_in, words
from tests.support.scenes import blind_deal, quick_match, second_deal
from tests.support.virtual_time import until


async def by_button(player):
    await player.click("⋯")
    await player.click("Выйти")


async def by_command(player):
    await player.type("/leave")


async def from_the_group(player):
    player.leave(player.party.chat)
    await player.party.settle()


@pytest.mark.parametrize("leave", [by_button, by_command, from_the_group])
async def test_a_seat_that_is_left_plays_itself_and_the_turn_order_holds(club, leave):
    await club.open()
    party = await blind_deal(club)
    gena = party.players[3]
    hand = gena.hand
    await leave(gena)
    assert (hand.text, hand.buttons) == ("Вы вышли из-за стола.\nСтол 1", [])

    await party.play("Ad Kc")

    assert [action[0] for action in club.ledger.actions()] == ["2", "3", "0"]
    assert "Гена 💤" in party.table.text


async def test_another_member_takes_the_seat_over_and_the_match_counts_for_who_began(club):
    await club.open()
    party = await blind_deal(club)
    gena = party.players[3]
    old_button = button(gena.hand, "Kd")
    await by_command(gena)
    await party.admin.click("Сесть вместо")
    await party.admin.click("Мои карты")
    assert party.admin.cards == ["6c", "Qc", "Jh", "6h", "Td", "Kd"]
    await party.play("Ad")
    assert (await gena.press(party.table, old_button)).text == "Вы не за этим столом."

    await party.play_out([party.admin, *party.players[:3]])
    await gena.type("/score")

    assert "Гена, ваш счёт: 1 партия" in party.messages[-1].text


async def test_whoever_has_seen_another_hand_waits_for_the_next_deal(club):
    await club.open()
    party = await second_deal(club)
    anya, boris, vera, gena = party.players
    for player in (vera, gena):
        await by_command(player)
    await club.restart()

    assert "уже видели другие карты" in (await gena.click("вместо: 🔴 Вера")).text
    assert "уже за столом" in (await anya.click("вместо: 🔴 Вера")).text
    await party.play_until(lambda: "раздача 3" in party.table.text, [anya, boris])
    await boris.type("/leave")
    await gena.click("вместо: 🔵 Борис")
    assert re.search(r"🔵 Гена [^(].*\n.*\n🔵 Гена \(2\)", words(party.table))


async def test_whoever_left_may_come_back_to_their_own_seat(club):
    await club.open()
    party = await blind_deal(club)
    gena = party.players[3]
    await by_command(gena)
    await gena.click("Сесть вместо")
    assert cards_in(gena.hand.text) == ["6c", "Qc", "Jh"]


async def test_a_player_frees_a_seat_that_has_been_playing_itself(club):
    await club.open()
    party = await second_deal(club, options=["На ход"])
    _, *others = party.players
    await party.play_until(lambda: "Аня 💤" in party.table.text, others)
    await others[0].click("⋯")
    await others[0].click("Освободить: Аня")
    await party.admin.click("Сесть вместо")
    assert "🔴 Админ — " in words(party.table)


async def test_when_everyone_has_left_the_table_closes(club):
    await club.open()
    party = await blind_deal(club)
    for player in party.players:
        await from_the_group(player)
    assert club.ledger.end_reasons() == ["abandoned"]


async def test_leaving_the_group_frees_a_lobby_seat(club):
    await club.open()
    party = club.party()
    await party.gather()
    await from_the_group(party.players[1])
    assert "🔵 Гена · нужен напарник" in party.table.text


async def test_a_rematch_without_a_player_who_left_waits_as_a_lobby(club):
    await club.open()
    party = await blind_deal(club)
    *stayed, gena = party.players
    await by_command(gena)
    await party.play_out(stayed)
    for player in stayed:
        await player.click("Реванш")
    await until(lambda: "🔵 Борис · нужен напарник" in party.table.text)
    await asyncio.sleep(5)
    assert club.ledger.end_reasons() == ["finished"]


async def test_whoever_leaves_after_the_match_is_not_dealt_into_the_rematch(club):
    await club.open()
    party = await quick_match(club, club.party())
    *stayed, gena = party.players
    await gena.click("Реванш")
    await from_the_group(gena)
    for player in stayed:
        await player.click("Реванш")
    assert "🔵 Борис · нужен напарник" in party.table.text


@pytest.mark.logs_errors
async def test_leaving_the_group_while_the_disk_is_full_is_not_lost(club):
    await club.open()
    party = await blind_deal(club)
    with full_disk():
        await from_the_group(party.players[3])
    await until(lambda: button(party.table, "Сесть вместо"))
