"""Agreeing on another match."""

import pytest

from bot.tables.denials import Denial
from tests.support.tables import (
    ANYA,
    BORIS,
    DASHA,
    EVERYONE,
    GENA,
    VERA,
    denied,
    gathered,
    played_out,
    playing,
)


def votes(table):
    return [(seat.wants_rematch, seat.wants_mix) for seat in table.seats]


def teams(table):
    sides = range(table.rules.side_count)
    return {frozenset(table.ids[seat] for seat in table.rules.seats_of(side)) for side in sides}


def mixed_by(table, *users):
    for user in users:
        table = table.want_rematch(user, mix=True)
    return table


def finished_alone(people=3):
    return gathered(people, "jacks").start(ANYA).resign(ANYA)


def test_each_player_votes_for_themselves():
    table = played_out().want_rematch(ANYA).want_rematch(VERA, mix=True)
    assert votes(table) == [(True, False), (False, False), (True, True), (False, False)]


@pytest.mark.parametrize("mix", [False, True])
def test_a_vote_may_be_changed_but_not_repeated(mix):
    table = played_out().want_rematch(ANYA, mix)
    assert votes(table.want_rematch(ANYA, not mix))[0] == (True, not mix)
    with denied(Denial.REMATCH_WAITING):
        table.want_rematch(ANYA, mix)


def test_only_the_players_of_a_finished_match_vote():
    with denied(Denial.NOT_SEATED):
        played_out().want_rematch(DASHA)
    with denied(Denial.STALE_BUTTON):
        playing().want_rematch(ANYA)


def test_a_game_with_no_teams_has_a_rematch_but_nothing_to_mix():
    assert votes(finished_alone().want_rematch(ANYA))[0] == (True, False)
    with denied(Denial.STALE_BUTTON):
        finished_alone().want_rematch(ANYA, mix=True)


@pytest.mark.parametrize("table", [played_out(), played_out(computers=(1,)), finished_alone()])
def test_a_rematch_starts_with_everyone_where_they_were(table):
    again = table.asleep(VERA).want_rematch(ANYA).rematch(ANYA)
    assert (again.ids, again.is_running, again.decision) == (table.ids, True, (1, 0))
    assert not any(seat.misses or seat.wants_rematch for seat in again.seats)


@pytest.mark.parametrize("last", EVERYONE)
def test_the_last_to_agree_deals(last):
    again = played_out().rematch(last)
    assert again.ids[again.match.deal.dealer] == last


def test_the_teams_are_mixed_if_at_least_half_of_the_people_ask():
    table, with_computers = played_out(), played_out(computers=(2, 3))
    assert mixed_by(table, ANYA).rematch(ANYA).ids == table.ids
    assert teams(mixed_by(table, ANYA, GENA).rematch(ANYA)) != teams(table)
    assert teams(mixed_by(with_computers, ANYA).rematch(ANYA)) != teams(with_computers)


def test_one_of_three_is_under_half():
    table = played_out(computers=(3,))
    assert mixed_by(table, ANYA).rematch(ANYA).ids == table.ids


@pytest.mark.parametrize("seed", range(10))
def test_no_team_stays_as_it_was_in_a_mix(seed):
    table = gathered(6, "big").start(ANYA).resign(ANYA).resign(GENA)
    again = mixed_by(table, *table.ids).rematch(ANYA, seed)
    assert sorted(again.ids) == table.ids
    assert teams(again).isdisjoint(teams(table))


def test_if_someone_has_left_the_rematch_waits_as_a_lobby():
    again = played_out().leave(BORIS).rematch(ANYA)
    assert (again.match, again.ids) == (None, [ANYA, None, VERA, GENA])


def test_it_waits_even_where_fewer_could_play():
    again = finished_alone().leave(BORIS).rematch(ANYA)
    assert (again.match, again.ids) == (None, [ANYA, VERA, None, None, None, None])


def test_in_a_new_lobby_for_the_same_game_the_voters_keep_their_seats():
    table = played_out().want_rematch(BORIS).want_rematch(GENA)
    assert table.new_lobby() == gathered(4).stand(ANYA).stand(VERA)
    assert table.new_lobby("kozel32").seats.taken == 0


def test_where_the_size_is_not_fixed_the_voters_close_up():
    assert finished_alone().want_rematch(VERA).new_lobby().ids[:2] == [VERA, None]
