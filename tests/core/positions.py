"""Positions written out as text. Seat 3 deals, so after the blind deal seat 0 leads."""

import json
from dataclasses import dataclass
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
from kozel_core.cards import write_cards

CASES = [
    json.loads(line)
    for line in (Path(__file__).parent / "cases/kozel24_deals.jsonl").read_text().splitlines()
]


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
        while match.deal.offers:
            match, _ = match.apply(Move(match.turn, Verb.PASS))
        for card in parse_cards(cards):
            match, _ = match.apply(Move(match.turn, Verb.PLAY, (card,)))
        return Position(match)

    def refuses(self, action):
        with pytest.raises(Illegal) as refused:
            self.do(action)
        return refused.value.refusal

    def hand(self, seat):
        return write_cards(self.match.view(seat).hand)

    def may_play(self):
        moves = self.match.view(self.match.turn).moves
        return write_cards(card for move in moves for card in move.cards)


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
