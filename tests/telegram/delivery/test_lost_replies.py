"""Sends that arrive while their replies are lost or unparsable, and sends that never arrive."""

import asyncio
import json
from collections import Counter
from unittest.mock import patch

import pytest

from bot.sandbox.telegram import Glitch
from tests.support.operators import heard, with_operator
from tests.support.players import Party, button, words
from tests.support.regulars import Friends
from tests.support.scenes import HANDS, QUICK_CATCH, blind_deal, quick_match, replies
from tests.support.virtual_time import now, until


def on_sends(glitch):
    return lambda call: glitch if call.method in ("sendMessage", "sendPhoto") else None


def in_every_chat(glitch):
    return lambda call: glitch if "chat_id" in call.params else None


def lose_a_reply(club, label):
    """Lose the reply to the next send that has a button with this label."""
    lost = []

    def glitch(call):
        is_send = call.method in ("sendMessage", "sendPhoto")
        if is_send and not lost and label in str(json.loads(call.params.get("reply_markup", "0"))):
            lost.append(call)
            return Glitch.LOST_REPLY
        return None

    club.telegram.glitch = glitch
    return lost


async def stray_among(club, lost):
    """Return the copy whose reply was lost, once the message has been sent again."""
    (call,) = await until(lambda: lost, 120)
    await asyncio.sleep(2)
    assert call.message in call.message.chat.messages
    return call.message


def mend(club):
    club.telegram.glitch = lambda call: None


def sent_since(club, moment):
    sends = (c for c in club.calls if c.method in ("sendMessage", "sendPhoto") and c.at >= moment)
    return [call.message for call in sends if call.message]


def hands_of(player):
    return [message for message in player.in_private() if button(message, "🔄")]


async def about_to_deal(club, **switches):
    await club.open(**switches)
    party = club.party()
    for player in party.players:
        await player.type_privately("/start")
    await party.gather()
    club.stack(*HANDS)
    await asyncio.sleep(1)
    return party


async def deal_under(club, party, glitch):
    lobby, began = party.table, now()
    club.telegram.glitch = glitch
    party.players[0].tap(lobby, button(lobby, "Начать")["callback_data"])
    await club.settle()
    return began


@pytest.mark.parametrize(("where", "most"), [(on_sends, 4), (in_every_chat, 2)])
async def test_two_minutes_of_lost_replies_leave_few_copies_and_ring_once(club, where, most):
    party = await about_to_deal(club)
    began = await deal_under(club, party, where(Glitch.LOST_REPLY))
    await asyncio.sleep(120)
    assert club.ledger.actions() == []  # no clock has run
    mend(club)
    await asyncio.sleep(31)

    sent = [m for m in sent_since(club, began) if button(m, "🔄") or button(m, "⋯")]
    assert max(Counter(message.chat for message in sent).values()) == most
    assert [message.chat for message in sent if not message.silent] == [party.players[2].private]
    await until(club.ledger.actions, 120)  # and now it does


async def test_an_hour_of_lost_replies_leaves_few_lobbies(club):
    await club.open()
    party = club.party()
    await club.settle()
    club.telegram.glitch = on_sends(Glitch.LOST_REPLY)
    await party.players[0].type("/kozel")
    await asyncio.sleep(3500)
    assert 2 <= sum(bool(button(message, "Сесть")) for message in party.messages) <= 6


async def test_a_tap_on_the_only_copies_there_are_keeps_that_one_up_and_play_goes_on(club):
    party = await about_to_deal(club)
    began = await deal_under(club, party, on_sends(Glitch.LOST_REPLY))
    await asyncio.sleep(5)
    vera = party.players[2]
    first, second = hands_of(vera)

    await vera.click("Ad", first)
    await asyncio.sleep(1)
    assert not button(first, "Ad")
    await vera.click("🔄", second)
    await asyncio.sleep(300)

    assert club.ledger.actions()[0] == "2 play Ad"
    assert [m for m in sent_since(club, began) if m.chat is vera.private] == [first, second]
    assert hands_of(vera) == [first]


async def test_asking_for_the_table_ends_the_pause(club):
    party = await about_to_deal(club)
    await deal_under(club, party, on_sends(Glitch.NETWORK_DOWN))
    await asyncio.sleep(200)
    mend(club)
    await party.admin.type("/table")
    assert button(party.table, "⋯")


async def test_a_message_is_kept_up_while_its_repost_is_held_back(club):
    await club.open()
    party = await blind_deal(club)
    table = party.table
    club.telegram.glitch = on_sends(Glitch.LOST_REPLY)
    await party.admin.type("/table")
    await asyncio.sleep(2)
    await party.play("Ad")
    assert "Вера — Т♦️" in table.text


@pytest.mark.parametrize("glitch", [Glitch.NETWORK_DOWN, Glitch.SERVER_ERROR, Glitch.TIME_OUT])
async def test_after_an_outage_in_which_nothing_arrived_each_screen_comes_promptly(club, glitch):
    party = await about_to_deal(club)
    await deal_under(club, party, in_every_chat(glitch))
    await asyncio.sleep(600)
    mend(club)
    await until(lambda: all(map(hands_of, party.players)) and button(party.table, "⋯"), 36)
    assert [len(hands_of(player)) for player in party.players] == [1] * 4


@pytest.mark.parametrize("glitch", [Glitch.SERVER_ERROR, Glitch.FLOOD])
async def test_a_ring_that_telegram_has_refused_still_rings(club, glitch):
    party = await about_to_deal(club)
    await deal_under(club, party, on_sends(glitch))
    await asyncio.sleep(120)
    mend(club)
    (hand,) = await until(lambda: hands_of(party.players[2]), 16)
    assert not hand.silent


async def test_a_ring_that_falls_due_in_a_known_outage_still_rings(club):
    await club.open()
    party = await blind_deal(club)
    await party.play("Ad")
    await asyncio.sleep(10)
    anya, *_, gena = party.players
    club.telegram.glitch = lambda c: None if c.method == "getUpdates" else Glitch.NETWORK_DOWN
    began = now()
    anya.tap(anya.hand, button(anya.hand, "🔄")["callback_data"])
    await asyncio.sleep(120)
    mend(club)
    (nudge,) = await until(lambda: sent_since(club, began), 16)
    assert (nudge.chat, nudge.silent) == (gena.private, False)


@pytest.mark.parametrize("hands", ["private", "group"])
async def test_an_unparsable_reply_is_never_a_reason_to_send_again(club, hands):
    await club.open()
    club.telegram.glitch = in_every_chat(Glitch.UNPARSABLE_REPLY)
    party = await blind_deal(club, hands)
    await party.play("Ad Kd")
    await party.admin.type("/history")
    await asyncio.sleep(15)
    assert len(party.messages) == 3  # the greeting, the table and the history
    assert "Гена — К♦️" in party.table.text
    assert club.errors(400) == []


async def test_a_table_under_a_post_that_cannot_be_parsed_is_posted_once(club):
    await club.open()
    group = club.party()
    users = [player.user for player in (group.admin, *group.players)]
    party = Party(club, group.chat, club.telegram.add_post(group.chat, unparsable=True), users)
    await party.players[0].type("/kozel")
    await asyncio.sleep(600)
    await party.players[1].click("Сесть")
    (lobby,) = party.messages
    assert "Борис" in words(lobby)


@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize(
    ("label", "tapped"), [("🔄", "🔄"), ("⋯", "⋯"), ("⋯", "В личку")], ids=["hand", "table", "link"]
)
async def test_a_tap_clears_a_stray_hand_or_table_message(club, label, tapped, restarted):
    party = await about_to_deal(club)
    lost = lose_a_reply(club, label)
    await party.players[0].click("Начать")
    stray = await stray_among(club, lost)
    if restarted:
        await club.kill_and_restart()
    reader = next(p for p in party.players if stray.chat in (party.chat, p.private))
    others = [message for message in stray.chat.messages if message is not stray]
    await reader.click(tapped, stray)
    await asyncio.sleep(1)
    assert stray.chat.messages == others


async def test_a_card_tapped_on_a_stray_hand_in_the_group_is_played_and_clears_it(club):
    await club.open()
    party = await blind_deal(club, "group")
    vera, lost = party.players[2], lose_a_reply(club, "🔄")
    await vera.click("Мои карты")
    stray = await stray_among(club, lost)
    await vera.click("Ad", stray)
    assert club.ledger.actions() == ["2 play Ad"]
    assert [m is stray for m in vera.in_group() if m.only_for] == [False]


@pytest.mark.parametrize("hands", ["private", "group"])
async def test_a_tap_clears_a_stray_nudge(club, hands):
    await club.open()
    party = await blind_deal(club, hands)
    stray = await stray_among(club, lose_a_reply(club, "Мои карты"))
    assert [m.silent for m in stray.chat.messages if "⏳" in m.text[:20]] == [False, True]
    await party.players[2].click("Мои карты", stray)
    assert stray not in stray.chat.messages


async def test_a_tap_clears_a_stray_request_to_stop(club):
    await club.open()
    party = await blind_deal(club)
    lost = lose_a_reply(club, "Играем дальше")
    await party.players[0].type("/stop")
    stray = await stray_among(club, lost)
    await party.players[1].click("Играем дальше", stray)
    assert [message for message in party.messages if button(message, "Играем дальше")] == []


async def test_a_tap_clears_a_stray_call_to_a_cup_match(club):
    await club.open()
    friends = await Friends(club, 3).greet_the_bot()
    await friends[0].type("/cup bura")
    for person in friends:
        await person.click("Участвую")
    lost = lose_a_reply(club, "Сесть")
    await friends[0].click("Начать")
    stray = await stray_among(club, lost)
    reader = next(person for person in friends if person.private is stray.chat)
    await reader.press(stray, button(stray, "Сесть"))
    await club.settle()
    assert stray not in stray.chat.messages


async def test_of_two_score_sheets_only_the_spare_one_is_cleared(club):
    await club.open()
    lost = lose_a_reply(club, "Позови")
    party = await quick_match(club, club.party())
    stray = await stray_among(club, lost)
    (sheet,) = (message for message in party.messages if message.photo and message is not stray)
    for message in (sheet, stray, sheet):
        await party.players[0].click("Позови", message)
    assert [message for message in party.messages if message.photo] == [sheet]


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_late_tap_never_deletes_the_summary_that_its_message_has_become(club, restarted):
    await club.open()
    club.stack(*QUICK_CATCH)
    party = await club.party().start()
    anya = party.players[0]
    messages = party.table, anya.hand
    with patch.object(club.telegram.updates, "push") as held_up:
        taps = [anya.tap(m, m.buttons[-1]["callback_data"]) for m in messages]
    await party.play("Ad 6c Qc")
    await until(lambda: "раздача 2" in party.table.text)
    if restarted:
        await club.kill_and_restart()

    for call in held_up.call_args_list:
        club.telegram.updates.push(*call.args)
    await asyncio.sleep(2)

    assert all(tap.answer.done() for tap in taps)
    assert all(message in message.chat.messages for message in messages)


async def test_a_tap_on_an_old_summary_leaves_it(club):
    await club.open()
    party = await quick_match(club, club.party())
    summary = party.table
    await party.admin.type("/stop")
    await asyncio.sleep(4000)
    await club.restart()
    before = party.messages
    await party.players[0].click("Разбор", summary)
    assert party.messages == before


async def test_a_reply_is_sent_three_times_at_most_and_taps_leave_one_copy(club):
    await club.open()
    (anya,) = club.alone().players
    await anya.type("/start")
    (earlier,) = replies(anya)
    await asyncio.sleep(60)
    club.telegram.glitch = on_sends(Glitch.LOST_REPLY)
    await anya.type("/start")
    await asyncio.sleep(120)
    mend(club)
    _, first, *others = replies(anya)
    assert len(others) == 2

    for message in (earlier, first, *others):
        await anya.click("English", message)

    assert replies(anya) == [earlier, first]


async def test_a_tap_on_a_stray_reply_clears_it_and_revises_the_other(club):
    await club.open()
    (anya,) = club.alone().players
    lost = lose_a_reply(club, "English")
    await anya.type("/start")
    await anya.click("English", await stray_among(club, lost))
    (welcome,) = replies(anya)
    assert "I deal" in welcome.text


async def test_a_picture_whose_replies_are_lost_is_not_followed_by_its_words(club):
    await club.open()
    (anya,) = club.alone().players
    club.telegram.glitch = lambda call: Glitch.LOST_REPLY if call.method == "sendPhoto" else None
    await anya.type("/rules")
    await asyncio.sleep(200)
    assert [bool(message.photo) for message in replies(anya)] == [False, True, True, True]


async def test_an_ephemeral_reply_is_not_multiplied(club):
    await club.open(ephemeral_commands_after=0, one_answer_a_command=False)
    anya = club.party().players[0]
    await club.settle()
    club.telegram.glitch = on_sends(Glitch.LOST_REPLY)
    await anya.type("/history")
    await asyncio.sleep(60)
    assert sum(message.only_for is anya.user for message in replies(anya)) == 2


@pytest.mark.logs_errors
async def test_an_alert_rings_once_and_comes_three_times_at_most(club, caplog):
    operator = await with_operator(club)
    club.telegram.glitch = on_sends(Glitch.LOST_REPLY)
    party = club.party()
    with patch("bot.features.play.chat.guide.how_to_play", side_effect=ZeroDivisionError):
        for _ in range(10):
            await party.admin.type("/help")
    await asyncio.sleep(3600)
    assert len(heard(operator)) == 3
    assert [message.silent for message in operator.in_private()] == [False, True, True]
    assert "cannot be alerted" not in caplog.text


async def test_a_long_pause_ends_once_another_send_is_confirmed(club):
    party = await about_to_deal(club)
    await deal_under(club, party, on_sends(Glitch.NETWORK_DOWN))
    await asyncio.sleep(700)
    mend(club)
    await party.admin.type_privately("/help")
    await until(lambda: all(map(hands_of, party.players)), 1)
