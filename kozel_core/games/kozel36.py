"""Козёл на 36 карт: several cards a lead, discards face down, alone or in two teams."""

from collections.abc import Mapping, Sequence

from kozel_core.model.actions import Signal
from kozel_core.model.cards import Cards, Suit
from kozel_core.model.deal import Deal
from kozel_core.model.refusals import Obstacle
from kozel_core.model.results import DealResult, Ending, Verdict
from kozel_core.model.tricks import Combination
from kozel_core.rules import Dealing, Option, Refill, Showing, number_in, scoring
from kozel_core.rules.combinations import are_of_suit
from kozel_core.rules.several_cards import SeveralCardRules
from kozel_core.rules.signals import LEAD_A_SUIT, SIGNALS_OPTION


class Kozel36(SeveralCardRules):
    id = "kozel36"
    player_counts = (4, 2, 3, 5, 6)
    known_options = (Option("teams", ("off", "on")), SIGNALS_OPTION, scoring.LIMIT_OPTION)
    team_palette = (Signal.STRONG, Signal.WEAK, Signal.MY_TRICK, *LEAD_A_SUIT)
    dealing = Dealing(hand=4, refill=Refill.DRAW, show=Showing.INSIDE_STOCK)
    discards_face_down = True
    target = number_in(scoring.LIMIT_OPTION)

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
        return Combination.TRUMP_MOLOTKA if are_of_suit(cards, 4, trump_suit) else None

    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        written = scoring.graded_penalties(self.points(deal))
        return scoring.result_of(self, deal, earlier, Ending.PENALTIES, written=written)

    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        return scoring.lost_on_penalties(self, results)
