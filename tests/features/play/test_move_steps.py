"""Moves, by a player or for one."""

import pytest

from bot.tables.denials import Denial
from bot.tables.table import Pause
from kozel_core import Illegal, Verb
from tests.core.kozel24_positions import ONE_TRUMP, SWEEP, SWEEP_PLAYS
from tests.core.positions import blind
from tests.core.positions import table as position_of
from tests.support.tables import (
    ANYA,
    BORIS,
    DASHA,
    GENA,
    VERA,
    between_deals,
    denied,
    gathered,
    played_out,
    playing,
    second_deal,
    sweep,
)


def actions(table):
    return [str(action) for action in table.match.deal.actions]


def winkers(table):
    return {signal.seat for signal in table.match.deal.signals}


def missed(table, seat):
    return table.seat(seat).misses, table.seat(seat).cards_missed


def street(cut="offer-cut"):
    return second_deal(street="on").do(f"3 {cut}")


def waiting_for_calls():
    return blind(*SWEEP, street="on").after(SWEEP_PLAYS)


def test_a_player_plays_their_card():
    assert actions(playing().act(ANYA, "0 play Ah")) == ["0 play Ah"]


@pytest.mark.parametrize(
    ("table", "user", "deal", "denial"),
    [
        (playing(), DASHA, 2, Denial.NOT_SEATED),
        (playing().leave(ANYA), ANYA, 2, Denial.NOT_SEATED),
        (playing(), VERA, 2, Denial.NOT_YOUR_HAND),
        (playing(), ANYA, 1, Denial.OLD_DEAL),
        (gathered(), ANYA, 1, Denial.NOT_STARTED),
        (played_out(), ANYA, 1, Denial.FINISHED),
        (played_out().asleep(ANYA), ANYA, 1, Denial.FINISHED),
    ],
)
def test_a_button_works_only_for_its_seats_player_in_its_own_deal(table, user, deal, denial):
    with denied(denial):
        table.act(user, "0 play Ah", deal)


def test_the_games_rules_have_the_last_word():
    with pytest.raises(Illegal):
        playing().act(BORIS, "1 play Th")


def test_after_a_missed_move_a_tap_on_a_card_only_takes_the_seat_back():
    table = playing().marked(ANYA, misses=1, cards_missed=1).act(ANYA, "0 play Ah")
    assert table == playing()


def test_a_move_ends_a_pause():
    assert playing().pause(Pause.QUIET).act(ANYA, "0 play Ah").is_running


def test_only_the_clock_ends_the_wait_for_calls():
    table = playing(waiting_for_calls())
    with denied(Denial.STALE_BUTTON):
        table.act(GENA, "3 score")
    assert table.move_automatically().is_finished


def test_an_answer_to_one_offer_is_not_taken_for_an_answer_to_another():
    table = playing(second_deal(*ONE_TRUMP))
    with denied(Denial.ALREADY_SO):
        table.act(BORIS, "1 pass", offer="redeal")
    assert actions(table.act(BORIS, "1 pass", offer="swap")) == ["1 pass"]
    assert actions(table.act(BORIS, "1 pass")) == ["1 pass"]


def test_an_answer_when_nothing_is_asked_is_for_the_rules_to_refuse():
    with pytest.raises(Illegal):
        playing().act(ANYA, "0 pass", offer="swap")


def test_a_nudge_lasts_until_the_move_and_a_signal_is_not_one():
    nudged = playing().nudge()
    assert nudged.act(ANYA, "0 wink strong").nudged is True
    assert nudged.act(ANYA, "0 play Ah").nudged is False
    assert playing().act(ANYA, "0 wink strong").nudged is False


def test_a_request_to_stop_outlasts_a_move_but_not_the_match():
    assert playing().stop(BORIS).act(ANYA, "0 play Ah").proposal
    assert playing(sweep(23)).stop(BORIS).move_automatically().proposal is None


def test_the_next_deal_is_shuffled_and_nobody_has_seen_its_hands():
    table = between_deals().leave(ANYA)
    following = table.next_deal()
    assert (following.decision, following.history.former_seats) == ((2, 0), ())
    assert following.match.deal.deck != table.next_deal(seed=1).match.deal.deck


def test_a_computers_move_is_the_one_that_it_thought_of():
    table = playing(second_deal(signals="off"), computers=(0,))
    for move in ("0 play Ah", "0 play Kc"):
        assert actions(table.move_automatically(move)) == [move]


def test_when_the_time_runs_out_the_bot_moves_for_the_player():
    table = playing().nudge().time_out()
    assert (table.match.turn, missed(table, 0), table.nudged) == (1, (1, 1), False)
    assert not table.seat(0).plays_itself


def test_after_two_misses_in_a_row_the_seat_plays_itself():
    table = playing().marked(ANYA, misses=1, cards_missed=1).time_out()
    assert missed(table, 0) == (2, 2)
    assert (table.seat(0).plays_itself, table.seat(0).looks_absent) == (True, True)


def test_a_missed_offer_does_not_show_who_was_asked():
    table = playing(second_deal(*ONE_TRUMP)).marked(BORIS, misses=1, cards_missed=1).time_out()
    assert missed(table, 1) == (2, 1)
    assert (table.seat(1).plays_itself, table.seat(1).looks_absent) == (True, False)


@pytest.mark.parametrize(
    "table",
    [playing(sweep(20)).marked(ANYA, misses=1), playing().asleep(ANYA), playing(computers=(0,))],
    ids=["the last trick", "one who is known to be away", "a computer"],
)
def test_not_every_card_that_is_played_for_a_seat_counts_as_missed(table):
    moved = table.move_automatically()
    assert (missed(moved, 0), moved.match.turn) == (missed(table, 0), 1)


def test_the_table_pauses_when_every_person_has_missed_a_move():
    table = playing().marked(BORIS, VERA, GENA, misses=1)
    assert table.nudge().time_out() == table.but(paused=Pause.QUIET)
    assert table.come_back(GENA).time_out().is_running


def test_alone_with_computers_the_table_pauses_with_no_move_made():
    table = playing(computers=(1, 2, 3))
    assert table.time_out() == table.but(paused=Pause.QUIET)


def test_computers_and_absent_players_signal_and_people_are_left_to_do_so_themselves():
    assert winkers(playing().act(ANYA, "0 play Ah")) == set()
    assert winkers(playing(computers=(0,)).asleep(GENA).move_automatically("0 play Ah")) == {0, 3}


def test_computers_signal_as_soon_as_they_have_their_cards():
    table = between_deals(computers=(1,))
    assert set().union(*(winkers(table.next_deal(seed)) for seed in range(5))) == {1}


def test_a_computer_sends_no_more_signals_than_the_rules_allow():
    much_to_tell = second_deal(*SWEEP).after()
    table = playing(much_to_tell, computers=(0,)).move_automatically("0 play Ad")
    assert len(table.match.deal.signals) == 2


def test_a_computer_calls_a_cheat_that_it_is_sure_of_even_out_of_turn():
    call = playing(street("skip-cut"), computers=(0, 2)).call_by_computer()
    assert (call.seat, call.verb) == (2, Verb.CALL_CUT)
    assert playing(street(), computers=(0, 2)).call_by_computer() is None


def test_nothing_is_called_for_a_person_even_an_absent_one():
    assert playing(street("skip-cut")).asleep(VERA).call_by_computer() is None


@pytest.mark.parametrize(
    ("table", "is_last"),
    [
        (playing(), False),
        (playing(street()), True),
        (playing(street(), computers=(2,)), False),
        (playing(street().after("Ah")), False),
        (playing(second_deal(*ONE_TRUMP, street="on").do("3 offer-cut")), False),
        (playing(waiting_for_calls()), True),
        (playing(position_of("bura", "6s 7h", "6h 7s", shown="6d")), False),
    ],
    ids=["no calls", "cut", "a computer's", "revoke", "offer", "last card", "the mover's own"],
)
def test_a_move_is_known_to_close_a_call_that_a_person_could_make(table, is_last):
    assert table.last_chance_to_call() is is_last
