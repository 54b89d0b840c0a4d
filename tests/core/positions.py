"""Positions written out as text. The last seat deals, so in most games seat 0 leads."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from kozel_core import (
    DealResult,
    Ending,
    Illegal,
    Match,
    Move,
    Verb,
    parse_action,
    parse_cards,
    replay,
    rules_for,
)
from kozel_core.match import dealt as match_dealt
from kozel_core.model.cards import write_cards
from kozel_core.model.pack import Refill
from kozel_core.model.tricks import Trick
from kozel_core.rules import Showing
from kozel_core.rules.offers import withdrawn


def cases(name):
    lines = (Path(__file__).parent / f"cases/{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


CASES = cases("kozel24_deals")


def deck_for(hands, dealer=3):
    """The deck that deals these hands. Short hands are filled up with the cards not named."""
    hands = [list(parse_cards(hand)) for hand in hands]
    spare = [card for card in rules_for("kozel24").deck if not any(card in h for h in hands)]
    while spare:
        for hand in hands:
            if len(hand) < 6:
                hand.append(spare.pop())
    return tuple(hands[(dealer + 1 + place) % 4][place // 4] for place in range(24))


def history(*endings, record=(0, 0)):
    """Results of earlier deals, of which only the endings and the last record matter."""
    return [
        DealResult(number, 2, 3, ending, None, (0, 0), (0, 0), (0, 0), (0, 0), False, record, None)
        for number, ending in enumerate(endings or [Ending.POINTS], start=1)
    ]


@dataclass
class Position:
    match: Match

    def __getattr__(self, name):
        return getattr(self.match, name)

    def do(self, *actions):
        match = self.match
        for action in actions:
            match, _ = match.apply(parse_action(action))
        return Position(match)

    def after(self, cards=""):
        """Decline every offer, then play these cards in turn."""
        match = self.match
        while match.deal.questions.open:
            match, _ = match.apply(Move(match.turn, Verb.PASS))
        for card in parse_cards(cards):
            match, _ = match.apply(Move(match.turn, Verb.PLAY, (card,)))
        return Position(match)

    def plays(self, *choices):
        """Decline every offer, and play each of these sets of cards in turn."""
        position = self
        for cards in choices:
            position = position.after()
            position = position.do(f"{position.turn} play {cards}")
        return position

    def refuses(self, action):
        with pytest.raises(Illegal) as refused:
            self.do(action)
        return refused.value.refusal

    def hand(self, seat):
        return write_cards(self.match.view(seat).hand)

    def may_play(self):
        moves = self.match.view(self.match.turn).moves
        return write_cards(card for move in moves for card in move.cards)

    def moves(self, seat):
        return [str(move)[2:] for move in self.match.view(seat).moves]

    def holding(self, *hands, stock=""):
        """Later in the deal, with only these cards left."""
        hands = tuple(self.deal.ranking.sort(parse_cards(hand)) for hand in hands)
        deal = withdrawn(self.deal).changed(
            hands=hands, slots=hands, pack=self.deal.pack._replace(stock=parse_cards(stock))
        )
        return Position(replace(self.match, deal=deal))

    def having_taken(self, *points):
        """With a trick of these points for each side (None: no trick), and seat 0 to lead."""
        tricks = [
            Trick((), "trumps", side, own) for side, own in enumerate(points) if own is not None
        ]
        deal = self.deal.changed(tricks=tuple(tricks), given_lead=0)
        return Position(replace(self.match, deal=deal))


def dealt(*hands, earlier=None, **options):
    earlier = history() if earlier is None else earlier
    record = f"deal {len(earlier) + 1}\ndealer 3\ndeck {write_cards(deck_for(hands))}"
    return Position(replay(rules_for("kozel24", options), record, earlier))


def blind(*hands, **options):
    return dealt(*hands, earlier=[], **options)


def ending_with(points, **setup):
    """A deal played out to these card points, with no catch."""
    case = next(case for case in CASES if case["points"] == points and not case["caught"])
    return dealt(*case["hands"], **setup).after(case["plays"])


def table(game, *hands, shown="", stock="", earlier=(), **options):
    """A deal of any game. Short hands and the stock are filled up with the cards not named."""
    rules = rules_for(game, options, players=len(hands))
    hands, stock = [list(parse_cards(hand)) for hand in hands], list(parse_cards(stock))
    shown = list(parse_cards(shown))
    if rules.dealing.refill is Refill.SECOND_HALF:
        hands.append(hands.pop(0))  # the dealer's left is served last
    ends_hand = shown if rules.dealing.show is Showing.LAST_DEALT else []
    hands[-1] = [card for card in hands[-1] if card not in ends_hand]
    named = {*shown, *stock}.union(*hands)
    spare = [card for card in rules.deck if card not in named]
    for size in range(rules.hand_size):
        for hand in hands:
            if len(hand) == size:
                is_last = hand is hands[-1] and size == rules.hand_size - 1
                hand.append(ends_hand[0] if is_last and ends_hand else spare.pop(0))
    deck = [hand[place] for place in range(rules.hand_size) for hand in hands]
    shown_at = (
        (len(deck) + len(rules.deck)) // 2
        if rules.dealing.show is Showing.INSIDE_STOCK
        else len(deck)
    )
    deck += stock + spare
    if not ends_hand:
        deck[shown_at:shown_at] = shown
    return Position(match_dealt(rules, tuple(earlier), len(hands) - 1, tuple(deck)))


def finished(game, *points, players=None, earlier=(), **options):
    """A deal played out to these card points for each side. None stands for no trick at all."""
    rules = rules_for(game, options, players=players or len(points))
    earlier = tuple(earlier)
    start = Position(Match(rules, earlier, rules.deal(len(earlier) + 1, 0, rules.deck, earlier)))
    deal = start.holding(*[""] * rules.players).having_taken(*points).deal.changed(over=True)
    return Position(Match(rules, (*earlier, rules.result(deal, earlier)), deal))


def scored(position):
    return position.result.ending, position.result.written
