"""/selftest must find out each thing that the sandbox has been switched to do."""

import asyncio
import re
from dataclasses import fields

import pytest

from bot.sandbox.switches import Switches
from tests.support.operators import asked, heard, with_operator
from tests.support.players import button
from tests.support.virtual_time import now, until

YES, NO, UNKNOWN = "yes", "no", "not found out"
SENT, ARRIVE, EDITS_ARRIVE = "Ephemeral messages can be sent", "They arrive", "Their edits arrive"
TOPIC, REUSED = "A tap on one names its topic", "A deleted one's id is used again"
SECOND, AFTER_ANSWER = "A second one for one tap is taken", "One after the tap's answer is taken"
LONG, LONG_EDIT = "One over 1,024 characters is taken", "An edit over 1,024 characters is taken"
LATE, COMMAND = "A late edit is taken", "A command from the menu came as ephemeral"
ANSWER, SECOND_ANSWER = "An answer to it is taken", "A second answer is taken"
COUNT = "Ephemeral calls count against the group's limit"
BURSTS, MINUTE = "Bursts are limited", "Calls in a minute are limited"
STALLS = "The server holds calls back instead of a 429"
DELETIONS = "Deletions count against the group's limit"

OF_EPHEMERAL = {
    **dict.fromkeys((SENT, ARRIVE, EDITS_ARRIVE, SECOND, AFTER_ANSWER, LATE, COMMAND, ANSWER), YES),
    **dict.fromkeys((TOPIC, LONG, LONG_EDIT, REUSED, SECOND_ANSWER, COUNT), NO),
}
USUAL = OF_EPHEMERAL | {BURSTS: YES, MINUTE: YES, STALLS: NO, DELETIONS: NO}
UNSEEN = dict.fromkeys((ARRIVE, EDITS_ARRIVE, TOPIC), UNKNOWN)
CASES = [
    ({}, {}),
    ({"ephemeral_counts": True}, {COUNT: YES}),
    ({"deletions_count": True}, {DELETIONS: YES}),
    ({"ephemeral_counts": True, "deletions_count": True}, {COUNT: YES, DELETIONS: YES}),
    ({"ephemeral_counts": True, "stall_over_limit": True}, {COUNT: YES, STALLS: YES}),
    ({"answer_closes_window": True}, {AFTER_ANSWER: NO, REUSED: UNKNOWN}),
    ({"one_answer_a_command": False}, {SECOND_ANSWER: YES}),
    ({"longest_ephemeral_send": 4096}, {LONG: YES}),
    ({"ephemeral_edit_seconds": 120, "late_edit_error": "EDIT_<TIME>_EXPIRED"}, {LATE: NO}),
    (
        {"ephemeral_edit_seconds": 5},
        {EDITS_ARRIVE: NO, LONG_EDIT: UNKNOWN, COUNT: UNKNOWN, LATE: NO},
    ),
    ({"old_server": True}, dict.fromkeys(OF_EPHEMERAL, UNKNOWN) | {SENT: NO}),
    ({"lose_ephemeral_sends": True}, UNSEEN),
    ({"lose_ephemeral_edits": True}, {EDITS_ARRIVE: UNKNOWN}),
    ({"reuse_ephemeral_ids": True}, {REUSED: YES}),
    ({"ephemeral_thread_ids": True}, {TOPIC: YES}),
    ({"ephemeral_commands_after": 9999}, {COMMAND: NO, ANSWER: UNKNOWN, SECOND_ANSWER: UNKNOWN}),
    ({"group_bursts_limited": False}, {BURSTS: NO}),
    ({"stall_over_limit": True}, {STALLS: YES}),
    ({"group_per_minute": 999}, {BURSTS: NO, MINUTE: NO, STALLS: UNKNOWN, DELETIONS: UNKNOWN}),
    ({"round_trip": 0.5}, {}),
    # These make no difference to it.
    ({"edits_count_as_posts": True, "privacy_mode": False, "groups_allowed": False}, {}),
    ({"private_per_second": 0.5, "private_burst": 1, "total_per_second": 30}, {}),
    ({"old_app_ephemeral": "placeholder", "old_app_disabled_button": "hidden"}, {}),
    ({"main_mini_app": "https://kozel.example", "private_topics": True}, {}),
    ({"test_environment": True}, {}),
]


async def in_a_forum(club, language="en", **switches):
    operator = await with_operator(club, real_limits=True, **switches)
    party = club.party(forum=True, users=[operator.user, club.telegram.add_user("Аня")])
    await asyncio.sleep(30)
    club.ledger.rows("INSERT INTO languages VALUES (?, ?)", party.chat.id, language)
    club.ledger.rows("COMMIT")
    await club.restart()
    await asyncio.sleep(90)
    return operator, party


async def begun(party):
    await party.admin.type("/selftest")
    offer = await until(lambda: party.messages and party.messages[-1])
    await party.admin.press(offer, offer.buttons[0])
    return offer


async def report_of(party, *, helping=True):
    """The operator does whatever their phone shows that they are asked to."""
    operator, done, began = party.admin, set(), now()
    await begun(party)
    while not (found := [m for m in party.messages if "kozel-bot" in m.text]):
        assert now() - began < 420
        for message in operator.in_group() if helping else ():
            if (step := re.match(r"🔧 \w+ (\d)", message.text)) and step[1] not in done:
                done.add(step[1])
                if message.buttons:
                    await operator.press(message, message.buttons[0])
                else:
                    await operator.type("/help")
        await asyncio.sleep(1)
    return found[0].text


def answers(report):
    found = dict(re.findall(r"(?m)^(.+?): (yes|no|not found out)\b", report))
    return {question: found[question] for question in USUAL}


def test_every_switch_of_the_sandbox_is_tried():
    assert {name for switches, _ in CASES for name in switches} == {
        switch.name for switch in fields(Switches)
    }


@pytest.mark.parametrize(("switches", "differences"), CASES, ids=["+".join(s) for s, _ in CASES])
async def test_it_reports_what_this_telegram_does_and_leaves_only_the_report(
    club, switches, differences
):
    operator, party = await in_a_forum(club, **switches)

    report = await report_of(party)

    assert answers(report) == USUAL | differences
    assert switches.get("late_edit_error", "") in report
    assert not re.search(rf"{-party.chat.id}|{operator.user.id}|Ольга|Дача", report)
    ours = [m for m in party.chat.messages if m.sender.is_bot and m.thread == party.thread]
    assert [message.text for message in ours] == [report]


async def test_an_operator_who_walks_away_still_gets_what_needs_no_help(club):
    _, party = await in_a_forum(club)
    unasked = dict.fromkeys((COMMAND, ANSWER, SECOND_ANSWER), UNKNOWN)
    assert answers(await report_of(party, helping=False)) == USUAL | UNSEEN | unasked


async def test_an_admin_bot_claims_nothing_about_windows_that_it_does_not_need(club):
    _, party = await in_a_forum(club, answer_closes_window=True)
    party.admin.set_bot_status(party.chat, "administrator")
    report = await report_of(party)
    assert answers(report) == USUAL | dict.fromkeys((SECOND, AFTER_ANSWER, SECOND_ANSWER), UNKNOWN)
    assert "The bot is an admin: yes" in report


async def test_what_it_finds_is_used_at_once_and_after_a_restart(club):
    operator, party = await in_a_forum(club, "ru", ephemeral_counts=True)
    assert "EPHEMERAL_CALLS=counted" in await report_of(party)
    await club.restart()
    await asyncio.sleep(2)  # the last run may have spent the private chat's allowance
    assert "(counted)" in await asked(operator, "/stats")

    floods = len(club.errors(429))
    other = await club.party().start("group")
    await other.play_until(lambda: len(club.ledger.actions()) > 12)
    assert len(club.errors(429)) == floods


async def test_if_the_group_cannot_be_told_the_operator_is(club):
    operator, party = await in_a_forum(club)
    await begun(party)
    party.admin.set_bot_status(party.chat, "kicked")
    await until(lambda: heard(operator), 420, step=1)
    assert "bot was kicked" in heard(operator)[-1]


async def test_it_runs_only_for_an_operator_once_and_in_a_group_with_no_match(club):
    operator = await with_operator(club)
    assert "в группе" in await asked(operator, "/selftest")
    users = [operator.user, *map(club.telegram.add_user, ("Аня", "Борис", "Вера", "Гена"))]
    playing, quiet = await club.party(users=users).start(), club.party(users=users)
    await playing.admin.type("/selftest")
    assert "идёт партия" in playing.messages[-1].text

    await quiet.admin.type("/selftest")
    offer = quiet.messages[-1]
    start = button(offer, "Начать проверку")
    assert "для владельца" in (await quiet.players[0].press(offer, start)).text
    await quiet.admin.press(offer, start)
    assert "уже идёт" in (await quiet.admin.press(offer, start)).text
    await club.restart()
    assert "больше не работает" in (await quiet.admin.forge("0:selftest:2:", offer)).text
