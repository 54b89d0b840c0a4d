"""Who has won a match that was not played out."""

from dataclasses import replace

import pytest

from bot.tables import presence, stakes
from bot.tables.table import Closure
from kozel_core import Ending, Title
from tests.core.positions import Position, finished, history
from tests.core.positions import table as position_of
from tests.support.tables import (
    ANYA,
    BLUE,
    BORIS,
    DASHA,
    GENA,
    RED,
    VERA,
    gathered,
    played_out,
    playing,
    ruled,
    second_deal,
    sweep,
)

COUNTING = [reason for reason in Closure if reason is not Closure.STOPPED]


def standing(game, *record, players=None, sets=()):
    """Early in the second deal, with this record."""
    earlier = [replace(history(Ending.POINTS, record=record)[0], sets=sets)]
    match = position_of(game, *[""] * (players or len(record))).match
    return Position(replace(match, results=tuple(earlier), deal=match.deal.changed(number=2)))


def outcome(verdict):
    return verdict.losers, verdict.places


def test_in_a_game_of_penalties_the_most_penalised_are_the_goats():
    verdict = ruled(standing("kozel36", 2, 6, 0, 6))
    assert (outcome(verdict), verdict.titles) == (((1, 3), (2, 3, 1, 3)), (Title.GOATS,))
    assert verdict.chips == ()


def test_in_any_other_game_all_but_the_best_lose_and_are_called_nothing():
    verdict = ruled(standing("jacks", 20, 60, 40))
    assert (outcome(verdict), verdict.titles) == (((0, 2), (3, 1, 2)), ())


def test_sets_count_before_the_score():
    assert ruled(standing("turnup", 2, 8, players=4)).losers == (RED,)
    assert ruled(standing("turnup", 2, 8, players=4, sets=(1, 0))).losers == (BLUE,)


def test_where_card_points_are_the_record_those_of_the_deal_in_hand_count():
    assert ruled(standing("jacks", 50, 40).having_taken(0, 11)).losers == (0,)
    assert ruled(standing("jacks", 50, 40).having_taken(0, 9)).losers == (1,)
    assert ruled(position_of("bura", "6s 7h", "6h 7s", shown="6d").having_taken(10, 4)).losers == (
        1,
    )


def test_a_finished_deals_points_are_not_counted_twice():
    position = finished("jacks", 50, 30, 40, earlier=history(record=(0, 25, 0)))
    assert (position.verdict, position.result.record) == (None, (50, 55, 40))
    assert ruled(position).places == (2, 1, 3)


def test_the_deal_in_hand_parts_only_sides_that_are_level_and_equally_awake():
    assert ruled(second_deal().having_taken(50, 0)).losers == (BLUE,)
    assert ruled(second_deal().having_taken(50, 0), silent=(0,)).losers == (0,)
    assert ruled(second_deal(record=(2, 0)).having_taken(50, 0)).losers == (0,)


def test_sides_that_gave_up_lose_whatever_the_score_and_the_earliest_is_last():
    assert outcome(ruled(standing("kozel36", 0, 2, 4, 6), gave_up=(1, 0))) == (
        (0, 1, 3),
        (3, 4, 1, 2),
    )
    assert outcome(ruled(standing("jacks", 60, 40, 20), gave_up=(0,))) == ((0, 2), (3, 1, 2))


def test_if_every_side_gave_up_the_last_to_do_so_wins():
    assert outcome(ruled(standing("kozel36", 0, 2, 4), gave_up=(0, 1, 2))) == ((0, 1), (3, 2, 1))


def test_silence_parts_only_level_sides():
    assert ruled(second_deal(), silent=[RED]).losers == (RED,)
    assert ruled(second_deal(record=(0, 2)), silent=[RED]).losers == (BLUE,)
    assert ruled(second_deal(), silent=[RED, BLUE]) is None


@pytest.mark.parametrize(
    ("record", "chips"),
    [
        ((0, 2), (100, -100)),
        ((2, 6, 2, 0), (33, -100, 33, 34)),
        ((4, 0, 4), (-100, 200, -100)),
    ],
)
def test_the_winners_share_the_losers_stakes_and_the_best_gets_the_odd_chip(record, chips):
    assert ruled(standing("burkozel", *record)).chips == chips


@pytest.mark.parametrize("reason", COUNTING)
def test_a_rated_match_counts_as_it_stands_unless_it_is_stopped(reason):
    table = playing(second_deal(record=(4, 0)))
    assert table.close(reason).ruling.losers == (RED,)
    assert (table.ruling, table.close(Closure.STOPPED).ruling) == (None, None)


def test_an_unrated_match_has_a_ruling_only_if_it_is_resigned():
    table = playing(second_deal(record=(4, 0)), computers=(3,))
    assert table.close(Closure.EXPIRED).ruling is None
    assert table.resign(BORIS).close(Closure.STOPPED).ruling.losers == (BLUE,)


def test_a_lobby_and_a_match_that_was_played_out_need_no_ruling():
    assert gathered().close(Closure.EXPIRED).ruling is None
    assert played_out().close(Closure.EXPIRED).ruling is None


def test_a_side_that_walked_out_loses_along_with_one_that_resigns():
    table = gathered(3, "jacks").start(ANYA).leave(VERA).resign(ANYA)
    assert (table.ruling.losers, table.ruling.places[1]) == ((0, 2), 1)


@pytest.mark.parametrize(
    ("table", "losers"),
    [
        (playing().asleep(BORIS, GENA), (BLUE,)),
        (playing().asleep(ANYA).leave(VERA), (RED,)),
        (playing().asleep(BORIS), None),
        (playing().marked(BORIS, misses=1).unseat(BORIS).unseat(GENA), None),
    ],
    ids=["both asleep", "one asleep and one gone", "one awake", "both gone"],
)
def test_of_level_sides_one_that_the_clock_was_playing_for_loses(table, losers):
    ruling = table.close(Closure.EXPIRED).ruling
    assert (ruling and ruling.losers) == losers


def test_a_finished_matchs_result_stays_when_its_stand_in_goes():
    table = playing(sweep(22)).leave(ANYA).leave(VERA).take_over(DASHA, 0)
    table = table.move_automatically().move_automatically()
    assert (table.match.verdict.losers, table.ruling, table.leave(DASHA).ruling) == (
        (BLUE,),
        None,
        None,
    )


def test_a_forfeit_leaves_what_the_cards_decided_among_the_others():
    start = position_of("bura", "6s 7h", "6h 7s", "8h 8s", shown="6d")
    miscounted = playing(start.plays("6s")).leave(ANYA).act(BORIS, "1 claim")
    assert (miscounted.ruling.losers, miscounted.ruling.places) == ((0, 1), (3, 2, 1))


def test_a_player_who_has_left_cannot_save_the_side_by_removing_their_partner():
    table = presence.throw_out(playing().leave(ANYA).table, VERA, removed_by=ANYA)
    assert stakes.forfeited(table) == (0,)
