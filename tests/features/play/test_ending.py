"""A rated match is void only by everyone's consent or a neutral admin's word."""

import asyncio

import pytest

from tests.core.kozel24_positions import SWEEP, SWEEP_PLAYS
from tests.support.openings import seated
from tests.support.players import button
from tests.support.scenes import blind_deal, outcomes, second_deal
from tests.support.virtual_time import skip, until

FAST, DAILY = ["На ход"], ["На ход"] * 3
IN_PLAY = [(None, [None] * 4)]
VOID = [("stopped", [None] * 4)]
RED_WINS, BLUE_WINS = [1, 0, 1, 0], [0, 1, 0, 1]


async def blue_is_behind(club, options=()):
    await club.open()
    party = await second_deal(club, options=options)
    return party, party.players


async def test_two_partners_cannot_void_the_match(club):
    party, (anya, boris, _, gena) = await blue_is_behind(club)
    await boris.type("/stop")
    assert "Нужно согласие: Аня или Вера" in party.messages[-1].text
    await gena.type("/stop")
    assert "Нужно согласие" in (await gena.click("Закончить игру")).text
    assert outcomes(club) == IN_PLAY

    await anya.click("Закончить игру")
    assert outcomes(club) == VOID
    assert "В рейтинг партия не идёт" in party.messages[-1].text


async def test_each_of_three_sides_must_agree(club):
    await club.open()
    party = await seated(club, "jacks", 3)
    for player in party.players:
        assert club.ledger.end_reasons() == [None]
        await player.type("/stop")
    assert outcomes(club) == [("stopped", [None] * 3)]


async def test_opponents_who_are_away_have_not_agreed(club):
    party, (_, boris, _, gena) = await blue_is_behind(club, FAST)
    await party.play_until(lambda: party.table.text.count("💤") == 2, [boris, gena])
    await boris.type("/stop")
    await gena.type("/stop")
    assert outcomes(club) == IN_PLAY


@pytest.mark.parametrize("how", ["seated", "after leaving", "anonymously"])
async def test_an_admin_who_plays_cannot_void_the_match(club, how):
    party, (_, boris, *_) = await blue_is_behind(club)
    party.chat.admins.add(boris.user.id)
    if how == "after leaving":
        await boris.type("/leave")
    await boris.type("/stop", anonymously=how == "anonymously")
    if how == "anonymously":
        question = party.messages[-1]
        assert "не у вас" in (await party.players[0].click("Я админ", question)).text
        await boris.click("Я админ", question)
    assert outcomes(club) == IN_PLAY

    await party.admin.type("/stop", anonymously=True)
    await party.admin.click("Я админ")
    assert outcomes(club) == VOID


@pytest.mark.parametrize(("options", "seconds"), [((), 120), (DAILY, (24 + 9) * 3600)])
async def test_a_request_to_stop_lapses(club, options, seconds):
    party, (anya, boris, *_) = await blue_is_behind(club, options)
    await boris.type("/stop")
    request = party.messages[-1]
    await club.restart()
    await skip(seconds - 5)
    assert request in party.messages
    await asyncio.sleep(5)
    assert request not in party.messages

    await anya.type("/stop")
    assert outcomes(club) == IN_PLAY


async def test_a_team_resigns_by_consent_and_it_is_a_rated_loss(club):
    party, (anya, boris, vera, gena) = await blue_is_behind(club)
    await anya.type("/resign")
    request = party.messages[-1]
    assert (request.content.mentions, button(boris.hand, "Сдаёмся")) == ({vera.user.id}, None)
    for label in ("Сдаёмся", "Играем дальше"):
        assert "не у вас" in (await boris.click(label, request)).text
    assert "Нужно согласие" in (await anya.click("Сдаёмся", request)).text
    await club.restart()
    assert outcomes(club) == IN_PLAY

    await vera.click("Сдаёмся", vera.hand)

    assert outcomes(club) == [("resigned", BLUE_WINS)]
    assert "🔴 Аня и Вера сдаются" in party.chat.messages[-1].text
    assert "Вы и Вера сдаётесь" in anya.in_private()[-1].text
    await club.restart()
    await gena.type("/score")
    assert "Гена, ваш счёт: 1 партия, 1 победа" in party.messages[-1].text
    for player in party.players:
        await player.click("Реванш")
    await party.move()


async def test_a_partner_may_refuse_to_resign(club):
    party, (anya, _, vera, _) = await blue_is_behind(club)
    await anya.type_privately("/resign")
    request = party.messages[-1]
    await vera.click("Играем дальше", request)
    assert "уже снято" in (await vera.click("Сдаёмся", request)).text
    assert outcomes(club) == IN_PLAY


async def test_one_player_resigns_at_once_and_loses_the_stake(club):
    await club.open()
    party = await seated(club, "burkozel", 3)
    await party.players[1].type("/resign")
    stored = club.ledger.rows("SELECT won, place, chips FROM match_players ORDER BY seat")
    assert stored == [(1, 1, 50), (0, 3, -100), (1, 1, 50)]
    assert "Борис — в козлах" in party.table.text


async def test_resign_in_a_lobby_or_by_an_onlooker_says_why_not(club):
    await club.open()
    party = club.party()
    await party.gather()
    await party.players[0].type("/resign")
    assert "ещё не началась" in party.messages[-1].text
    await party.players[0].click("Начать")
    await party.admin.type("/resign")
    assert "не за этим столом" in party.messages[-1].text


@pytest.mark.parametrize("then", ["/stop", "/leave"])
async def test_a_side_that_walks_out_loses_even_if_it_led(club, then):
    party, (anya, boris, vera, gena) = await blue_is_behind(club)
    for player in (anya, vera):
        await player.type("/leave")
    await club.restart()
    for player in (boris, gena):
        await player.type(then)
    assert outcomes(club) == [("abandoned", BLUE_WINS)]
    assert any("кто её бросил, тот проиграл" in message.text for message in party.messages)


async def test_a_side_that_comes_back_has_not_walked_out(club):
    _, (anya, boris, vera, _) = await blue_is_behind(club)
    for player in (anya, vera):
        await player.type("/leave")
    await anya.click("вместо: 🔴 Аня")
    for player in (anya, boris):
        await player.type("/stop")
    assert outcomes(club) == VOID


async def test_a_friend_in_a_winners_seat_cannot_void_the_match_for_them(club):
    party, (anya, boris, vera, _) = await blue_is_behind(club)
    for player in (anya, vera):
        await player.type("/leave")
    await party.admin.click("Сесть вместо")
    await boris.type("/stop")
    assert "партия будет засчитана" in party.messages[-1].text
    await party.admin.type("/stop")
    assert outcomes(club) == [("abandoned", RED_WINS)]


async def test_sitting_out_the_clocks_until_the_table_expires_is_a_loss(club):
    party, _ = await blue_is_behind(club, FAST)
    await until(lambda: "на паузе" in party.table.text, 200, 1)
    await skip(7 * 24 * 3600)
    assert outcomes(club) == [("expired", RED_WINS)]


async def test_a_paused_match_that_makes_way_counts_as_it_stands(club):
    party, (anya, boris, *_) = await blue_is_behind(club, FAST)
    await until(lambda: "на паузе" in party.table.text, 200, 1)
    assert "совсем недавно" in (await anya.click("Новый стол")).text
    await skip(600)
    await boris.click("Новый стол")
    assert outcomes(club) == [("replaced", RED_WINS)]


async def test_nobody_can_replace_a_rated_match_that_has_just_been_muted(club):
    party, (anya, *_) = await blue_is_behind(club)
    anya.set_bot_status(party.chat, "restricted")
    await club.settle()
    anya.set_bot_status(party.chat, "member")
    assert "совсем недавно" in (await party.admin.click("Новый стол")).text


async def test_winners_who_tire_of_a_silent_side_do_not_lose_by_leaving(club):
    await club.open()
    party = await blind_deal(club, options=FAST)
    anya, _, vera, _ = party.players
    await party.play_until(lambda: party.table.text.count("💤") == 2, [anya, vera])
    assert club.ledger.match().results == ()
    for player in (anya, vera):
        await player.type("/leave")
    await skip(7 * 24 * 3600)
    assert outcomes(club) == [("expired", RED_WINS)]


async def test_at_a_level_record_the_deal_in_hand_decides(club):
    await club.open()
    party = await blind_deal(club)
    await party.play("Ad Kd Jd 6d")
    party.admin.set_bot_status(party.chat, "kicked")
    await club.settle()
    assert outcomes(club) == [("chat-gone", RED_WINS)]


async def test_a_match_in_which_nothing_parts_the_sides_is_not_rated(club):
    await club.open()
    party = await blind_deal(club)
    party.admin.set_bot_status(party.chat, "kicked")
    await club.settle()
    assert outcomes(club) == [("chat-gone", [None] * 4)]


async def test_a_stand_in_cannot_give_the_match_up_for_those_who_began_it(club):
    party, (_, boris, _, gena) = await blue_is_behind(club, FAST)
    await party.play_until(lambda: party.table.text.count("💤") == 2, [boris, gena])
    for name in ("Аня", "Вера"):
        await boris.click("⋯")
        await boris.click(f"Освободить: {name}")
    await party.admin.click("Сесть вместо")
    await party.admin.type("/resign")
    assert "кто начинал партию" in party.messages[-1].text
    await party.admin.type("/leave")
    await boris.type("/stop")
    assert outcomes(club) == [("abandoned", RED_WINS)]


async def test_a_starter_cannot_sit_down_on_the_other_side(club):
    party, (anya, boris, vera, gena) = await blue_is_behind(club)
    for player in (anya, boris):
        await player.type("/leave")
    await party.play_until(lambda: "раздача 3" in party.table.text, [vera, gena])
    assert "только к своим" in (await boris.click("вместо: 🔴 Аня")).text


async def test_the_computer_wins_nothing_for_a_side_that_has_walked_out(club):
    await club.open()
    club.stack(*SWEEP)
    party = await club.party().start()
    anya, boris, vera, gena = party.players
    await party.play(" ".join(SWEEP_PLAYS.split()[:16]))
    await anya.type("/leave")
    await vera.type("/leave")
    assert "засчитаю поражение" in party.messages[-1].text
    assert "техническое поражение" in boris.hand.text
    await party.play_out([boris, gena])
    assert club.ledger.match().verdict.losers == (1,)
    assert outcomes(club) == [("finished", BLUE_WINS)]
    assert "🏆 🔵" in party.table.text
    assert "козлы!\nПартия засчитана: кто её бросил, тот проиграл." in party.table.text


async def test_when_one_of_several_resigns_the_rest_are_judged_by_the_score(club):
    await club.open()
    party = await seated(club, "jacks", 4)
    await party.play_until(
        lambda: "Очки" in party.table.text and any(club.ledger.match().view(None).points)
    )
    points = club.ledger.match().view(None).points
    await party.players[points.index(min(points))].type("/resign")
    assert outcomes(club) == [("resigned", [int(own == max(points)) for own in points])]
    assert "Очки: " in party.table.text


async def test_consent_to_void_a_match_ends_with_the_deal(club):
    party, (anya, boris, *_) = await blue_is_behind(club, DAILY)
    await anya.type("/stop")
    await party.play_until(lambda: "раздача 3" in party.table.text)
    await boris.type("/stop")
    assert outcomes(club) == IN_PLAY


async def test_a_request_to_stop_moves_none_of_a_hands_buttons(club):
    _, (anya, boris, *_) = await blue_is_behind(club)
    before = anya.hand.content.keyboard
    await boris.type("/stop")
    assert anya.hand.content.keyboard[1:] == before
    assert (bool(button(anya.hand, "Закончить")), button(boris.hand, "Закончить")) == (True, None)


async def test_an_admin_cannot_void_their_match_by_being_forgotten(club):
    party, (_, boris, *_) = await blue_is_behind(club)
    party.chat.admins.add(boris.user.id)
    await boris.type_privately("/forget")
    await boris.click("Да, забыть", boris.in_private()[-1])
    await boris.type("/stop")
    assert outcomes(club) == [("abandoned", RED_WINS)]


async def test_whoever_threw_the_bot_out_loses_even_if_the_news_of_it_comes_late(club):
    party, (anya, *_) = await blue_is_behind(club)
    party.chat.bot_status = "kicked"
    await party.move()
    await asyncio.sleep(2)
    party.chat.bot_status = "member"
    anya.set_bot_status(party.chat, "kicked")
    await club.settle()
    assert outcomes(club) == [("chat-gone", BLUE_WINS)]


async def test_a_player_who_throws_the_bot_out_loses(club):
    party, (anya, *_) = await blue_is_behind(club)
    anya.set_bot_status(party.chat, "kicked")
    await club.settle()
    assert outcomes(club) == [("chat-gone", BLUE_WINS)]


async def test_a_player_who_throws_opponents_out_of_the_group_loses(club):
    party, (anya, boris, _, gena) = await blue_is_behind(club)
    for victim in (boris, gena):
        victim.leave(party.chat)
        club.telegram.updates.unconfirmed[-1].update["message"]["from"] = anya.user.json()
    await club.restart()
    await anya.type("/stop")
    assert outcomes(club) == [("abandoned", BLUE_WINS)]


async def test_with_a_computer_at_the_table_any_second_person_may_agree_to_stop(club):
    await club.open()
    party = club.party(("Аня", "Борис", "Вера"))
    anya, _, vera = party.players
    await party.gather()
    await anya.click("Компьютер")
    await anya.click("Начать")
    await anya.type("/stop")
    assert outcomes(club) == IN_PLAY
    await vera.type("/stop")
    assert outcomes(club) == VOID
