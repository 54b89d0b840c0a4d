"""Козёл on 24 cards: 6♣ on top, a blind first deal, penalties written up to a limit."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from kozel_core.model.actions import Signal
from kozel_core.model.cards import Suit, parse_cards
from kozel_core.model.questions import Offer
from kozel_core.model.ranking import Lead
from kozel_core.model.refusals import Reason, Refusal
from kozel_core.model.results import DealResult, Ending, Title, Verdict
from kozel_core.rules import (
    Aspect,
    Catch,
    Deal,
    Dealing,
    Duty,
    Option,
    Ranking,
    Showing,
    StreetRules,
    number_in,
    ranking_of,
    redeal,
    scoring,
    swaps,
)
from kozel_core.rules.catch import CATCH_OPTION, caught_side
from kozel_core.rules.eggs import EGGS_OPTION
from kozel_core.rules.one_card import TRUMP_LEADS_OPTION
from kozel_core.rules.signals import CHANGING_TRUMPS_PALETTE, CLUB_TRUMPS_PALETTE, SIGNALS_OPTION
from kozel_core.rules.street import CALL_PENALTY, STREET_OPTION

CATCHER, QUEEN, OPENING_CARD = parse_cards("6c Qc Ad")
PENALTY = {
    Ending.POINTS: 2,
    Ending.NO_SPAS: 4,
    Ending.CATCH: 4,
    Ending.SKIPPED_CUT: CALL_PENALTY,
    Ending.REVOKE: CALL_PENALTY,
    Ending.FALSE_CUT_CALL: CALL_PENALTY,
    Ending.FALSE_REVOKE_CALL: CALL_PENALTY,
}
CHANGING_TRUMPS = Option("trumps", ("clubs", "changing"))
BLIND = Option("blind", ("on", "off"), Aspect.DEALING)
SPAS = Option("spas", ("30", "31"), Aspect.SCORING)
SWEPT = Option("swept", ("4", "6"), Aspect.SCORING)
WIPE = Option("wipe", ("on", "off"), Aspect.SCORING)


class Kozel24(StreetRules):
    id = "kozel24"
    player_counts = (4,)
    known_options = (
        SPAS,
        EGGS_OPTION,
        SIGNALS_OPTION,
        STREET_OPTION,
        scoring.LIMIT_OPTION,
        SWEPT,
        CHANGING_TRUMPS,
        CATCH_OPTION,
        BLIND,
        swaps.SWAP_OPTION,
        redeal.QUEENLESS_OPTION,
        WIPE,
        TRUMP_LEADS_OPTION,
    )
    ranks = "ATKQJ6"
    side_count = 2
    first_dealer_by_lot = False
    catch_cards = Catch(CATCHER, QUEEN)
    opening_card = OPENING_CARD
    target = number_in(scoring.LIMIT_OPTION)
    threshold = number_in(SPAS)
    swept = number_in(SWEPT)  # the penalty for a side that takes no trick

    @cached_property
    def dealing(self) -> Dealing:
        is_changing = self.chosen(CHANGING_TRUMPS) == "changing"
        return Dealing(show=Showing.FIRST_DEALT if is_changing else Showing.NONE)

    @property
    def team_palette(self) -> tuple[Signal, ...]:
        return CLUB_TRUMPS_PALETTE if self.dealing.show is Showing.NONE else CHANGING_TRUMPS_PALETTE

    @property
    def has_blind_deal(self) -> bool:
        return self.chosen(BLIND) == "on"

    def ranking(self, trump_suit: Suit) -> Ranking:
        return ranking_of(trump_suit, "ATK6", above="QJ", top=CATCHER)

    def opener(self, deal: Deal, earlier: Sequence[DealResult]) -> int:
        if deal.number == 1:
            return self.left_of(deal.dealer + deal.deck.index(OPENING_CARD))
        return super().opener(deal, earlier)

    def next_dealer(self, last: DealResult) -> int:
        return last.opener if last.number == 1 else super().next_dealer(last)

    def offers_before_lead(self, deal: Deal) -> tuple[Offer, ...]:
        if deal.blind or deal.tricks:
            return ()
        return (*redeal.offers(self, deal), *swaps.offers(self, deal))

    def duties(self, deal: Deal, taken: int, seat: int, led: Lead | None) -> tuple[Duty, ...]:
        if deal.number == 1 and not taken and not led:
            return (Duty(frozenset({OPENING_CARD}), Refusal(Reason.MUST_LEAD, card=OPENING_CARD)),)
        return super().duties(deal, taken, seat, led)

    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        ending, side = self._outcome(deal)
        penalties = PENALTY | {Ending.SWEEP: self.swept, Ending.BLIND_SWEEP: self.target}
        written, doubled = scoring.penalty_on(self, side, penalties.get(ending, 0), earlier)
        before, wipes = self.record(earlier), ending is Ending.SWEEP and self.chosen(WIPE) == "on"
        return scoring.result_of(
            self,
            deal,
            earlier,
            ending,
            side,
            written=written,
            wiped=tuple(before[s] if wipes and s != side else 0 for s in (0, 1)),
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
            Title.TAILED: max(record) > self.target,
            Title.WITH_EGGS: any(result.ending is Ending.EGGS for result in results),
            Title.DRY: min(record) == 0 and not blind,
            Title.BLIND: blind,
        }
        return replace(verdict, titles=tuple(title for title in earned if earned[title]))

    def _outcome(self, deal: Deal) -> tuple[Ending, int | None]:
        """Return how the deal has ended, and the side that lost it or threw it in."""
        if deal.call:
            return self.judged(deal, deal.call)
        if deal.thrown_in_by is not None:
            return Ending.REDEAL, self.sides[deal.thrown_in_by]
        if (caught := caught_side(self.catch, self.sides, deal.trick)) is not None:
            return Ending.CATCH, caught
        tricks, points = self.tricks_taken(deal), self.points(deal)
        if 0 in tricks:
            return Ending.BLIND_SWEEP if deal.blind else Ending.SWEEP, tricks.index(0)
        if points[0] == points[1]:
            return Ending.EGGS, None
        escaped = min(points) >= self.threshold
        return Ending.POINTS if escaped else Ending.NO_SPAS, points.index(min(points))
