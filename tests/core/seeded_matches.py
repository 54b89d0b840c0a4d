"""Matches of every game that are played on from a seed, and what each seat may know in them."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from kozel_core import Ending, Match, Verb, obstacle_to, rules_for
from kozel_core.games import GAMES
from kozel_core.match import dealt
from kozel_core.model.questions import Offer, OfferKind, Questions
from kozel_core.rules import Showing
from tests.core.positions import history
from tools.arena.duel import Player, after_signals

MOST_DEALS = 300
MATCHES_A_GAME, SEEDS_TO_CHOOSE_FROM = 10, 200
STATES_A_MATCH = 25  # for the costly checks


def random_rules(game, players, random):
    while True:
        options = {o.name: random.choice(o.values) for o in GAMES[game].known_options}
        if not obstacle_to(game, options, players=players):
            return rules_for(game, options, players=players)


def pairs_of_values(setup):
    game, players, _ = setup
    return set(combinations(random_rules(game, players, Random(str(setup))).options.items(), 2))


def setups_of(game):
    """The first few seeds, and then those that it takes for any two options' values to meet."""
    counts = GAMES[game].player_counts
    all_setups = [(game, counts[seed % len(counts)], seed) for seed in range(SEEDS_TO_CHOOSE_FROM)]
    pairs = {setup: pairs_of_values(setup) for setup in all_setups}
    chosen = all_setups[:MATCHES_A_GAME]
    missing = set().union(*pairs.values()).difference(*map(pairs.get, chosen))
    while missing:
        chosen.append(max(all_setups, key=lambda setup: len(pairs[setup] & missing)))
        missing -= pairs[chosen[-1]]
    return chosen


SETUPS = [setup for game in GAMES for setup in setups_of(game)]
every_setup = pytest.mark.parametrize("setup", SETUPS, ids=lambda s: "-".join(map(str, s)))


@cache
def played(setup):
    """Every state of one match in order, each with the events that led to it."""
    game, players, _ = setup
    random = Random(str(setup))
    return _steps(random_rules(game, players, random), random)


@cache
def played_by(rules, seed):
    """The same for a match by given rules."""
    return _steps(rules, Random(seed))


def _steps(rules, random):
    players = rules.players
    steps = [(Match.start(rules, random.randrange(players), rules.shuffled(random)), ())]
    while not (match := steps[-1][0]).verdict and match.deal.number < MOST_DEALS:
        if match.result:
            steps.append((match.next_deal(rules.shuffled(random)), ()))
            continue
        seat = random.randrange(players)
        anyones = match.legal_actions(seat) if random.random() < 0.05 else ()
        if random.random() < 0.02:
            anyones = rules.optional_moves(match.deal, seat)
        steps.append(match.apply(random.choice(anyones or rules.awaited_moves(match.deal))))
    return steps


def sample(setup, count=STATES_A_MATCH):
    """Some steps, each with a seat to look at it. Rare moments are always among them."""
    random, steps = Random(0), played(setup)
    rare = [step for step in steps if is_rare(step[0].deal)]
    for pool in (steps, rare):
        for match, events in random.sample(pool, min(count, len(pool))):
            yield match, events, random.choice([None, match.turn, *range(setup[1])])


def is_rare(deal):
    return deal.questions.open or deal.swapping.swaps or deal.street.waiting or deal.over


def known_to(seat, match):
    """The cards whose place a seat may know, worked out without the view."""
    rules, deal = match.rules, match.deal
    known = {deal.pack.shown}
    for holder in {seat, *rules.open_seats} - {None}:
        known |= {*deal.hands[holder]}
    for trick in deal.all_tricks:
        counts_it = (
            rules.id in ("bura", "bura31") and trick.winner == seat and trick is not deal.trick
        )
        for play in trick.plays:
            if not play.face_down or play.seat == seat or counts_it or match.result:
                known |= {*play.cards}
    for swap in deal.swapping.swaps:
        if seat in (swap.giver, swap.taker):
            known |= {swap.given, swap.returned}
    if match.result and match.result.ending in (Ending.WEAK_HAND, Ending.BURA):
        known |= {*deal.hands[match.result.by]}
    return known


def with_every_secret_changed(match, seat, random):
    """The same deal, with all that is hidden from a seat shuffled or decided otherwise."""
    rules, deal = match.rules, match.deal
    hidden = [card for card in rules.deck if card not in known_to(seat, match)]
    if rules.dealing.show is Showing.INSIDE_STOCK:
        elsewhere = replace(match, deal=deal.changed(pack=deal.pack._replace(shown=None)))
        hidden += {deal.pack.shown} - known_to(seat, elsewhere)
    moved = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))

    def changed(cards):
        return tuple(moved.get(card, card) for card in cards)

    def changed_trick(trick):
        plays = tuple(replace(play, cards=changed(play.cards)) for play in trick.plays)
        points = sum(rules.card_points[card] for play in plays for card in play.cards)
        return replace(trick, plays=plays, points=points)

    others = [other for other in range(rules.players) if other != seat]
    offers = deal.questions.open[:1]
    if offers and offers[0].seat != seat:
        offers = (Offer(random.choice(others), random.choice(list(OfferKind))),)
    saw_cut = deal.street.cut_offered is None or seat in (
        deal.dealer,
        (deal.dealer - 1) % rules.players,
    )
    cut_offered = deal.street.cut_offered
    twin = deal.changed(
        deck=changed(deal.deck),
        hands=tuple(map(changed, deal.hands)),
        slots=tuple(map(changed, deal.slots)),
        pack=deal.pack._replace(stock=changed(deal.pack.stock)[::-1]),
        tricks=tuple(map(changed_trick, deal.tricks)),
        trick=deal.trick and changed_trick(deal.trick),
        questions=Questions(offers, tuple(o for o in deal.questions.declined if o.seat == seat)),
        street=deal.street._replace(cut_offered=cut_offered if saw_cut else not cut_offered),
        actions=(),
    )
    return replace(match, deal=twin)


OPTIONS = {
    "kozel24": {"spas": ["30", "31"], "swept": ["4", "6"]},
    "kozel8": {"spas": ["30", "31"], "swept": ["4", "6"]},
    "turnup": {"trump_leads": ["allowed", "banned"], "sweep_wipes": ["off", "on"]},
}
RECORDS = [(0, 0), (0, 0), (10, 2), (4, 8)]


def played_to(seed, plays, game="kozel24"):
    """A position after so many random plays, or None if the deal was over by then."""
    random = Random(seed)
    rules = rules_for(game, {name: random.choice(values) for name, values in OPTIONS[game].items()})
    earlier = history(record=random.choice(RECORDS))
    match = dealt(rules, tuple(earlier), seed % 4, rules.shuffled(random))
    while not match.result and (match.deal.questions.open or match.deal.plays_made < plays):
        moves = [m for m in match.view(match.turn).moves if m.verb is not Verb.REDEAL]
        match, _ = match.apply(random.choice(moves))
    return None if match.result else match


def played_on(deal, cards):
    for _ in range(cards):
        deal = deal.after(deal.may_play()[:2])
    return deal


def with_honest_signals(match):
    """Has every seat send what a computer would."""
    return after_signals(match, [Player(None, winks=True)] * match.rules.players)
