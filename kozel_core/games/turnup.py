"""Козёл со вскрышкой: the last card dealt names the trump suit, and points are won in sets."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from kozel_core.model.actions import Signal
from kozel_core.model.cards import Card, Cards, Suit
from kozel_core.model.deal import Deal
from kozel_core.model.ranking import TRUMPS, Lead, Ranking, ranking_of
from kozel_core.model.refusals import Reason
from kozel_core.model.results import DealResult, Ending, RecordKind, Verdict
from kozel_core.model.tricks import Play
from kozel_core.rules import Aspect, Dealing, Duty, Option, Showing, scoring
from kozel_core.rules.one_card import TRUMP_LEADS_OPTION, OneCardRules, follow
from kozel_core.rules.signals import LEAD_A_SUIT, SIGNALS_OPTION

SCORE = {Ending.MOST_POINTS: 2, Ending.OVER_90: 4, Ending.ALL_TRICKS: 5, Ending.EVEN: 2}
TRICK = Option("trick", ("best-card", "points"), Aspect.PLAY)
EVEN = Option("even", ("nothing", "both"), Aspect.SCORING, needs_partners=True)
PLAY_OPTIONS = (
    TRICK,
    TRUMP_LEADS_OPTION,
    Option("sweep_wipes", ("off", "on"), Aspect.SCORING),
    Option("target", ("14", "16")),
    Option("sets", ("1", "2")),
    SIGNALS_OPTION,
)


class Turnup(OneCardRules):
    id = "turnup"
    player_counts: ClassVar[tuple[int, ...]] = (4,)
    known_options: ClassVar[tuple[Option, ...]] = (
        Option("teams", ("on", "off")),
        Option("weak_hand", ("12", "13"), Aspect.DEALING),
        *PLAY_OPTIONS,
        EVEN,
    )
    ranks = "ATKQJ987"
    dealing = Dealing(show=Showing.LAST_DEALT)
    record_kind = RecordKind.SCORE
    team_palette = (
        Signal.MORE,
        Signal.NO_MORE,
        Signal.TOP_TRUMP,
        Signal.STRONG,
        Signal.WEAK,
        Signal.MY_TRICK,
        *LEAD_A_SUIT,
    )

    @property
    def side_count(self) -> int:
        return 2 if self.options["teams"] == "on" else self.players

    @property
    def target(self) -> int:
        return int(self.options["target"])

    @property
    def sets_to_win(self) -> int:
        return int(self.options["sets"])

    def ranking(self, trump_suit: Suit) -> Ranking:
        return ranking_of(trump_suit, "ATK987", above="QJ")

    def hand_ends_deal(self, hand: Cards, ranking: Ranking) -> bool:
        return sum(card.points for card in hand) <= int(self.options["weak_hand"])

    def next_dealer(self, last: DealResult) -> int:
        return last.dealer if last.ending is Ending.WEAK_HAND else super().next_dealer(last)

    def suit_led(self, deal: Deal, card: Card) -> Lead:
        return super().suit_led(deal, card) if deal.tricks else _first_suit(deal.ranking)

    def duties(self, deal: Deal, taken: int, seat: int, led: Lead | None) -> tuple[Duty, ...]:
        ranking = deal.ranking
        if taken and not led:
            return super().duties(deal, taken, seat, led)
        reason = Reason.MUST_FOLLOW if led else Reason.MUST_LEAD_SUIT
        suit = led or _first_suit(ranking)
        return follow(ranking, suit, reason), follow(ranking, TRUMPS, Reason.MUST_TRUMP)

    def trick_sums(self, ranking: Ranking, plays: Sequence[Play], led: Lead) -> tuple[int, ...]:
        if self.chosen(TRICK) != "points":
            return ()
        sums = [0] * self.side_count
        for play in plays:
            if ranking.power(play.cards[0], led):
                sums[self.sides[play.seat]] += self.card_points[play.cards[0]]
        return tuple(sums)

    def taker(self, ranking: Ranking, plays: Sequence[Play], led: Lead) -> int:
        if sums := self.trick_sums(ranking, plays, led):
            plays = [play for play in plays if sums[self.sides[play.seat]] == max(sums)]
        return super().taker(ranking, plays, led)

    def scores(self, points: Sequence[int]) -> tuple[Ending, int | None, tuple[int, ...]]:
        """Return the ending, its side and each side's score, when no side took every trick."""
        side = scoring.sole_highest(points)
        if side is None and self.side_count == 2 and self.chosen(EVEN) == "both":
            return Ending.EVEN, None, (SCORE[Ending.EVEN],) * 2
        if side is None:
            return Ending.NO_SCORE, None, ()
        ending = Ending.OVER_90 if points[side] > 90 else Ending.MOST_POINTS
        return ending, side, scoring.only_for(self, side, SCORE[ending])

    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        if not deal.tricks and (weak := self.deal_ending_hand(deal)):
            holders = self.sides[weak.seat]
            return scoring.result_of(self, deal, earlier, Ending.WEAK_HAND, holders, evidence=weak)
        side = scoring.sole_highest(self.tricks_taken(deal), at_least=len(deal.tricks))
        wiped: tuple[int, ...] = ()
        if side is None:
            ending, side, written = self.scores(self.points(deal))
        else:
            ending = Ending.ALL_TRICKS
            written = scoring.only_for(self, side, SCORE[ending])
            if self.options["sweep_wipes"] == "on":
                before = self.opening_record(earlier)
                wiped = tuple(0 if other == side else own for other, own in enumerate(before))
        result = scoring.result_of(self, deal, earlier, ending, side, written=written, wiped=wiped)
        set_winner = scoring.sole_highest(result.record, at_least=self.target)
        sets = tuple(won + (own == set_winner) for own, won in enumerate(result.sets))
        return replace(result, sets=sets, set_won_by=set_winner)

    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        sets = self.sets_won(results)
        if (winner := scoring.sole_highest(sets, at_least=self.sets_to_win)) is None:
            return None
        places = scoring.places(list(zip(sets, self.record(results), strict=True)))
        return replace(scoring.won_by(winner, sets), places=places)


def _first_suit(ranking: Ranking) -> Lead:
    return TRUMPS if ranking.trump_suit is Suit.DIAMONDS else Suit.DIAMONDS
