import asyncio
from unittest.mock import patch

import pytest

from bot.sandbox.api import BotApi
from bot.sandbox.errors import forbidden
from tests.support.scenes import QUICK_CATCH, blind_deal, quick_match, second_deal
from tests.support.virtual_time import now, until


async def assert_no_retry_loop(club, chat):
    await asyncio.sleep(5)
    since = now()
    await asyncio.sleep(600)
    assert club.calls_in(chat, since) == []


@pytest.mark.parametrize("announced", [True, False])
async def test_a_group_becomes_a_supergroup_mid_deal(club, announced):
    await club.open()
    party = club.party(basic=True)
    await quick_match(club, party)
    await party.admin.type("/yard Наши")
    await second_deal(club, party=party)
    anya, boris, *_ = party.players
    await boris.click("Мои карты")

    old, party.chat = party.chat, party.admin.upgrade(party.chat, announced=announced)
    await anya.click("Ah", anya.in_private()[-1])
    await club.restart()

    assert "Аня — Т♥️" in party.table.text
    await boris.click("Мои карты")
    await party.play("Th")
    await anya.type("/score")
    assert "Аня — 1079\n1 партия, 1 победа" in party.messages[-1].text
    await party.admin.type("/stop")
    await anya.type("/kozel")
    assert "Правила двора «Наши»" in party.table.text
    await assert_no_retry_loop(club, old)


async def test_a_closed_topic_pauses_the_table(club):
    await club.open()
    party = await blind_deal(club, party=club.party(forum=True))
    anya = party.players[0]
    party.admin.set_topic(party.chat, party.thread, "closed")
    await assert_no_retry_loop(club, party.chat)
    assert ("закрыли тему" in anya.hand.text, club.ledger.actions()) == (True, [])

    party.admin.set_topic(party.chat, party.thread, "open")
    await anya.click("Продолжить")
    await party.play("Ad")
    assert "Т♦️" in party.table.text


async def test_a_topic_closed_unannounced_pauses_the_table_at_its_next_message(club):
    await club.open()
    party = await blind_deal(club, "group", party=club.party(forum=True))
    party.chat.topics[party.thread] = "closed"
    await until(lambda: "на паузе" in party.table.text)
    await assert_no_retry_loop(club, party.chat)


async def test_a_deleted_topic_closes_its_table_and_no_other(club):
    await club.open()
    party = await blind_deal(club, party=club.party(forum=True))
    neighbours = await club.next_topic(party).start()
    vera = party.players[2]
    hand = vera.hand
    party.admin.delete_topic(party.chat, party.thread)
    await vera.click("Ad", hand)
    assert "Стол закрыт" in hand.text
    await neighbours.move()
    assert club.ledger.end_reasons() == ["chat-gone", None]


@pytest.mark.parametrize("announced", [True, False])
async def test_a_muted_bot_pauses_the_table(club, announced):
    await club.open()
    party = await blind_deal(club)
    anya = party.players[0]
    if announced:
        party.admin.set_bot_status(party.chat, "restricted")
    else:
        party.chat.bot_status = "restricted"
        await party.play("Ad")
    await assert_no_retry_loop(club, party.chat)
    assert "запретили писать" in anya.hand.text

    party.admin.set_bot_status(party.chat, "member")
    await club.settle()
    await anya.click("Продолжить", party.table)
    await party.move()


@pytest.mark.parametrize("how", ["kicked", "left", "deleted"])
async def test_a_removed_bot_closes_the_table_and_scores_stay(club, how):
    await club.open()
    party = await blind_deal(club, party=await quick_match(club, club.party()))
    hand = party.players[2].hand
    if how == "deleted":
        party.chat.deleted = True
        await party.players[2].click("Ad")
    else:
        party.admin.set_bot_status(party.chat, how)
    await assert_no_retry_loop(club, party.chat)

    assert "Стол закрыт" in hand.text
    assert club.ledger.end_reasons() == ["finished", "chat-gone"]
    assert club.ledger.rows("SELECT * FROM live_tables") == []
    party.chat.deleted = False
    party.admin.set_bot_status(party.chat, "member")
    await party.admin.type("/score")
    assert "Аня — 1079\n1 партия, 1 победа" in party.messages[-1].text


async def test_a_table_paused_between_deals_can_be_resumed(club):
    await club.open()
    club.stack(*QUICK_CATCH)
    party = await club.party().start()
    await party.play("Ad 6c")
    party.chat.bot_status = "restricted"
    await party.play("Qc")
    await asyncio.sleep(60)
    party.admin.set_bot_status(party.chat, "member")
    await party.players[0].click("Продолжить")
    await until(lambda: "раздача 2" in party.table.text)


async def test_a_refusal_of_one_players_ephemeral_hand_does_not_close_the_table(club):
    await club.open()
    party = await blind_deal(club, "group")

    async def refusing_hands(api, call, serve=BotApi.serve):
        if call.method == "editEphemeralMessageText":
            raise forbidden("user is deactivated")
        return await serve(api, call)

    with patch.object(BotApi, "serve", refusing_hands):
        await party.players[2].click("Ad")
    assert any("deactivated" in call.error.description for call in club.errors(403))
    assert club.ledger.end_reasons() == [None]
