"""Большой козёл: `turnup` on 48 cards for three or four pairs, with card values of its own."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from kozel_core.games.turnup import PLAY_OPTIONS, Turnup
from kozel_core.model.cards import Card, Cards, Rank, Suit
from kozel_core.model.ranking import Ranking, ranking_of
from kozel_core.model.results import Ending
from kozel_core.rules import Aspect, Option

POINTS = {Rank.ACE: 15, Rank.TEN: 10, Rank.KING: 8, Rank.QUEEN: 7, Rank.JACK: 6}
SMALL_CARD_POINTS = {Rank.NINE: 5, Rank.EIGHT: 4}


class Big(Turnup):
    id = "big"
    player_counts = (6, 8)
    known_options = (Option("small_cards", ("off", "on"), Aspect.SCORING), *PLAY_OPTIONS)
    ranks = "AKQJT9876543"
    threshold = 75

    @property
    def side_count(self) -> int:
        return self.players // 2

    @cached_property
    def card_points(self) -> Mapping[Card, int]:
        points = POINTS | (SMALL_CARD_POINTS if self.options["small_cards"] == "on" else {})
        return {card: points.get(card.rank, 0) for card in self.deck}

    def ranking(self, trump_suit: Suit) -> Ranking:
        return ranking_of(trump_suit, "AK9876543", above="QJT")

    def hand_ends_deal(self, hand: Cards, ranking: Ranking) -> bool:
        return False

    def scores(self, points: Sequence[int]) -> tuple[Ending, int | None, tuple[int, ...]]:
        scored = tuple(4 if own > 100 else 2 if own >= self.threshold else 0 for own in points)
        return Ending.THRESHOLDS if any(scored) else Ending.NO_SCORE, None, scored
