"""Козёл с добором: 32 cards, 7♣ on top, four in hand and a stock."""

from collections.abc import Sequence

from kozel_core.model.cards import Suit, parse_cards
from kozel_core.model.ranking import Lead
from kozel_core.model.results import DealResult, Ending, Verdict
from kozel_core.rules import (
    Aspect,
    Catch,
    Deal,
    Dealing,
    Duty,
    OneCardRules,
    Option,
    Ranking,
    Refill,
    number_in,
    ranking_of,
    scoring,
)
from kozel_core.rules.catch import CATCH_OPTION, caught_side
from kozel_core.rules.eggs import EGGS_OPTION
from kozel_core.rules.one_card import lead_plain
from kozel_core.rules.signals import CLUB_TRUMPS_PALETTE, SIGNALS_OPTION

CATCHER, QUEEN = parse_cards("7c Qc")
PENALTY = {Ending.POINTS: 2, Ending.CATCH: 4, Ending.EGGS: 0, Ending.NO_SPAS: 4, Ending.SWEEP: 6}
GRADED = Option("graded", ("off", "on"), Aspect.SCORING)
TRUMP_BAN = Option("trump_ban", ("deal", "opening", "off"), Aspect.PLAY)


def ranking_with(trump_suit: Suit) -> Ranking:
    return ranking_of(trump_suit, "ATK987", above="QJ", top=CATCHER)


class Kozel32(OneCardRules):
    id = "kozel32"
    player_counts = (4,)
    known_options = (
        SIGNALS_OPTION,
        scoring.LIMIT_OPTION,
        GRADED,
        EGGS_OPTION,
        CATCH_OPTION,
        TRUMP_BAN,
    )
    ranks = "ATKQJ987"
    dealing = Dealing(hand=4, refill=Refill.DRAW)
    side_count = 2
    team_palette = CLUB_TRUMPS_PALETTE
    catch_cards = Catch(CATCHER, QUEEN)
    target = number_in(scoring.LIMIT_OPTION)
    threshold = 30
    swaps_last_trump = True

    def ranking(self, trump_suit: Suit) -> Ranking:
        return ranking_with(trump_suit)

    def opener(self, deal: Deal, earlier: Sequence[DealResult]) -> int:
        return deal.dealer

    def no_trump_leads(self, deal: Deal) -> tuple[int, ...]:
        last_opener = self.right_of(deal.dealer)
        is_banned = deal.number > 1 and self.chosen(TRUMP_BAN) == "deal"
        return (self.sides[last_opener],) if is_banned else ()

    def duties(self, deal: Deal, taken: int, seat: int, led: Lead | None) -> tuple[Duty, ...]:
        if not taken and not led and self.chosen(TRUMP_BAN) != "off":
            return (lead_plain(deal.ranking),)
        return super().duties(deal, taken, seat, led)

    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        ending, side = self._outcome(deal)
        written, doubled = scoring.penalty_on(self, side, PENALTY[ending], earlier)
        return scoring.result_of(
            self, deal, earlier, ending, side, written=written, doubled=doubled
        )

    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        return scoring.lost_on_penalties(self, results)

    def _outcome(self, deal: Deal) -> tuple[Ending, int | None]:
        """Return how the deal has ended, and the side that lost it."""
        if (caught := caught_side(self.catch, self.sides, deal.trick)) is not None:
            return Ending.CATCH, caught
        points = self.points(deal)
        if points[0] == points[1]:
            return Ending.EGGS, None
        side = points.index(min(points))
        if self.chosen(GRADED) == "off" or points[side] >= self.threshold:
            return Ending.POINTS, side
        return Ending.NO_SPAS if self.tricks_taken(deal)[side] else Ending.SWEEP, side
