"""What a table says about itself."""

import pytest

from bot.platform.ids import FORGOTTEN
from bot.tables.denials import Denial
from bot.tables.projection import view_of
from bot.tables.table import Closure, Pause
from kozel_core.computer.levels import Level
from tests.support.tables import (
    ANYA,
    BLUE,
    BORIS,
    DASHA,
    EGOR,
    GENA,
    RED,
    VERA,
    between_deals,
    denied,
    gathered,
    person,
    played_out,
    playing,
    sweep,
)


def numbers(seats):
    return [number for number, _ in seats]


def test_only_a_negative_id_is_a_computers():
    assert [person(own).is_computer for own in (-1, FORGOTTEN, ANYA)] == [True, False, False]


@pytest.mark.parametrize(
    ("marks", "plays_itself", "looks_absent"),
    [
        ({}, False, False),
        ({"misses": 1, "cards_missed": 1}, False, False),
        ({"misses": 2, "cards_missed": 1}, True, False),
        ({"misses": 3, "cards_missed": 2}, True, True),
        ({"left": True}, True, True),
        ({"person": person(-1)}, True, False),
    ],
)
def test_a_seat_plays_itself_after_two_moves_and_looks_absent_after_two_cards(
    marks, plays_itself, looks_absent
):
    seat = playing().marked(ANYA, **marks).seat(0)
    assert (seat.plays_itself, seat.looks_absent) == (plays_itself, looks_absent)


def test_those_who_have_left_are_not_at_the_table():
    table = playing(computers=(1,)).leave(VERA)
    assert numbers(table.seats.occupied()) == [0, 1, 3]
    assert (numbers(table.seats.players()), numbers(table.seats.computers())) == ([0, 3], [1])
    assert (table.team(RED), table.team(BLUE), table.side_of(GENA)) == ((0,), (3,), BLUE)
    with denied(Denial.NOT_SEATED):
        table.side_of(VERA)


def test_a_lobbys_rules_follow_its_company_and_a_matchs_are_fixed():
    table = gathered(3, "bura")
    assert (table.rules.players, table.sit(GENA).rules.players) == (3, 4)
    started = table.start(ANYA).leave(VERA)
    assert started.rules is started.match.rules


def test_the_master_is_the_default_in_every_game():
    assert gathered(1).level is Level.MASTER
    assert gathered(1, "bura").level is Level.MASTER
    assert gathered(1, level="novice").level is Level.NOVICE


@pytest.mark.parametrize(("tempo", "seconds"), [("normal", 120), ("fast", 30), ("day", 86400)])
def test_the_tempo_is_the_time_for_a_move(tempo, seconds):
    assert playing(tempo=tempo).seconds_a_move == seconds


@pytest.mark.parametrize(
    ("table", "is_solo"),
    [
        (playing(computers=(1, 2, 3)), True),
        (playing(computers=(2, 3)), False),
        (playing(computers=(2, 3)).leave(BORIS), False),
        (gathered(1, computers=2), False),
    ],
)
def test_solo_is_one_person_with_computers_in_every_other_seat(table, is_solo):
    assert (table.is_solo, view_of(table, None).is_solo) == (is_solo, is_solo)


@pytest.mark.parametrize(
    ("table", "is_running", "is_finished"),
    [
        (gathered(), False, False),
        (playing(), True, False),
        (between_deals(), True, False),
        (playing().pause(Pause.MUTED), False, False),
        (playing().close(Closure.EXPIRED), False, False),
        (playing().resign(ANYA).resign(VERA), False, True),
        (played_out(), False, True),
    ],
)
def test_a_match_runs_until_it_is_paused_finished_or_closed(table, is_running, is_finished):
    assert (table.is_running, table.is_finished) == (is_running, is_finished)


def test_a_match_is_rated_if_it_began_with_people_in_every_seat():
    assert playing().leave(ANYA).is_rated
    assert not playing(computers=(1,)).take_over(DASHA, 1).is_rated
    assert not gathered().is_rated


def test_a_rated_match_can_be_voided_while_every_side_has_a_starter():
    table = playing().leave(ANYA).take_over(DASHA, 0)
    assert (table.starters_in(RED), table.can_be_voided) == ((2,), True)
    assert not table.leave(VERA).can_be_voided
    assert playing(computers=(1, 3)).can_be_voided


def test_a_starter_counts_in_any_seat_of_their_own_side_and_a_stand_in_does_not():
    table = between_deals().leave(ANYA).leave(BORIS).leave(VERA).next_deal()
    assert table.take_over(ANYA, 2).starters_in(RED) == (2,)
    assert table.take_over(DASHA, 2).starters_in(RED) == ()


def test_a_stake_is_held_by_those_who_began_or_now_play_a_rated_match():
    table = playing().leave(ANYA).take_over(DASHA, 0)
    assert [table.has_stake(user) for user in (ANYA, BORIS, DASHA, EGOR)] == [True] * 3 + [False]
    assert not played_out().has_stake(ANYA)
    assert not playing(computers=(1,)).has_stake(ANYA)


def test_a_table_knows_its_opener_its_starters_and_whoever_is_named_in_a_seat():
    assert gathered(2).stand(ANYA).knows(ANYA)
    table = playing().leave(BORIS).take_over(DASHA, 1).leave(DASHA)
    assert [table.knows(user) for user in (BORIS, DASHA, EGOR)] == [True, True, False]


@pytest.mark.parametrize(
    ("table", "by_itself"),
    [
        (gathered(1, computers=3), False),
        (playing(computers=(1,)), False),
        (playing(computers=(0,)), True),
        (playing().asleep(ANYA), True),
        (playing(sweep(20)), True),
        (between_deals(computers=(0, 1, 2)), False),
    ],
)
def test_nobody_is_waited_for_in_the_last_trick_or_at_a_seat_that_plays_itself(table, by_itself):
    assert table.moves_by_itself is by_itself


def test_the_decision_in_hand_changes_with_a_move_and_not_with_a_signal():
    table = playing()
    assert (gathered().decision, table.decision) == ((0, 0), (2, 0))
    assert table.act(ANYA, "0 wink weak").decision == (2, 0)
    assert table.act(ANYA, "0 play Ah").decision == (2, 1)


def test_nobodys_consent_is_awaited_until_something_is_proposed():
    assert playing().consent_awaited == ()
