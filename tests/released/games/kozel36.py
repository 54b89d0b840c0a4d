"""Козёл на 36 карт: several cards a lead, discards face down, alone or in two teams."""

from collections.abc import Mapping, Sequence

from kozel_core.actions import Signal
from kozel_core.cards import Cards, Suit
from kozel_core.combinations import Combination, are_four_of_suit
from kozel_core.deal import Deal
from kozel_core.errors import Obstacle
from kozel_core.results import DealResult, Ending, Verdict
from kozel_core.several_cards import SeveralCardRules
from kozel_core.signals import LEAD_A_SUIT, SIGNALS_OPTION

from kozel_core import scoring
from kozel_core.rules import Option, Showing


class Kozel36(SeveralCardRules):
    id = "kozel36"
    player_counts = (4, 2, 3, 5, 6)
    known_options = (Option("teams", ("off", "on")), SIGNALS_OPTION)
    team_palette = (Signal.STRONG, Signal.WEAK, Signal.MY_TRICK, *LEAD_A_SUIT)
    showing = Showing.INSIDE_STOCK
    discards_face_down = True
    target = 12

    @classmethod
    def clash(cls, players: int, options: Mapping[str, str]) -> Obstacle | None:
        clashes = options["teams"] == "on" and players not in (4, 6)
        return Obstacle.TEAMS_NEED_FOUR_OR_SIX if clashes else None

    @property
    def side_count(self) -> int:
        return 2 if self.options["teams"] == "on" else self.players

    def opener(self, deal: Deal, earlier: Sequence[DealResult]) -> int:
        return deal.dealer

    def combination(self, cards: Cards, trump_suit: Suit) -> Combination | None:
        return Combination.TRUMP_MOLOTKA if are_four_of_suit(cards, trump_suit) else None

    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        written = scoring.graded_penalties(self.points(deal))
        return scoring.result_of(self, deal, earlier, Ending.PENALTIES, written=written)

    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        return scoring.lost_on_penalties(self, results)
