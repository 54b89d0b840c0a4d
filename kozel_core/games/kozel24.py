"""Козёл on 24 cards: 6♣ on top, a blind first deal, penalties written up to 12."""

from collections.abc import Iterator, Sequence

from kozel_core.actions import Signal
from kozel_core.cards import Card, Cards, Rank, deck_of, parse_cards
from kozel_core.deal import Deal, Offer, OfferKind, Trick
from kozel_core.errors import Reason, Refusal
from kozel_core.one_card import OneCardRules
from kozel_core.ranking import Ranking
from kozel_core.results import DealResult, Ending, Title, Verdict
from kozel_core.rules import Option
from kozel_core.signals import SIGNALS_OPTION, is_blind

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
}


class Kozel24(OneCardRules):
    id = "kozel24"
    player_counts = (4,)
    known_options = (
        Option("spas", ("30", "31")),
        Option("eggs_double", ("off", "on")),
        SIGNALS_OPTION,
    )
    palette = tuple(Signal)
    catch = (CATCHER, QUEEN)
    deck = deck_of("ATKQJ6")
    sides = (0, 1, 0, 1)

    def ranking(self, deck: Cards) -> Ranking:
        return RANKING

    def opener(self, deal: Deal) -> int:
        if is_blind(self, deal):
            return next(seat for seat, hand in enumerate(deal.hands) if OPENING_CARD in hand)
        return super().opener(deal)

    def next_dealer(self, last: DealResult) -> int:
        return last.opener if last.number == 1 else super().next_dealer(last)

    def opening_offers(self, deal: Deal) -> Iterator[Offer]:
        if is_blind(self, deal):
            return
        order = self.clockwise_from(deal.opener)
        for seat in order[:2]:  # each side's first player
            cards = (card for own in self.seats_of(self.sides[seat]) for card in deal.hands[own])
            if all(card.rank is not Rank.QUEEN for card in cards):
                yield Offer(seat, OfferKind.REDEAL)
        for seat in order:
            if sum(map(deal.ranking.is_trump, deal.hands[seat])) == 1:
                yield Offer(seat, OfferKind.SWAP)

    def lead_refusal(self, deal: Deal, card: Card) -> Refusal | None:
        if is_blind(self, deal) and not deal.tricks and card != OPENING_CARD:
            return Refusal(Reason.MUST_LEAD, card=OPENING_CARD)
        return None

    def stops_deal(self, trick: Trick) -> bool:
        return self._caught_side(trick) is not None

    def result(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult | None:
        outcome = self._outcome(deal)
        if not outcome:
            return None
        ending, side = outcome
        penalty = PENALTY.get(ending, 0)
        doubled = penalty > 0 and self._eggs_are_owed(earlier)
        written = tuple(penalty * (2 if doubled else 1) if own == side else 0 for own in (0, 1))
        before = self.record(earlier)
        wiped = tuple(
            before[own] if ending is Ending.SWEEP and own != side else 0 for own in (0, 1)
        )
        return DealResult(
            number=deal.number,
            dealer=deal.dealer,
            opener=deal.opener,
            ending=ending,
            side=side,
            points=self.points(deal),
            tricks=self.tricks_taken(deal),
            written=written,
            wiped=wiped,
            doubled=doubled,
            record=tuple(before[own] + written[own] - wiped[own] for own in (0, 1)),
            last_trick=deal.all_tricks[-1] if deal.all_tricks else None,
        )

    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        record = self.record(results)
        if max(record) < LIMIT:
            return None
        blind = results[-1].ending is Ending.BLIND_SWEEP
        earned = {
            Title.GOATS: True,
            Title.TAILED: max(record) > LIMIT,
            Title.WITH_EGGS: any(result.ending is Ending.EGGS for result in results),
            Title.DRY: min(record) == 0 and not blind,
            Title.BLIND: blind,
        }
        return Verdict((record.index(max(record)),), tuple(t for t in earned if earned[t]))

    def _outcome(self, deal: Deal) -> tuple[Ending, int | None] | None:
        """How the deal has ended and for which side, or None if it has not."""
        if deal.thrown_in_by is not None:
            return Ending.REDEAL, self.sides[deal.thrown_in_by]
        if deal.trick and (caught := self._caught_side(deal.trick)) is not None:
            return Ending.CATCH, caught
        if any(deal.hands):
            return None
        tricks, points = self.tricks_taken(deal), self.points(deal)
        if 0 in tricks:
            return Ending.BLIND_SWEEP if is_blind(self, deal) else Ending.SWEEP, tricks.index(0)
        if points[0] == points[1]:
            return Ending.EGGS, None
        escaped = min(points) >= int(self.options["spas"])
        return Ending.POINTS if escaped else Ending.NO_SPAS, points.index(min(points))

    def _caught_side(self, trick: Trick) -> int | None:
        played_by = {play.cards[0]: self.sides[play.seat] for play in trick.plays}
        if CATCHER in played_by and QUEEN in played_by and played_by[CATCHER] != played_by[QUEEN]:
            return played_by[QUEEN]
        return None

    def _eggs_are_owed(self, earlier: Sequence[DealResult]) -> bool:
        played = [result.ending for result in earlier if result.ending is not Ending.REDEAL]
        return self.options["eggs_double"] == "on" and played[-1:] == [Ending.EGGS]
