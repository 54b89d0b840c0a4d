"""Going, coming back and being replaced during a match."""

import pytest

from bot.platform.ids import FORGOTTEN
from bot.tables.denials import Denial
from bot.tables.people import Person
from bot.tables.table import Closure, Pause
from tests.support.tables import (
    ANYA,
    BLUE,
    BORIS,
    DASHA,
    EGOR,
    GENA,
    GROUP,
    PRIVATE,
    RED,
    VERA,
    between_deals,
    denied,
    gathered,
    played_out,
    playing,
)


def test_a_tap_takes_back_ones_own_seat_and_no_other():
    assert playing().asleep(ANYA, BORIS).come_back(BORIS) == playing().asleep(ANYA)


@pytest.mark.parametrize("reason", Pause)
def test_any_player_resumes_a_paused_table(reason):
    table = playing().nudge().pause(reason)
    assert (table.paused, table.is_running, table.nudged) == (reason, False, False)
    assert table.resume(GENA) == playing()
    with denied(Denial.NOT_SEATED):
        table.resume(DASHA)


def test_a_running_table_is_resumed_only_by_one_who_was_away():
    table = playing().asleep(ANYA)
    assert table.resume(ANYA) == playing()
    with denied(Denial.NOT_PAUSED):
        table.resume(BORIS)


@pytest.mark.parametrize("table", [gathered(), played_out(), playing().pause(Pause.QUIET)])
def test_only_a_running_match_pauses(table):
    assert table.pause(Pause.MUTED) == table


def test_a_hand_is_in_private_until_its_owner_moves_it():
    moved = playing().move_hand(BORIS, to_private=False)
    assert [seat.hand_in_private for seat in moved.seats] == [True, False, True, True]
    assert moved.move_hand(BORIS, to_private=True) == playing()


def test_to_leave_a_lobby_is_to_stand_up():
    assert gathered(2).leave(ANYA).ids == [None, BORIS, None, None]


def test_the_computer_plays_a_seat_whose_player_has_left():
    table = playing().leave(ANYA)
    assert (table.seats.find(ANYA), table.moves_by_itself, table.is_running) == (None, True, True)
    assert table.seat(0).person.name == "Аня"


def test_the_last_of_a_side_to_leave_while_opponents_play_on_gives_up_for_it():
    assert playing().leave(BORIS).stakes.walked_out == ()
    assert playing().leave(BORIS).leave(GENA).stakes.walked_out == (BLUE,)


def test_sides_walk_out_in_order_and_the_last_to_stay_has_not():
    table = gathered(3, "jacks").start(ANYA).leave(VERA).leave(ANYA).leave(BORIS)
    assert (table.stakes.walked_out, table.closed) == ((2, 0), Closure.ABANDONED)


@pytest.mark.parametrize(
    "table",
    [playing().asleep(BORIS, GENA), playing(computers=(1, 3)), played_out()],
    ids=["opponents are away", "they are computers", "the match is over"],
)
def test_to_leave_when_nobody_is_playing_on_is_not_to_give_up(table):
    assert table.leave(ANYA).leave(VERA).stakes.walked_out == ()


def test_players_who_are_put_out_have_not_given_up():
    assert playing().unseat(ANYA).unseat(VERA).stakes.walked_out == ()


def test_a_table_pauses_when_only_sleepers_remain():
    table = playing(computers=(3,)).asleep(BORIS).leave(ANYA)
    assert (table.paused, table.leave(VERA).paused) == (None, Pause.QUIET)


def test_a_table_closes_when_only_computers_remain():
    assert playing(computers=(1, 2, 3)).leave(ANYA).closed is Closure.ABANDONED


def test_leaving_withdraws_a_request():
    assert playing().stop(ANYA).leave(GENA).proposal is None


def test_a_nudge_goes_with_the_player_that_it_was_for():
    assert playing().nudge().leave(ANYA).nudged is False
    assert playing().nudge().leave(BORIS).nudged is True
    assert playing().leave(BORIS).nudged is False


def test_when_someone_leaves_the_rest_vote_on_a_rematch_afresh():
    table = played_out().want_rematch(ANYA, mix=True).leave(BORIS)
    assert table == played_out().leave(BORIS)
    assert table.seat(0) == played_out().seat(0)


def test_any_member_may_take_a_seat_that_was_left():
    table = playing().asleep(ANYA).leave(ANYA).take_over(DASHA, 0)
    assert (table.ids, table.moves_by_itself) == ([DASHA, BORIS, VERA, GENA], False)
    assert (table.stakes.began_with, table.seat(0).joined) == ((ANYA, BORIS, VERA, GENA), 5)


def test_a_computer_lends_its_seat_and_takes_it_back():
    table = playing(computers=(1,)).take_over(DASHA, 1)
    assert table.ids == [ANYA, DASHA, VERA, GENA]
    returned = table.leave(DASHA).seat(1)
    assert (returned.person, returned.left, returned.joined) == (Person(-1, ""), False, 5)


def test_a_person_does_not_get_a_seat_back_unasked():
    table = playing().leave(ANYA).take_over(DASHA, 0).leave(DASHA)
    assert (table.seat(0).left, table.seats.find(ANYA)) == (True, None)


@pytest.mark.parametrize(
    ("table", "user", "seat", "denial"),
    [
        (gathered(3, computers=1), DASHA, 3, Denial.NOT_STARTED),
        (played_out().leave(ANYA), DASHA, 0, Denial.FINISHED),
        (playing().leave(ANYA), BORIS, 0, Denial.ALREADY_SEATED),
        (playing().asleep(ANYA), DASHA, 0, Denial.SEAT_IN_USE),
        (playing().leave(GENA), DASHA, -1, Denial.SEAT_IN_USE),
        (playing().leave(GENA), DASHA, 4, Denial.SEAT_IN_USE),
    ],
)
def test_only_a_free_seat_of_a_match_in_play_is_taken_and_by_a_newcomer(table, user, seat, denial):
    with denied(denial):
        table.take_over(user, seat)


def test_nobody_holds_two_seats_in_one_deal():
    table = between_deals().leave(ANYA).leave(BORIS)
    with denied(Denial.SAW_ANOTHER_HAND):
        table.take_over(ANYA, 1)
    assert table.take_over(ANYA, 0).seats.find(ANYA) == 0
    assert table.leave(VERA).next_deal().take_over(ANYA, 2).seats.find(ANYA) == 2


def test_a_side_that_is_manned_again_has_not_walked_out():
    table = gathered(3, "jacks").start(ANYA).leave(VERA).leave(ANYA)
    assert (table.forfeited, table.take_over(EGOR, 2).forfeited) == ((2, 0), (0,))
    assert table.take_over(EGOR, 2).leave(EGOR).forfeited == (2, 0)
    assert table.take_over(VERA, 2).stakes.walked_out == (0,)


def test_a_newcomer_ends_a_pause():
    assert playing().leave(ANYA).pause(Pause.QUIET).take_over(DASHA, 0).is_running


def test_a_player_frees_a_seat_that_has_been_playing_itself():
    table = playing().asleep(ANYA, BORIS, VERA).leave(GENA).free_in_match(BORIS, ANYA)
    assert (table.seat(0).left, table.seat(1).plays_itself, table.paused) == (True, False, None)


def test_a_side_whose_seats_are_freed_has_not_given_up():
    table = playing().asleep(ANYA, VERA).free_in_match(BORIS, ANYA).free_in_match(BORIS, VERA)
    assert (table.team(RED), table.stakes.walked_out) == ((), ())


@pytest.mark.parametrize(
    ("user", "absent", "denial"),
    [
        (DASHA, ANYA, Denial.NOT_SEATED),
        (BORIS, VERA, Denial.SEAT_IN_USE),
        (BORIS, -1, Denial.SEAT_IN_USE),
        (ANYA, ANYA, Denial.SEAT_IN_USE),
        (BORIS, DASHA, Denial.ALREADY_SO),
    ],
    ids=["by an onlooker", "one miss", "a computer", "one's own", "nobody's"],
)
def test_no_other_seat_is_freed(user, absent, denial):
    with denied(denial):
        playing(computers=(3,)).asleep(ANYA).marked(VERA, misses=1).free_in_match(user, absent)


def test_a_new_name_changes_nothing_else():
    table = gathered(2)
    assert table.rename(BORIS, "Боря", "Б") == table.marked(BORIS, person=Person(2, "Боря", "Б"))


@pytest.mark.parametrize("table", [playing(), playing().leave(ANYA)], ids=["seated", "gone"])
def test_someone_who_is_forgotten_leaves_no_name_and_the_match_stays_rated(table):
    table = table.forget(ANYA)
    assert (table.seat(0).person, table.seat(0).left) == (Person(FORGOTTEN, ""), True)
    assert (table.stakes.began_with, table.opened_by) == (
        (FORGOTTEN, BORIS, VERA, GENA),
        GROUP.chat_id,
    )
    assert (table.ids[1:], table.is_rated) == ([BORIS, VERA, GENA], True)


def test_to_be_forgotten_is_to_leave():
    assert playing().leave(BORIS).forget(GENA).stakes.walked_out == (BLUE,)
    assert gathered(2).forget(BORIS) == gathered(1)


def test_a_practice_table_closes_when_its_player_is_forgotten():
    assert playing(computers=(1, 2, 3), place=PRIVATE).forget(ANYA).closed is Closure.STOPPED
