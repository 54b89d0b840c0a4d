"""When there is more to say than the whole bot may send, the game goes on, and misleads nobody."""

import asyncio

import pytest

from bot.features.play.chat.placing import HandPlacing
from bot.sandbox.telegram import Glitch
from bot.tables import waits
from bot.telegram.delivery import allowance
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.gate import RateGate
from bot.telegram.presenter import Presenter
from tests.support.openings import seated, stack
from tests.support.pace import play_deals
from tests.support.players import button, cards_in, is_taken_for_a_double_tap, marked_cards
from tests.support.scenes import HANDS, QUICK_CATCH, blind_deal, quick_match, second_deal
from tests.support.virtual_time import now, until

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


@pytest.mark.parametrize(
    "tapped",
    [
        ("act", 1, "0 play 6c"),
        ("act", 2, "0 wink more"),
        ("select", 1, "0 6c"),
        ("palette", 1, "0 open"),
    ],
)
async def test_an_away_player_is_brought_back_by_a_tap_that_a_lagging_hand_would_hold_back(
    club, monkeypatch, tapped
):
    await club.open()
    party = await second_deal(club, options=["На ход"])
    anya, *others = party.players
    await party.play_until(lambda: "💤" in party.table.text, others)
    monkeypatch.setattr(HandPlacing, "is_behind", lambda *_: True)

    said = (await anya.tap_withheld(*tapped, anya.hand)).text

    assert "снова в игре" in said
    await until(lambda: "💤" not in party.table.text, 5)


async def cramped_party(club, game="", options=()):
    """Hands are in the group, and share its allowance."""
    settings = {"ephemeral_calls": "counted"}
    await club.open(real_limits=True, ephemeral_counts=True, settings=settings)
    return await club.party().start("group", options, game=game)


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


async def test_a_tap_that_comes_while_the_move_before_it_is_being_stored_is_held_back(club):
    anya, *_, gena = (await behind_by_a_card(club)).players

    _, answer = await asyncio.gather(gena.click("Td"), anya.click("Kc"))

    assert answer.text.startswith("Карты ещё не обновились.")
    assert club.ledger.actions() == ["2 play Ad", "3 play Td"]


async def with_a_trick_just_taken(club, monkeypatch):
    """Return Вера, whose hand still shows the trick that she has taken, and the answer to it."""
    await club.open(settings={"pause_seconds": 0})
    stack(club, "burkozel", "6h 7s 8d 9d", "7h 6s 7d Js", "Ah As Ts 6d", shown="9c")
    *others, vera = (await seated(club, "burkozel", 3)).players
    for player, card in zip(others, ("6h", "7h"), strict=True):
        await until(lambda player=player: player.choices)
        await player.click(card)
        await player.click("Ходить")
    await until(lambda: vera.choices)
    await vera.click("Ah")
    await asyncio.sleep(1)
    monkeypatch.setattr(RateGate, "is_short", True)
    club.telegram.glitch = lambda call: Glitch.HANG if call.method.startswith("edit") else None
    answer = await vera.click("Ходить")
    await asyncio.sleep(1)
    return vera, answer


async def test_whoever_takes_a_trick_from_a_lagging_hand_is_told_so(club, monkeypatch):
    _, answer = await with_a_trick_just_taken(club, monkeypatch)
    assert answer.text == "Взятка ваша, заходите."


async def test_nobody_is_told_to_lead_a_last_trick_that_plays_itself(club):
    await club.open(settings={"pause_seconds": 5})
    party = await blind_deal(club)
    await party.play_until(lambda: len(club.ledger.actions()) == 20)

    leader = party.players[club.ledger.match().turn]

    assert (await leader.click("🔄")).text == "Взятка ваша."


async def test_a_lagging_hand_keeps_every_mark_and_holds_back_the_move_itself(club, monkeypatch):
    vera, _ = await with_a_trick_just_taken(club, monkeypatch)
    await vera.click("Ходить")  # With nothing marked, it must not use up the warning.

    answers = [(await vera.click(label)).text for label in ("As", "Ts", "Ходить")]

    assert [said.split()[0] for said in answers] == ["Отмечено:", "Отмечено:", "Карты"]
    assert cards_in(answers[-1].partition("Отмечено:")[2]) == ["As", "Ts"]
    assert len(club.ledger.actions()) == 3
    await asyncio.sleep(1)
    await vera.click("Ходить")
    assert club.ledger.actions()[3:] == ["2 play As Ts"]


async def test_a_tap_on_a_card_that_is_gone_does_not_use_up_the_warning(club, monkeypatch):
    await club.open()
    party = await blind_deal(club)
    await party.play("Ad Td Kc")
    boris = party.players[1]
    monkeypatch.setattr(HandPlacing, "is_behind", lambda *_: True)
    monkeypatch.setattr(HandPlacing, "is_untold", lambda *_: True)
    await asyncio.sleep(1)

    gone = await boris.tap_withheld("act", 1, "1 play Ad", boris.hand)
    own = await boris.press(boris.hand, boris.choices[0])

    assert gone.text.startswith("Эти карты устарели")
    assert own.text.startswith("Карты ещё не обновились")


async def test_a_mark_that_is_not_drawn_yet_comes_off_at_a_second_tap_but_not_at_a_double_one(club):
    player = await (await cramped_party(club, "burkozel")).on_turn()
    hand, card = player.hand, button(player.hand, player.cards[0])

    answers = [await player.press(hand, card), await player.press(hand, card)]
    await asyncio.sleep(1)
    answers.append(await player.press(hand, card))

    assert answers[0].text.startswith("Отмечено")
    assert is_taken_for_a_double_tap(answers[1])
    assert answers[2].text == "Ничего не отмечено."


async def test_a_hand_that_is_asked_for_again_just_after_a_mark_comes_at_once(club):
    party = await cramped_party(club, "burkozel")
    await asyncio.sleep(60)
    waiting = party.players[party.players.index(await party.on_turn()) - 1]
    await waiting.click("Мои карты", party.table)
    await asyncio.sleep(1)
    await waiting.click(waiting.cards[0])
    await asyncio.sleep(1)
    asked_at = now()

    await waiting.click("Мои карты", party.table)

    assert now() - asked_at < 1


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


async def in_their_turns(party, cards):
    """Return the answer to the last card."""
    for card in cards.split():
        player = await until(
            lambda card=card: next(
                (p for p in party.players if p.choices and button(p.hand, card)), None
            ),
            90,
        )
        answer = await player.click(card)
    return answer


@pytest.mark.parametrize(
    ("label", "is_held_back"),
    [("Масти нет", True), ("Прицеп", True), ("мажь", True), ("Козырей мало", False)],
)
async def test_a_signal_about_a_trick_that_the_hand_may_not_show_waits_for_a_second_tap(
    club, monkeypatch, label, is_held_back
):
    await club.open()
    party = await second_deal(club)
    vera = party.players[2]
    await party.play("Ah")
    await vera.click("Моргнуть")
    await asyncio.sleep(1)
    monkeypatch.setattr(HandPlacing, "is_behind", lambda *_: True)

    said = (await vera.click(label)).text

    assert ("ещё не обновились" in said and "Т♥" in said) == is_held_back
    assert ("wink" in club.ledger.actions()[-1]) != is_held_back
    if is_held_back:
        await asyncio.sleep(1)
        assert (await vera.click(label)).text.startswith("Моргнули")


async def test_a_signal_about_the_led_suit_is_held_back_once_a_trick(club, monkeypatch):
    await club.open()
    party = await second_deal(club)
    _, boris, _, gena = party.players
    await party.play("Ah")
    await gena.click("Моргнуть")
    await asyncio.sleep(1)
    monkeypatch.setattr(HandPlacing, "is_behind", lambda *_: True)
    assert "ещё не обновились" in (await gena.click("Прицеп")).text

    await party.play("Th")
    await asyncio.sleep(1)
    assert (await gena.click("Прицеп")).text.startswith("Моргнули")

    await party.play("As 6h")
    await asyncio.sleep(1)
    said = (await boris.tap_withheld("act", 2, "1 wink more", boris.hand)).text
    assert "Прошлая взятка: Аня\u00a0Т♥" in said


async def test_the_five_seconds_for_a_call_begin_when_every_hand_shows_them(club):
    club.stack(*QUICK_CATCH)
    party = await cramped_party(club, options=["Жульничать"])
    await in_their_turns(party, "Ad 6c Qc")

    await until(lambda: all("Пять секунд" in own.hand.text for own in party.players), 30)
    await asyncio.sleep(waits.CHEAT_CALL_SECONDS - 0.5)
    assert club.ledger.match(party.table_id).deal.street.waiting
    await asyncio.sleep(1.5)
    assert club.ledger.match(party.table_id).result


async def test_a_hand_that_is_never_delivered_holds_those_seconds_back_only_for_a_while(
    club, monkeypatch
):
    await club.open()
    club.stack(*QUICK_CATCH)
    party = await club.party().start(options=["Жульничать"])
    await party.play("Ad 6c")
    monkeypatch.setattr(MessageBoard, "is_current", lambda *_: False)
    await in_their_turns(party, "Qc")
    began = now()

    await until(lambda: club.ledger.match(party.table_id).result, 60)

    assert now() - began == pytest.approx(35, abs=1.5)


async def restart_with_a_late_redraw(club, monkeypatch):
    redraw = Presenter.redraw

    async def redraw_late(*arguments):
        await asyncio.sleep(20)
        await redraw(*arguments)

    monkeypatch.setattr(Presenter, "redraw", redraw_late)
    await club.kill_and_restart()


@pytest.mark.parametrize("tempo", [[], ["На ход"] * 2], ids=["usual", "by the hour"])
async def test_after_a_restart_the_seconds_for_a_call_wait_for_the_hands_to_be_redrawn(
    club, monkeypatch, tempo
):
    await club.open()
    club.stack(*QUICK_CATCH)
    party = await club.party().start(options=["Жульничать", *tempo])
    await in_their_turns(party, "Ad 6c Qc")
    await restart_with_a_late_redraw(club, monkeypatch)
    began = now()

    await until(lambda: club.ledger.match(party.table_id).result, 60)

    assert now() - began == pytest.approx(25, abs=1.5)


async def test_after_a_restart_one_players_tap_brings_every_hand_up_to_date(club, monkeypatch):
    await club.open()
    club.stack(*QUICK_CATCH)
    party = await club.party().start(options=["Жульничать"])
    anya, *_, gena = party.players
    await in_their_turns(party, "Ad 6c")
    club.telegram.glitch = lambda call: Glitch.HANG if call.method.startswith("edit") else None
    await in_their_turns(party, "Qc")
    await restart_with_a_late_redraw(club, monkeypatch)
    club.telegram.glitch = lambda call: None
    assert "Пять секунд" not in gena.hand.text

    await anya.tap_withheld("palette", 1, "0 close", anya.hand)

    await until(lambda: "Пять секунд" in gena.hand.text, 0.5)
    assert club.ledger.match(party.table_id).deal.street.waiting


async def test_the_five_seconds_for_a_call_wait_for_the_table_if_a_player_has_no_hand(club):
    club.stack(*QUICK_CATCH)
    settings = {"ephemeral_calls": "counted"}
    await club.open(real_limits=True, ephemeral_counts=True, settings=settings)
    party = await club.party().start(None, ["Жульничать"])
    anya, boris, _, gena = party.players
    for player in (anya, boris, gena):
        await player.click("Мои карты")
    await in_their_turns(party, "Ad 6c Qc")

    await until(lambda: "Пять секунд" in party.table.text, 30)
    await asyncio.sleep(waits.CHEAT_CALL_SECONDS - 0.5)
    assert club.ledger.match(party.table_id).deal.street.waiting


async def test_a_card_that_ends_a_deal_is_acknowledged_where_hands_share_a_groups_allowance(club):
    club.stack(*QUICK_CATCH)
    party = await cramped_party(club)
    assert (await in_their_turns(party, "Ad 6c Qc")).text == "Принято."


async def test_a_tap_on_a_card_already_played_says_that_the_hand_is_old_and_hurries_it(club):
    club.stack(*HANDS)
    party = await cramped_party(club)
    vera = party.players[2]
    await asyncio.sleep(60)
    await in_their_turns(party, "Ad")
    await asyncio.sleep(1)

    said = (await vera.click("Ad")).text

    assert said.startswith("Эти карты устарели, свежие уже в пути. Ходит Гена.")
    await until(lambda: not vera.choices, 1)


async def test_a_tap_on_the_last_deals_hand_says_that_it_is_old_and_hurries_it(club):
    club.stack(*QUICK_CATCH)
    club.stack(*HANDS)
    party = await cramped_party(club)
    vera = party.players[2]
    await asyncio.sleep(60)
    await in_their_turns(party, "Ad 6c Qc")
    await until(lambda: len(club.ledger.records()) == 2)

    said = (await vera.click("Td")).text

    assert said.startswith("Эти карты устарели")
    await until(lambda: "раздача 2" in vera.hand.text, 5)


async def test_the_last_vote_for_a_rematch_is_answered_and_a_further_one_leads_to_the_new_table(
    club,
):
    await club.open()
    party = await quick_match(club, club.party())
    summary, gena = party.table, party.players[3]
    again = button(summary, "Реванш")
    answers = [await player.press(summary, again) for player in party.players]
    await asyncio.sleep(1)

    assert answers[-1].text == "Все за — играем реванш!"
    assert (await gena.press(summary, again)).text.startswith("Это кнопка с прошлого стола.")
    assert (await party.admin.press(summary, again)).text.startswith("Этого стола уже нет")
