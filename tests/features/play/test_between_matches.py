import asyncio

import pytest

from tests.core.kozel24_positions import SWEEP, SWEEP_PLAYS
from tests.support.players import button
from tests.support.scenes import quick_match, replies
from tests.support.virtual_time import skip, until


async def three_want_a_rematch(club):
    await club.open()
    party = await quick_match(club, club.party())
    for player in party.players[:3]:
        await player.click("Реванш")
    return party


@pytest.mark.parametrize("command", ["/kozel", "/bura"])
async def test_an_onlooker_does_not_break_up_a_rematch(club, command):
    party = await three_want_a_rematch(club)
    await party.admin.type(command)
    assert party.table.text.startswith("🐐 Стол 2 ·")
    await party.players[3].click("Реванш", party.players[3].in_private()[-1])
    assert party.table.text.startswith("🐐 Стол 1 · Козёл · слепая раздача")


async def test_a_rematch_that_stalls_makes_way_and_keeps_its_seats(club):
    party = await three_want_a_rematch(club)
    await skip(600)
    await party.admin.type("/kozel")
    assert "🔴 Аня и Вера\n🔵 Борис и Админ" in party.table.text


async def test_a_player_turns_a_stalled_rematch_into_a_lobby(club):
    party = await three_want_a_rematch(club)
    await party.players[1].type("/kozel")
    assert "🔴 Аня и Вера\n🔵 Борис · нужен напарник" in party.table.text


async def test_at_a_day_a_move_the_rematch_waits_two_moves(club):
    await club.open()
    club.stack(*SWEEP)
    party = await club.party().start(options=["На ход"] * 3)
    await party.play(" ".join(SWEEP_PLAYS.split()[:20]))
    await until(lambda: party.is_over)
    await skip((47 + 3 * 9) * 3600)  # and three nights
    assert button(party.table, "Реванш")
    await skip(3600)
    assert not button(party.table, "Реванш")


def calls_to(player):
    return sum("собирают стол" in message.text for message in player.in_private())


async def test_people_who_gather_at_a_lobby_left_standing_call_those_who_asked(club):
    await club.open()
    party = club.party()
    anya, boris, *_ = party.players
    await anya.type("/kozel")
    await anya.click("Встать")
    await party.admin.type_privately("/start")
    await party.admin.type("/callme")

    for player in (boris, anya):
        await player.click("Сесть")
        await asyncio.sleep(2)
        assert calls_to(party.admin) == 1


async def test_a_call_is_not_spent_on_a_lobby_where_its_asker_sits(club):
    await club.open()
    party = await quick_match(club, club.party())
    *stayed, gena = party.players
    await stayed[0].type("/callme")
    await gena.type("/leave")
    for player in stayed:
        await player.click("Реванш")
    await party.admin.type("/stop")
    assert calls_to(stayed[0]) == 0

    await gena.type("/kozel")
    await until(lambda: calls_to(stayed[0]))


@pytest.mark.parametrize(
    ("where", "seconds", "said"),
    [
        *((where, 0, "я вас забыл") for where in ("in public", "ephemerally", "in private")),
        *((where, 600, "ничего не стёр") for where in ("ephemerally", "in private")),
    ],
)
async def test_the_forget_question_is_replaced_by_its_outcome(club, where, seconds, said):
    await club.open(ephemeral_commands_after=0 if where == "ephemerally" else 999)
    anya = club.party().players[0]
    await club.settle()
    await (anya.type_privately if where == "in private" else anya.type)("/forget")
    question = replies(anya, anya.private if where == "in private" else None)[-1]
    await skip(seconds)
    await anya.click("Да, забыть", question)
    assert (said in question.text, question.buttons) == (True, [])


async def test_a_lobby_keeps_each_games_options_while_another_is_looked_at(club):
    await club.open()
    party = club.party(("Аня", "Борис"))
    anya = party.players[0]
    await party.gather(["Спас"])
    await anya.type("/bura")
    await anya.click("Настройки")
    await anya.click("Сброс")
    await club.restart()

    await anya.type("/kozel козёл")
    await until(lambda: "Спас 31" in party.table.text)
    await anya.type("/bura")
    await until(lambda: "втёмную" in party.table.text)
