"""Whose word it takes to end a match early, and how it then counts."""

import pytest

from bot.tables import automatic, waits
from bot.tables.denials import Denial
from bot.tables.table import Closure, Pause
from tests.support.tables import (
    ANYA,
    BLUE,
    BORIS,
    DASHA,
    EVERYONE,
    GENA,
    NOW,
    RED,
    VERA,
    denied,
    gathered,
    played_out,
    playing,
    second_deal,
)

DAY = 24 * 3600


def red_leads(**how):
    return playing(second_deal(record=(0, 4)), **how)


def unrated():
    return red_leads(computers=(3,))


def is_void(table):
    return (table.closed, table.ruling, table.proposal) == (Closure.STOPPED, None, None)


def test_a_rated_match_is_voided_by_one_starter_of_every_side():
    asked = red_leads().stop(BORIS)
    assert (asked.is_running, asked.consent_awaited) == (True, ((0, 2),))
    assert asked.proposal.to_resign is False
    assert is_void(asked.stop(ANYA))
    assert is_void(asked.stop(VERA))


@pytest.mark.parametrize("user", [BORIS, GENA])
def test_a_side_has_only_one_word(user):
    with denied(Denial.NEEDS_CONSENT):
        red_leads().stop(BORIS).stop(user)


def test_each_of_three_sides_must_agree():
    two = gathered(3, "jacks").start(ANYA).stop(VERA).stop(ANYA)
    assert (two.closed, two.consent_awaited, two.proposal.agreed) == (None, ((1,),), (VERA, ANYA))
    assert is_void(two.stop(BORIS))


def test_in_a_rated_match_opponents_who_are_away_have_not_agreed():
    assert red_leads().asleep(ANYA, VERA).stop(BORIS).consent_awaited == ((0, 2),)


def test_a_stand_in_does_not_speak_for_a_side_that_still_has_a_starter():
    asked = red_leads().leave(ANYA).take_over(DASHA, 0).stop(BORIS)
    assert asked.consent_awaited == ((2,),)
    with denied(Denial.NEEDS_CONSENT):
        asked.stop(DASHA)


def test_a_side_of_stand_ins_may_agree_to_stop_but_the_match_counts():
    asked = red_leads().leave(ANYA).take_over(DASHA, 0).leave(VERA).stop(BORIS)
    assert asked.consent_awaited == ((0,),)
    stopped = asked.stop(DASHA)
    assert (stopped.closed, stopped.ruling.losers) == (Closure.ABANDONED, (BLUE,))


def test_a_side_that_has_walked_out_is_not_asked_and_loses_even_if_it_led():
    stopped = red_leads().leave(ANYA).leave(VERA).stop(BORIS)
    assert (stopped.closed, stopped.ruling.losers) == (Closure.ABANDONED, (RED,))


@pytest.mark.parametrize("table", [unrated(), gathered(3)], ids=["match", "lobby"])
def test_an_unrated_table_is_stopped_by_any_second_player(table):
    asked = table.stop(ANYA)
    assert (asked.closed, asked.consent_awaited) == (None, ((1, 2),))
    assert is_void(asked.stop(VERA))
    with denied(Denial.NEEDS_CONSENT):
        asked.stop(ANYA)


def test_with_no_second_active_player_an_unrated_match_stops_at_once():
    assert is_void(unrated().asleep(BORIS).leave(VERA).stop(ANYA))


def test_the_asker_has_the_last_word_if_the_others_have_gone_quiet_since():
    assert is_void(unrated().stop(ANYA).asleep(BORIS, VERA).stop(ANYA))


@pytest.mark.parametrize("table", [gathered(1), red_leads(), red_leads().stop(ANYA), played_out()])
def test_an_onlooker_stops_no_table_that_has_people_at_it(table):
    with denied(Denial.STOP_NOT_YOURS):
        table.stop(DASHA)


def test_anyone_clears_away_a_lobby_with_no_people():
    assert is_void(gathered(1, computers=1).stand(ANYA).stop(DASHA))


def test_one_player_clears_away_a_finished_table():
    assert is_void(played_out().stop(ANYA))


@pytest.mark.parametrize(
    ("table", "admin"),
    [(red_leads(), DASHA), (red_leads().stop(ANYA), DASHA), (unrated(), ANYA), (gathered(), ANYA)],
)
def test_an_admin_with_nothing_at_stake_needs_no_consent(table, admin):
    assert is_void(table.stop_as_admin(admin))


def test_in_their_own_rated_match_an_admin_is_a_player_like_any_other():
    assert red_leads().stop_as_admin(BORIS) == red_leads().stop(BORIS)
    stand_in = red_leads().leave(BORIS).take_over(DASHA, 1)
    assert stand_in.stop_as_admin(DASHA) == stand_in.stop(DASHA)


def test_an_admin_does_not_become_neutral_by_leaving():
    with denied(Denial.OWN_MATCH):
        red_leads().leave(BORIS).stop_as_admin(BORIS)


@pytest.mark.parametrize("last_word", ["resign", "agree_to_resign"])
def test_a_side_resigns_with_the_partners_consent_and_loses_even_if_it_led(last_word):
    asked = red_leads().resign(VERA)
    assert (asked.is_finished, asked.consent_awaited) == (False, ((0,),))
    table = getattr(asked, last_word)(ANYA)
    assert (table.is_finished, table.closed, table.proposal) == (True, None, None)
    assert (table.stakes.resigned, table.ruling.losers) == (RED, (RED,))


@pytest.mark.parametrize(
    "table", [red_leads().asleep(GENA), red_leads().leave(GENA), red_leads(computers=(3,))]
)
def test_only_active_partners_are_asked(table):
    assert table.resign(BORIS).stakes.resigned == BLUE


def test_each_active_partner_is_asked():
    asked = gathered(6, "kozel36", teams="on").start(ANYA).resign(ANYA)
    partners = [seat for seat in asked.rules.seats_of(RED) if seat]
    assert asked.consent_awaited == tuple((seat,) for seat in partners)


def test_resigning_leaves_no_pause_and_no_nudge():
    table = unrated()
    assert table.but(paused=Pause.QUIET, nudged=True).resign(BORIS) == table.but(resigned=BLUE)


@pytest.mark.parametrize(
    ("table", "user", "denial"),
    [
        (gathered(), ANYA, Denial.NOT_STARTED),
        (played_out(), ANYA, Denial.FINISHED),
        (unrated().resign(BORIS), ANYA, Denial.FINISHED),
        (red_leads(), DASHA, Denial.NOT_SEATED),
        (red_leads().resign(ANYA), ANYA, Denial.NEEDS_CONSENT),
    ],
)
def test_only_a_player_of_a_match_in_play_resigns_and_once(table, user, denial):
    with denied(denial):
        table.resign(user)


@pytest.mark.parametrize(
    ("table", "denial"),
    [
        (red_leads(), Denial.NOTHING_PROPOSED),
        (red_leads().resign(ANYA), Denial.NOT_YOUR_QUESTION),
        (red_leads().stop(GENA), Denial.NOT_YOUR_QUESTION),
    ],
)
def test_one_agrees_to_resign_only_when_a_partner_has_proposed_it(table, denial):
    with denied(denial):
        table.agree_to_resign(BORIS)


def test_a_request_of_one_kind_is_no_consent_to_the_other():
    assert red_leads().resign(ANYA).stop(BORIS) == red_leads().stop(BORIS)
    assert red_leads().stop(ANYA).resign(VERA) == red_leads().resign(VERA)
    assert red_leads().resign(ANYA).resign(BORIS) == red_leads().resign(BORIS)


@pytest.mark.parametrize("user", EVERYONE)
def test_any_player_withdraws_a_request_to_stop_and_is_back_in_the_game(user):
    assert red_leads().stop(ANYA).asleep(user).play_on(user) == red_leads()


def test_only_its_own_side_withdraws_a_resignation():
    asked = red_leads().resign(ANYA)
    assert asked.play_on(VERA) == red_leads()
    with denied(Denial.NOT_YOUR_QUESTION):
        asked.play_on(BORIS)


def test_a_request_is_withdrawn_once_and_not_by_an_onlooker():
    with denied(Denial.NOTHING_PROPOSED):
        red_leads().play_on(ANYA)
    with denied(Denial.NOT_SEATED):
        red_leads().stop(ANYA).play_on(DASHA)


@pytest.mark.parametrize(("tempo", "seconds"), [("fast", 120), ("normal", 120), ("day", DAY)])
@pytest.mark.parametrize("request_", ["stop", "resign"])
def test_a_request_lapses_after_two_minutes_or_a_day(request_, tempo, seconds):
    table = red_leads(tempo=tempo)
    asked = getattr(table, request_)(ANYA)
    assert waits.for_consent(asked.table, asked.proposal.asked_at)[:2] == (NOW, seconds)
    assert automatic.DropProposal().apply(asked.table, None) == table.table


def test_consent_does_not_prolong_a_request():
    two = gathered(3, "jacks").start(ANYA).stop(VERA).stop(ANYA, at=NOW + 100)
    assert two.proposal.asked_at == NOW


def test_only_the_players_of_a_rated_match_wait_ten_minutes_to_replace_it():
    table = red_leads().pause(Pause.QUIET)
    table.check_may_replace(DASHA, NOW)
    table.check_may_replace(ANYA, NOW + 600)
    unrated().pause(Pause.QUIET).check_may_replace(ANYA, NOW)
    with denied(Denial.JUST_PAUSED):
        table.check_may_replace(ANYA, NOW + 599)


@pytest.mark.parametrize(("by", "loser"), [(VERA, RED), (GENA, BLUE), (DASHA, BLUE), (None, BLUE)])
def test_a_player_who_removes_the_bot_loses_and_otherwise_the_score_decides(by, loser):
    table = red_leads().lose_chat(by)
    assert (table.closed, table.ruling.losers) == (Closure.CHAT_GONE, (loser,))


def test_to_remove_the_bot_is_to_give_up_after_those_who_already_have():
    assert gathered(3, "jacks").start(ANYA).leave(VERA).lose_chat(ANYA).forfeited == (2, 0)


def test_to_remove_the_bot_after_the_match_changes_no_result():
    table = red_leads().resign(BORIS).resign(GENA).lose_chat(ANYA)
    assert (table.stakes.walked_out, table.ruling.losers) == ((), (BLUE,))
