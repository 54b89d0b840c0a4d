"""What must hold in every match of `kozel24` without street rules, on seeded random play."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from kozel_core import (
    Ending,
    Illegal,
    Malformed,
    Match,
    Move,
    Signal,
    Verb,
    Wink,
    replay,
    rules_for,
    visible_to,
    write_record,
)
from kozel_core.games import GAMES
from kozel_core.model.cards import write_cards
from tests.core.positions import deck_for

MOST_DEALS = 200

every_seed = pytest.mark.parametrize("seed", range(40))


@cache
def random_match(seed):
    """Every state of one match, in order."""
    random = Random(seed)
    options = {
        option.name: random.choice(option.values) for option in GAMES["kozel24"].known_options
    }
    rules = rules_for("kozel24", options | {"street": "off"})
    states = [Match.start(rules, random.randrange(4), rules.shuffled(random))]
    while not (match := states[-1]).verdict and match.deal.number < MOST_DEALS:
        if match.result:
            states.append(match.next_deal(rules.shuffled(random)))
            continue
        anyones = match.legal_actions(random.randrange(4)) if random.random() < 0.1 else ()
        states.append(match.apply(random.choice(anyones or match.view(match.turn).moves))[0])
    return states


@every_seed
def test_every_match_ends_with_one_side_at_the_limit(seed):
    last = random_match(seed)[-1]
    (loser,) = last.verdict.losers
    assert last.result.record[loser] >= last.rules.target > last.result.record[1 - loser]


@every_seed
def test_cards_and_points_are_conserved(seed):
    for match in random_match(seed):
        deal = match.deal
        held = [card for hand in deal.hands for card in hand]
        untaken = held + list(deal.trick.cards if deal.trick else ())
        taken = [card for trick in deal.tricks for card in trick.cards]
        assert sorted(untaken + taken) == sorted(match.rules.deck)
        assert sum(match.view(None).points) + sum(card.points for card in untaken) == 120


@every_seed
def test_a_record_replays_to_the_same_state(seed):
    results = ()
    for match in random_match(seed):
        if match.result or len(match.deal.actions) % 5 == 0:
            replayed = replay(match.rules, write_record(match), results)
            assert replayed == match
            results = replayed.results


@every_seed
def test_apply_accepts_exactly_the_legal_actions(seed):
    for match in Random(seed).sample(random_match(seed), 10):
        for seat in range(4):
            cards = [(), *((card,) for card in match.rules.deck)]
            conceivable = [Move(seat, verb, some) for verb in Verb for some in cards]
            conceivable += [Wink(seat, signal) for signal in Signal]
            accepted = {action for action in conceivable if replayed(match, [action])}
            assert accepted == set(match.legal_actions(seat))


def replayed(match, actions):
    """The match after these actions and all their events, or None if one is refused."""
    events = []
    for action in actions:
        try:
            match, more = match.apply(action)
        except Illegal:
            return None
        events += more
    return match, events


def with_two_unseen_cards_exchanged(match, seat, random):
    """The same deal and actions from a deck in which two cards hidden from `seat` trade places."""
    swap = match.view(seat).swapping.own
    known = (swap.given, swap.returned) if swap else ()
    others = [other for other in range(4) if other != seat]
    hidden = [[c for c in match.deal.hands[o] if c not in known] for o in random.sample(others, 2)]
    if not all(hidden):
        return None
    one, other = map(random.choice, hidden)
    deck = [{one: other, other: one}.get(card, card) for card in match.deal.deck]
    return replayed(start_of(match, deck), match.deal.actions)


def start_of(match, deck):
    record = f"deal {match.deal.number}\ndealer {match.deal.dealer}\ndeck {write_cards(deck)}"
    return replay(match.rules, record, match.results[: match.deal.number - 1])


def without_what_offers_tell(view):
    return replace(
        view, questions=view.questions._replace(is_open=False, own=None), turn=None, moves=()
    )


@every_seed
def test_a_view_does_not_change_when_cards_it_cannot_see_are_exchanged(seed):
    random, compared = Random(seed), 0
    for match in random_match(seed):
        seat = random.choice([0, 1, 2, 3, None])
        twin, twin_events = with_two_unseen_cards_exchanged(match, seat, random) or (None, None)
        if twin is None or twin.deal.opener != match.deal.opener:  # the ace of diamonds moved
            continue
        if twin.deal.pack.shown != match.deal.pack.shown:
            continue
        view, twin_view = match.view(seat), twin.view(seat)
        if (view.questions.is_open, view.questions.own) != (
            twin_view.questions.is_open,
            twin_view.questions.own,
        ):
            view, twin_view = map(without_what_offers_tell, (view, twin_view))
        _, events = replayed(start_of(match, match.deal.deck), match.deal.actions)
        assert view == twin_view
        assert visible_to(seat, events) == visible_to(seat, twin_events)
        compared += 1
    assert compared >= 10


def test_the_random_matches_reach_swaps_signals_and_most_endings():
    states = [match for seed in range(40) for match in random_match(seed)]
    endings = {match.result.ending for match in states if match.result}
    assert endings >= {Ending.POINTS, Ending.NO_SPAS, Ending.SWEEP, Ending.CATCH, Ending.REDEAL}
    assert any(match.deal.swapping.swaps for match in states)
    assert any(match.deal.signals for match in states)


def test_a_stored_result_stands_whatever_the_rules_would_say_now():
    match = random_match(0)[-1]
    stored = (*match.results[:-1], replace(match.result, record=(0, 99)))
    assert replay(match.rules, write_record(match), stored).results == stored


@pytest.mark.parametrize("head", ["", "deal 0\ndealer 0", "deal 3\ndealer 0", "deal 1\ndealer 7"])
def test_a_broken_record_is_malformed(head):
    with pytest.raises(Malformed):
        replay(rules_for("kozel24"), f"{head}\ndeck {write_cards(deck_for([''] * 4))}")
