"""Козёл on 24 cards: 6♣ on top, a blind first deal, penalties written up to 12."""

from collections.abc import Sequence
from dataclasses import replace

from kozel_core.cards import Rank, Suit, parse_cards
from kozel_core.deal import Deal, Offer, OfferKind
from kozel_core.errors import Reason, Refusal
from kozel_core.ranking import Lead, Ranking
from kozel_core.results import DealResult, Ending, Title, Verdict
from kozel_core.signals import CLUB_TRUMPS_PALETTE, SIGNALS_OPTION
from kozel_core.street import STREET_OPTION, StreetRules

from kozel_core import scoring
from kozel_core.rules import Duty, Option

CATCHER, QUEEN, OPENING_CARD = parse_cards("6c Qc Ad")
LIMIT = 12
RANKING = Ranking(
    trumps=parse_cards("6c Qc Qs Qh Qd Jc Js Jh Jd Ac Tc Kc"),
    plain=(Rank.ACE, Rank.TEN, Rank.KING, Rank.SIX),
)
PENALTY = {
    Ending.POINTS: 2,
    Ending.NO_SPAS: 4,
    Ending.CATCH: 4,
    Ending.SWEEP: 4,
    Ending.BLIND_SWEEP: LIMIT,
    Ending.SKIPPED_CUT: 4,
    Ending.REVOKE: 4,
    Ending.FALSE_CUT_CALL: 4,
    Ending.FALSE_REVOKE_CALL: 4,
}


class Kozel24(StreetRules):
    id = "kozel24"
    player_counts = (4,)
    known_options = (
        Option("spas", ("30", "31")),
        Option("eggs_double", ("off", "on")),
        SIGNALS_OPTION,
        STREET_OPTION,
    )
    ranks = "ATKQJ6"
    has_stock = False
    side_count = 2
    first_dealer_by_lot = False
    team_palette = CLUB_TRUMPS_PALETTE
    catch = (CATCHER, QUEEN)
    blind_opening = OPENING_CARD
    target = LIMIT

    def ranking(self, trump_suit: Suit) -> Ranking:
        return RANKING

    def opener(self, deal: Deal, earlier: Sequence[DealResult]) -> int:
        if deal.blind:
            return self.left_of(deal.dealer + deal.deck.index(OPENING_CARD))
        return super().opener(deal, earlier)

    def next_dealer(self, last: DealResult) -> int:
        return last.opener if last.number == 1 else super().next_dealer(last)

    def offers_before_lead(self, deal: Deal) -> tuple[Offer, ...]:
        if deal.blind or deal.tricks:
            return ()
        order, offers = self.clockwise_from(deal.opener), []
        for seat in order[:2]:  # each side's first player
            cards = (card for own in self.seats_of(self.sides[seat]) for card in deal.hands[own])
            if all(card.rank is not Rank.QUEEN for card in cards):
                offers.append(Offer(seat, OfferKind.REDEAL))
        for seat in order:
            if sum(map(deal.ranking.is_trump, deal.hands[seat])) == 1:
                offers.append(Offer(seat, OfferKind.SWAP))
        return tuple(offers)

    def duties(self, deal: Deal, taken: int, seat: int, led: Lead | None) -> tuple[Duty, ...]:
        if deal.blind and not taken and not led:
            return (Duty(frozenset({OPENING_CARD}), Refusal(Reason.MUST_LEAD, card=OPENING_CARD)),)
        return super().duties(deal, taken, seat, led)

    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        ending, side = self._outcome(deal)
        penalty = PENALTY.get(ending, 0)
        doubled = penalty > 0 and self.eggs_are_owed(earlier)
        before = self.record(earlier)
        return scoring.result_of(
            self,
            deal,
            earlier,
            ending,
            side,
            written=scoring.only_for(self, side, penalty * (2 if doubled else 1)),
            wiped=tuple(before[s] if ending is Ending.SWEEP and s != side else 0 for s in (0, 1)),
            doubled=doubled,
            evidence=self.revoke_called(deal),
        )

    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        if not (verdict := scoring.lost_on_penalties(self, results)):
            return None
        record = self.record(results)
        blind = results[-1].ending is Ending.BLIND_SWEEP
        earned = {
            Title.GOATS: True,
            Title.TAILED: max(record) > LIMIT,
            Title.WITH_EGGS: any(result.ending is Ending.EGGS for result in results),
            Title.DRY: min(record) == 0 and not blind,
            Title.BLIND: blind,
        }
        return replace(verdict, titles=tuple(title for title in earned if earned[title]))

    def _outcome(self, deal: Deal) -> tuple[Ending, int | None]:
        """How the deal has ended, and for which side."""
        if deal.call:
            return self.judged(deal, deal.call)
        if deal.thrown_in_by is not None:
            return Ending.REDEAL, self.sides[deal.thrown_in_by]
        if (caught := self.caught_side(deal.trick)) is not None:
            return Ending.CATCH, caught
        tricks, points = self.tricks_taken(deal), self.points(deal)
        if 0 in tricks:
            return Ending.BLIND_SWEEP if deal.blind else Ending.SWEEP, tricks.index(0)
        if points[0] == points[1]:
            return Ending.EGGS, None
        escaped = min(points) >= int(self.options["spas"])
        return Ending.POINTS if escaped else Ending.NO_SPAS, points.index(min(points))

    def eggs_are_owed(self, earlier: Sequence[DealResult]) -> bool:
        played = [result.ending for result in earlier if result.ending is not Ending.REDEAL]
        return self.options["eggs_double"] == "on" and played[-1:] == [Ending.EGGS]
