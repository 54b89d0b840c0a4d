"""Козёл с добором: 32 cards, 7♣ on top, four in hand and a stock."""

from collections.abc import Sequence

from kozel_core.cards import Rank, Suit, parse_cards
from kozel_core.deal import Deal, Swap
from kozel_core.dealing import into_gaps
from kozel_core.one_card import OneCardRules, lead_plain
from kozel_core.ranking import Lead, Ranking
from kozel_core.results import DealResult, Ending, Verdict
from kozel_core.signals import CLUB_TRUMPS_PALETTE, SIGNALS_OPTION

from kozel_core import scoring
from kozel_core.rules import Duty

CATCHER, QUEEN = parse_cards("7c Qc")
RANKING = Ranking(
    trumps=parse_cards("7c Qc Qs Qh Qd Jc Js Jh Jd Ac Tc Kc 9c 8c"),
    plain=tuple(map(Rank, "ATK987")),
)
PENALTY = {Ending.POINTS: 2, Ending.CATCH: 4, Ending.EGGS: 0}


class Kozel32(OneCardRules):
    id = "kozel32"
    player_counts = (4,)
    known_options = (SIGNALS_OPTION,)
    ranks = "ATKQJ987"
    has_stock = True
    side_count = 2
    team_palette = CLUB_TRUMPS_PALETTE
    catch = (CATCHER, QUEEN)
    target = 12

    def ranking(self, trump_suit: Suit) -> Ranking:
        return RANKING

    def opener(self, deal: Deal, earlier: Sequence[DealResult]) -> int:
        return deal.dealer

    def no_trump_leads(self, deal: Deal) -> tuple[int, ...]:
        last_opener = self.right_of(deal.dealer)
        return (self.sides[last_opener],) if deal.number > 1 else ()

    def duties(self, deal: Deal, taken: int, seat: int, led: Lead | None) -> tuple[Duty, ...]:
        if not taken and not led:
            return (lead_plain(RANKING),)
        return super().duties(deal, taken, seat, led)

    def before_lead(self, deal: Deal) -> Deal:
        """A leader who may not lead the last card, a trump, gets the partner's plain one."""
        leader = deal.leader
        if len(deal.hands[leader]) > 1 or self.sides[leader] not in self.no_trump_leads(deal):
            return deal
        partner = self.left_of(self.left_of(leader))
        (own,), (theirs,) = deal.hands[leader], deal.hands[partner]
        if not RANKING.is_trump(own) or RANKING.is_trump(theirs):
            return deal
        hands, slots = list(deal.hands), list(deal.slots)
        for seat, card in ((leader, theirs), (partner, own)):
            hands[seat], slots[seat] = (card,), into_gaps(slots[seat], (), (card,))
        return deal.changed(
            hands=tuple(hands),
            slots=tuple(slots),
            swaps=(Swap(leader, partner, own, theirs),),
            last_card_swapped_by=leader,
        )

    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        points = self.points(deal)
        if (side := self.caught_side(deal.trick)) is not None:
            ending = Ending.CATCH
        elif points[0] == points[1]:
            ending = Ending.EGGS
        else:
            ending, side = Ending.POINTS, points.index(min(points))
        written = scoring.only_for(self, side, PENALTY[ending])
        return scoring.result_of(self, deal, earlier, ending, side, written=written)

    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        return scoring.lost_on_penalties(self, results)
