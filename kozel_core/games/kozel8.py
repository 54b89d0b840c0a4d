"""Козёл по восемь: `kozel24` played with the deck of `kozel32`, all of which is dealt."""

from kozel_core.games.kozel24 import Kozel24
from kozel_core.games.kozel32 import Kozel32, ranking_with
from kozel_core.model.cards import Suit
from kozel_core.rules import Ranking


class Kozel8(Kozel24):
    id = "kozel8"
    ranks = Kozel32.ranks
    catch_cards = Kozel32.catch_cards

    def ranking(self, trump_suit: Suit) -> Ranking:
        return ranking_with(trump_suit)
