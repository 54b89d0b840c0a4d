"""When there is more to say than the whole bot may send, the game goes on, and misleads nobody."""

import asyncio

from bot.features.play.chat.placing import HandPlacing
from bot.telegram.delivery import allowance
from bot.telegram.delivery.gate import RateGate
from tests.support.pace import play_deals
from tests.support.players import button, is_taken_for_a_double_tap, marked_cards
from tests.support.scenes import HANDS, QUICK_CATCH, blind_deal, second_deal
from tests.support.virtual_time import until

ONE_CALL_A_SECOND = {"total_messages_per_second": 1}


async def behind_by_a_card(club):
    """Вера has led, and only Гена has been told."""
    await club.open(settings=ONE_CALL_A_SECOND)
    party = await blind_deal(club)
    await asyncio.sleep(15)
    _, _, vera, gena = party.players
    await vera.click("Ad")
    await until(lambda: gena.choices)
    return party


async def test_the_next_turn_goes_first_and_then_the_hand_that_still_asks_for_a_move(
    club, monkeypatch
):
    monkeypatch.setattr(allowance, "OLDEST_EVERY", 1000)
    party = await behind_by_a_card(club)
    anya, _, vera, _ = party.players
    assert vera.choices

    await until(lambda: not vera.choices)

    assert "Т♦" not in anya.hand.text + party.table.text
    await until(lambda: "Т♦" in anya.hand.text and "Т♦" in party.table.text)


async def test_whoever_moves_is_told_what_has_happened_and_that_their_hand_will_lag(club):
    gena = (await behind_by_a_card(club)).players[3]

    said = (await gena.click("Td")).text

    assert said.startswith("Ходит Аня. На столе:")
    assert said.endswith("Карты обновятся к вашему ходу.")


async def test_the_move_that_ends_a_match_is_not_answered_as_one_that_came_too_late(
    club, monkeypatch
):
    await club.open()
    for _ in range(3):
        club.stack(*QUICK_CATCH)
    party = await club.party().start()
    monkeypatch.setattr(RateGate, "is_short", True)

    await party.play_until(lambda: party.is_over)

    answers = [call.params.get("text") for call in club.calls if "answerCall" in call.method]
    assert answers[-1] == "Принято."


async def test_an_away_players_first_tap_brings_them_back_though_their_hand_lags(club, monkeypatch):
    await club.open()
    party = await second_deal(club, options=["На ход"])
    anya, *others = party.players
    await party.play_until(lambda: "💤" in party.table.text, others)
    await party.play_until(lambda: anya.choices, others)
    monkeypatch.setattr(HandPlacing, "is_behind", lambda *_: True)

    said = (await anya.press(anya.hand, anya.choices[0])).text

    assert "ещё не обновились" not in said
    await until(lambda: "💤" not in party.table.text, 5)


async def cramped_party(club, game=""):
    """Hands are in the group, and share its allowance."""
    settings = {"ephemeral_calls": "counted"}
    await club.open(real_limits=True, ephemeral_counts=True, settings=settings)
    return await club.party().start("group", game=game)


async def test_the_first_tap_on_a_hand_that_does_not_show_its_turn_yet_only_shows_the_trick(club):
    anya, *_, gena = (await behind_by_a_card(club)).players
    await gena.click("Td")

    said = (await anya.click("Kc")).text

    assert said.startswith("Карты ещё не обновились. Уверены — нажмите ещё раз. Ваш ход. На столе")
    assert is_taken_for_a_double_tap(await anya.press(anya.hand, button(anya.hand, "Kc")))
    assert len(club.ledger.actions()) == 2
    await anya.click("Kc")
    assert club.ledger.actions()[2:] == ["0 play Kc"]


async def test_so_does_it_where_hands_share_a_groups_allowance(club):
    club.stack(*HANDS)
    anya, _, vera, gena = (await cramped_party(club)).players
    await until(lambda: vera.choices, 60)
    await vera.click("Ad")
    await until(lambda: gena.choices, 60)
    await gena.click("Td")

    assert (await anya.click("Kc")).text.startswith("Карты ещё не обновились.")
    assert len(club.ledger.actions()) == 2


async def test_a_mark_that_is_not_drawn_yet_comes_off_at_a_second_tap_but_not_at_a_double_one(club):
    player = await (await cramped_party(club, "burkozel")).on_turn()
    hand, card = player.hand, button(player.hand, player.cards[0])

    answers = [await player.press(hand, card), await player.press(hand, card)]
    await asyncio.sleep(1)
    answers.append(await player.press(hand, card))

    assert answers[0].text.startswith("Отмечено")
    assert is_taken_for_a_double_tap(answers[1])
    assert answers[2].text == "Ничего не отмечено."


async def test_a_second_tap_on_the_button_that_plays_marked_cards_says_whose_turn_it_is(club):
    await club.open()
    party = await club.party().start(game="burkozel")
    player = await party.move()
    await asyncio.sleep(1)
    assert (await player.click("Ходить")).text.startswith("Сейчас не ваш ход")


async def test_with_calls_to_spare_a_move_gets_no_toast(club):
    await club.open(real_limits=True)
    party = await blind_deal(club)
    assert (await party.players[2].click("Ad")).text == ""


async def test_where_hands_share_a_groups_allowance_marks_cost_no_call_unless_the_player_waits(
    club,
):
    party = await cramped_party(club, "burkozel")
    await asyncio.sleep(60)
    player = await party.on_turn()
    await player.click(player.cards[0])
    await until(lambda: marked_cards(player.hand), 5)
    await player.press(player.hand, button(player.hand, "Ходить"))
    before = len(club.calls)

    pace, _ = await play_deals(club, party, deals=1, think_seconds=2)

    edits = sum(call.method == "editEphemeralMessageText" for call in club.calls[before:])
    assert pace.decisions > 10
    assert edits < 1.3 * pace.decisions
