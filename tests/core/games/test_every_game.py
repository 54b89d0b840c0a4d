"""What must hold in every game at every size of table, on seeded random play and options."""

import pickle
from dataclasses import fields, is_dataclass, replace
from itertools import combinations, pairwise, product
from random import Random

import pytest

from kozel_core import Card, Ending, Move, Reason, Suit, Verb, replay, visible_to, write_record
from kozel_core.computer.sampling.imagine import imagine
from kozel_core.games import GAMES
from kozel_core.model.questions import OfferKind
from kozel_core.model.ranking import Ranking
from kozel_core.model.tricks import shared_play
from kozel_core.rules import Rules
from kozel_core.view import view_of
from tests.core.seeded_matches import (
    SETUPS,
    every_setup,
    known_to,
    played,
    sample,
    with_every_secret_changed,
)


def cards_in(value):
    """Every card anywhere inside a value, bar the lists of all cards that the rules keep."""
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value) and not isinstance(value, Rules | Ranking):
        return cards_in(tuple(getattr(value, field.name) for field in fields(value)))
    return set().union(*map(cards_in, value)) if isinstance(value, tuple) else set()


def conceivable_moves(match, seat, random):
    hand = match.deal.hands[seat]
    sizes = range(5 if match.rules.several_cards else 3)
    choices = [cards for size in sizes for cards in combinations(hand, size)]
    choices += [(random.choice(match.rules.deck),), hand[:1] * 2]
    with_cards = product((Verb.PLAY, Verb.LAY, Verb.RETURN), choices)
    without = product(Verb, [(), hand[:1]])
    return {Move(seat, verb, cards) for verb, cards in (*with_cards, *without)}


def all_cards(deal):
    return sorted(sum((*deal.hands, deal.pack.stock, *(t.cards for t in deal.all_tricks)), ()))


@every_setup
def test_every_match_ends_with_winners_placed_above_losers(setup):
    match, _ = played(setup)[-1]
    verdict = match.verdict
    winners = set(match.rules.sides) - set(verdict.losers)
    assert max(verdict.places[s] for s in winners) < min(verdict.places[s] for s in verdict.losers)
    assert sum(verdict.chips) == 0


@every_setup
def test_cards_and_points_are_conserved_and_hands_stay_equal(setup):
    for match, _, _ in sample(setup, 100):
        rules, deal = match.rules, match.deal
        assert all_cards(deal) == sorted(rules.deck)
        taken = sum(rules.card_points[card] for trick in deal.tricks for card in trick.cards)
        assert sum(rules.points(deal)) == taken + sum(rules.head_start)
        assert deal.trick or len({len(hand) for hand in deal.hands}) == 1


@every_setup
def test_someone_can_always_act_and_exactly_the_legal_moves_are_accepted(setup):
    random = Random(0)
    for match, _, seat in sample(setup, 10):
        if match.result:
            continue
        awaited = match.view(match.turn).awaited_moves
        assert awaited
        assert match.forced_move is None or awaited == (match.forced_move,)
        for own in {seat or 0, match.turn}:
            accepted = {m for m in conceivable_moves(match, own, random) if not match.refusal(m)}
            assert accepted == set(match.view(own).moves)
            assert all(len(str(move)) <= 20 for move in accepted)


@every_setup
def test_a_record_replays_to_the_same_state(setup):
    for match, _, _ in sample(setup, 5):
        earlier = match.results[: match.deal.number - 1]
        assert replay(match.rules, write_record(match), earlier) == match


@every_setup
def test_no_view_event_or_refusal_holds_a_card_that_its_seat_may_not_know(setup):
    random = Random(0)
    for match, events, seat in sample(setup):
        known, view = known_to(seat, match), match.view(seat)
        assert cards_in(replace(view, results=(view.result,))) <= known
        assert cards_in(visible_to(seat, events)) <= known
        if seat is not None and random.random() < 0.2:
            for move in conceivable_moves(match, seat, random):
                assert cards_in(match.refusal(move)) <= known | {*move.cards}


@every_setup
def test_a_view_and_its_refusals_do_not_change_when_only_hidden_things_do(setup):
    random = Random(0)
    for match, _, seat in sample(setup):
        twin = with_every_secret_changed(match, seat, random)
        assert twin.view(seat) == match.view(seat)
        if seat is not None and random.random() < 0.2:
            for move in conceivable_moves(match, seat, random):
                assert twin.refusal(move) == match.refusal(move)


@every_setup
def test_an_imagined_deal_looks_the_same_to_its_seat_and_can_be_played_out(setup):
    random = Random(0)
    for match, _, seat in sample(setup):
        rules, view = match.rules, match.view(seat)
        deal = imagine(view, random)
        assert view_of(rules, view.results, deal, seat) == view
        assert all_cards(deal) == sorted(rules.deck)
        if not match.result and random.random() < 0.2:
            while not (result := rules.result(deal, view.results)):
                deal = rules.after(deal, random.choice(rules.awaited_moves(deal)))
            assert result.number == view.number


@every_setup
def test_a_view_survives_pickling(setup):
    for match, _, seat in sample(setup, 2):
        view = pickle.loads(pickle.dumps(match.view(seat)))
        assert view == match.view(seat)
        assert view.ranking.sort(view.hand[::-1]) == view.hand


@every_setup
def test_a_card_keeps_its_slot_from_the_first_lead_until_it_is_played(setup):
    before = {}
    for match, _ in played(setup)[:150]:
        view = match.view(0)
        slots = {card: place for place, card in enumerate(view.slots) if card}
        assert slots.keys() == set(view.hand)
        if view.all_tricks:
            assert all(before.get(card, place) == place for card, place in slots.items())
        before = slots


@pytest.mark.parametrize("game", GAMES)
def test_a_card_made_of_plain_strings_spoils_no_other_match(game):
    before, after = next(
        (before, after)
        for (before, _), (after, _) in pairwise(played((game, GAMES[game].player_counts[0], 0)))
        if after.deal.trick and after.deal.actions[-1:] == (lead_of(after),)
    )
    move = lead_of(after)
    shared_play.cache_clear()
    before.apply(replace(move, cards=tuple(Card(*str(card)) for card in move.cards)))
    again, _ = before.apply(move)
    assert {type(card.suit) for card in again.deal.trick.plays[0].cards} == {Suit}


def lead_of(match):
    lead = match.deal.trick.plays[0]
    return Move(lead.seat, Verb.PLAY, lead.cards)


def test_the_random_matches_reach_the_rare_moments():
    states = [match for setup in SETUPS for match, _ in played(setup)]
    assert {
        match.deal.questions.open[0].kind for match in states if match.deal.questions.open
    } == set(OfferKind)
    endings = {match.result.ending for match in states if match.result}
    assert endings >= {Ending.WEAK_HAND, Ending.REVOKE, Ending.FALSE_CLAIM, Ending.VOID}
    assert any(match.deal.swapping.last_card_by is not None for match in states)
    waiting = next(match for match in states if match.deal.street.waiting)
    assert waiting.refusal(Move(0, Verb.PASS)).reason is Reason.WAITING_FOR_CALLS
