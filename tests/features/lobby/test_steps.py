"""Seats, options and the start, before the cards are dealt."""

import pytest

from bot.tables.denials import Denial
from tests.support.tables import (
    ANYA,
    BLUE,
    BORIS,
    DASHA,
    EGOR,
    GENA,
    NOW,
    PRIVATE,
    RED,
    VERA,
    denied,
    gathered,
    playing,
)

FOR_PLAYERS = {
    "seat a computer": lambda table, user: table.seat_computer(user),
    "stand": lambda table, user: table.stand(user),
    "shift": lambda table, user: table.shift(user),
    "free a seat": lambda table, user: table.free_in_lobby(user, BORIS),
    "set an option": lambda table, user: table.set_option(user, "tempo", "fast"),
    "set the game": lambda table, user: table.set_game(user, "jacks"),
    "start": lambda table, user: table.start(user),
}
FOR_ANYONE = {
    "sit": lambda table, user: table.sit(user),
    "join a side": lambda table, user: table.join_side(user, BLUE),
}


@pytest.mark.parametrize("request_", FOR_PLAYERS)
def test_only_seated_players_arrange_a_lobby(request_):
    table, step = gathered(2, "bura"), FOR_PLAYERS[request_]
    assert step(table, ANYA) != table
    with denied(Denial.NOT_SEATED):
        step(table, DASHA)


@pytest.mark.parametrize("request_", sorted({*FOR_PLAYERS, *FOR_ANYONE} - {"free a seat"}))
def test_a_lobbys_requests_end_with_the_first_deal(request_):
    with denied(Denial.STARTED):
        (FOR_PLAYERS | FOR_ANYONE)[request_](playing(), ANYA if request_ in FOR_PLAYERS else DASHA)


def test_seats_fill_clockwise():
    assert gathered(2).sit(DASHA).ids == [ANYA, BORIS, DASHA, None]


def test_nobody_sits_twice():
    with denied(Denial.ALREADY_SEATED):
        gathered(2).sit(ANYA)


def test_a_table_full_of_people_takes_nobody_else():
    with denied(Denial.TABLE_FULL):
        gathered(4).sit(DASHA)


def test_a_person_takes_a_free_seat_and_at_a_full_table_a_computers():
    assert gathered(1, computers=2).sit(DASHA).ids == [ANYA, -1, -2, DASHA]
    assert gathered(1, computers=3).sit(DASHA).ids == [ANYA, DASHA, -2, -3]


def test_a_table_is_full_at_the_size_that_its_options_allow():
    with denied(Denial.TABLE_FULL):
        gathered(4, "jacks", dealing="halves").sit(DASHA)


def test_a_computer_replaces_nobody():
    with denied(Denial.TABLE_FULL):
        gathered(3, computers=1).seat_computer(ANYA)


def test_a_computer_takes_the_first_free_seat_and_the_first_free_number():
    table = gathered(1, computers=3).free_in_lobby(ANYA, -1).free_in_lobby(ANYA, -3)
    assert table.seat_computer(ANYA).ids == [ANYA, -1, -2, None]
    assert table.seat_computer(ANYA).seat(1).person.name == ""


@pytest.mark.parametrize(("game", "size"), [("kozel24", 4), ("bura", 2), ("jacks", 4), ("big", 6)])
def test_computers_fill_a_table_to_its_games_usual_size(game, size):
    assert gathered(1, game).fill_with_computers().seats.taken == size


def test_where_the_size_is_fixed_a_gap_holds_a_place_in_a_team():
    table = gathered(3).stand(BORIS)
    assert table.ids == [ANYA, None, VERA, None]
    assert table.sit(DASHA).ids == [ANYA, DASHA, VERA, None]


def test_elsewhere_people_close_up():
    assert gathered(3, "burkozel").stand(ANYA).ids == [BORIS, VERA, None, None]


def test_a_request_to_stop_does_not_outlast_a_change_of_company_or_the_start():
    asked = gathered(4).stop(ANYA)
    assert asked.proposal
    assert (asked.stand(GENA).proposal, asked.start(BORIS).proposal) == (None, None)


def test_to_shift_is_to_trade_places_with_the_left_neighbour():
    table = gathered(3, "burkozel")
    assert table.shift(ANYA).ids == [BORIS, ANYA, VERA, None]
    assert table.shift(VERA).ids == [VERA, BORIS, ANYA, None]


def test_a_newcomer_sits_down_on_the_side_that_they_ask_for():
    assert gathered(1).join_side(DASHA, RED).ids == [ANYA, None, DASHA, None]
    assert gathered(1, computers=3).join_side(DASHA, RED).ids == [ANYA, -1, DASHA, -3]
    with denied(Denial.TABLE_FULL):
        gathered(3).join_side(DASHA, RED)


@pytest.mark.parametrize(
    ("table", "ids"),
    [
        (gathered(1, computers=2), [None, -1, -2, ANYA]),
        (gathered(3, computers=1), [-1, BORIS, VERA, ANYA]),
        (gathered(2, computers=2).free_in_lobby(ANYA, -2).sit(GENA), [BORIS, ANYA, -1, GENA]),
    ],
    ids=["a free seat", "else a computer's", "else the left neighbour's"],
)
def test_a_player_who_changes_sides_disturbs_as_few_people_as_can_be(table, ids):
    assert table.join_side(ANYA, BLUE).ids == ids


def test_the_left_neighbour_is_counted_from_ones_own_seat():
    assert gathered(4).join_side(VERA, BLUE).ids == [ANYA, BORIS, GENA, VERA]


def test_a_player_cannot_join_their_own_side():
    with denied(Denial.SAME_TEAM):
        gathered(2).join_side(BORIS, BLUE)


@pytest.mark.parametrize(("game", "side"), [("kozel24", 2), ("kozel24", -1), ("big", BLUE)])
def test_sides_are_chosen_only_among_those_of_a_table_of_fixed_size(game, side):
    with denied(Denial.STALE_BUTTON):
        gathered(2, game).join_side(ANYA, side)


def test_after_ten_minutes_without_a_change_anyone_may_free_a_seat():
    with denied(Denial.NOT_SEATED):
        gathered(2).free_in_lobby(DASHA, ANYA, at=NOW + 599)
    assert gathered(2).free_in_lobby(DASHA, ANYA, at=NOW + 600).ids == [None, BORIS, None, None]


def test_a_seat_is_freed_once():
    with denied(Denial.ALREADY_SO):
        gathered(2).free_in_lobby(ANYA, VERA)


def test_an_option_changes_alone():
    table = gathered(2)
    assert table.set_option(BORIS, "spas", "31").options == {**table.options, "spas": "31"}


@pytest.mark.parametrize(("name", "value"), [("spas", "fast"), ("limit", "2"), ("x", "31")])
def test_an_option_takes_only_its_own_values_in_its_own_game(name, value):
    with denied(Denial.STALE_BUTTON):
        gathered(2).set_option(ANYA, name, value)


def test_an_option_is_not_set_to_what_it_is():
    with denied(Denial.ALREADY_SO):
        gathered(2).set_option(ANYA, "tempo", "normal")


def test_an_option_that_narrows_the_table_sends_the_last_computers_away():
    table = gathered(2, "jacks", computers=4).set_option(ANYA, "dealing", "halves")
    assert table.ids == [ANYA, BORIS, -1, -2]


def test_another_game_comes_with_its_last_options_but_the_tempo_and_level_stay():
    table = gathered(2, tempo="day", level="novice")
    switched = table.set_game(BORIS, "bura", closed="on", tempo="fast", spas="31")
    assert (switched.game, switched.options) == (
        "bura",
        {"closed": "on", "open_hands": "off", "wins": "1", "tempo": "day", "level": "novice"},
    )


def test_a_lobby_keeps_a_games_options_while_it_is_switched_to_another():
    table = gathered(2, spas="31").set_game(ANYA, "bura", closed="on").set_game(ANYA, "jacks")
    assert table.set_game(ANYA, "kozel24", spas="30").options["spas"] == "31"
    assert table.set_game(ANYA, "bura").options["closed"] == "on"
    assert table.start(ANYA).set_aside == {}


def test_in_a_smaller_game_computers_make_way_and_people_stay():
    assert gathered(3, "bura", computers=3).set_game(ANYA, "kozel24").ids == [1, 2, 3, -1]
    assert gathered(5, "bura", computers=1).set_game(ANYA, "kozel24").ids == [1, 2, 3, 4, 5]


def test_in_a_larger_game_everyone_stays():
    assert gathered(2, computers=2).set_game(ANYA, "bura").ids == [1, 2, -1, -2, None, None]


def test_a_practice_table_is_laid_afresh_for_each_game():
    table = gathered(1, computers=3, place=PRIVATE).set_game(ANYA, "burkozel")
    assert table.ids == [ANYA, -1, None, None]
    assert table.set_game(ANYA, "kozel24").ids == [ANYA, -1, -2, -3]


@pytest.mark.parametrize(
    ("table", "denial"),
    [
        (gathered(3), Denial.SEATS_EMPTY),
        (gathered(5, "bura").set_game(ANYA, "kozel24"), Denial.TOO_MANY_PLAYERS),
        (gathered(5, "kozel36", teams="on"), Denial.TEAMS_NEED_FOUR_OR_SIX),
    ],
)
def test_a_company_that_cannot_play_the_game_is_told_why(table, denial):
    with denied(denial):
        table.start(ANYA)


def test_a_game_is_played_by_however_many_have_sat_down():
    table = gathered(2, "bura", computers=1).start(BORIS)
    assert (table.ids, table.stakes.began_with) == ([ANYA, BORIS, -1], (ANYA, BORIS, -1))
    assert (table.match.rules.players, table.is_running) == (3, True)


def test_the_last_to_sit_down_deals_the_blind_deal():
    def dealer(table):
        return table.ids[table.start(VERA).match.deal.dealer]

    full, short = gathered(4), gathered(4).stand(BORIS)
    assert dealer(full) == dealer(full.shift(GENA)) == GENA
    assert dealer(short.sit(EGOR)) == dealer(short.join_side(EGOR, BLUE)) == EGOR
    assert dealer(short.seat_computer(ANYA)) == -1


def test_in_other_games_the_first_dealer_and_in_all_the_deck_are_drawn_by_lot():
    deals = [gathered(3, "jacks").start(ANYA, seed=seed).match.deal for seed in range(12)]
    assert {deal.dealer for deal in deals} == {0, 1, 2}
    assert len({deal.deck for deal in deals}) == 12
