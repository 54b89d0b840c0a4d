"""Finds what each way of ending a deal is worth, by having the rules score made-up deals."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import Annotated

from kozel_core.computer.effort import WORTH_OF_A_CARRIED_POINT
from kozel_core.computer.fast.compiling import Floats, Ints, Record, compiled
from kozel_core.computer.fast.game import MOST_SEATS, Game, Tables, tables_for
from kozel_core.computer.fast.state import CATCH, CLAIM, PLAYED_OUT, SWEEP, WINNING_HAND, State
from kozel_core.computer.levels import MOST_POINTS
from kozel_core.model.actions import Move, Verb
from kozel_core.model.cards import Suit
from kozel_core.model.deal import Deal
from kozel_core.model.ranking import TRUMPS
from kozel_core.model.results import DealResult, RecordKind
from kozel_core.model.tricks import Play, Trick
from kozel_core.rules import Rules
from kozel_core.view import View

BEHIND, LEVEL, AHEAD = range(3)  # compared with the best of the other sides

# In points of the record.
WORTH_OF_THE_LAST_STEP = 2  # reaching the target decides more than the points themselves do
WORTH_OF_A_SPARE_POINT = 0.002  # keeps play sensible in a deal that is already decided

_WIDEST_STEP = 16  # No game's score leaves a value and returns to it within this many card points.


class Stakes(Record):
    """What each side gains from each way of ending the deal, in points of the record."""

    by_points: Annotated[Floats, MOST_SEATS, AHEAD + 1, MOST_POINTS + 1]
    # Indexed by the ending, the side that brought it about, and the side that gains.
    outright: Annotated[Floats, WINNING_HAND + 1, MOST_SEATS, MOST_SEATS]
    carried: Annotated[Ints, MOST_SEATS]  # card points that count towards being ahead
    card_point: float


@compiled
def worth(game: Game, stakes: Stakes, state: State, side: int) -> float:
    """Return a side's gain in a finished deal, less the mean gain of the other sides."""
    lead = 0.0
    for own in range(game.side_count):
        if state.ending == PLAYED_OUT:
            points, best = state.points[own], 0
            for other in range(game.side_count):
                if other != own:
                    best = max(best, state.points[other] + stakes.carried[other])
            total = points + stakes.carried[own]
            gain = stakes.by_points[own, LEVEL + (total > best) - (total < best), points]
        else:
            points = game.total_points * (own == state.ended_by)
            gain = stakes.outright[state.ending, state.ended_by, own]
        share = 1 if own == side else -1 / (game.side_count - 1)
        lead += share * (gain + stakes.card_point * points)
    return lead


def stakes_of(view: View) -> Stakes:
    """Return the stakes of the view's deal, which depend on neither the trumps nor the dealer."""
    return _stakes(view.rules, view.results, view.blind)


def gain(rules: Rules, earlier: Sequence[DealResult], result: DealResult, side: int) -> float:
    """Return what a result gains a side. Points beyond the target count for nothing."""
    if rules.record_kind not in (RecordKind.PENALTIES, RecordKind.SCORE):
        return max(rules.utility(result, side), 0)
    before, after = rules.opening_record(earlier)[side], result.record[side]
    way = min(after, rules.target) - before + WORTH_OF_THE_LAST_STEP * (after >= rules.target)
    if before >= rules.target:  # it is tied with another side at the target, so the match goes on
        way = after - before
    return way if rules.record_kind is RecordKind.SCORE else -way


@lru_cache(maxsize=256)
def _stakes(rules: Rules, earlier: tuple[DealResult, ...], blind: bool) -> Stakes:
    tables = tables_for(rules, rules.ranking(Suit.CLUBS), len(earlier) + 1, 0, 0, blind)
    stakes, sides = Stakes.new(), range(rules.side_count)
    carries = rules.record_kind is RecordKind.CARD_POINTS
    stakes.card_point = WORTH_OF_A_CARRIED_POINT if carries else WORTH_OF_A_SPARE_POINT
    carried = rules.opening_record(earlier) if carries else (0,) * len(sides)
    stakes.carried[: len(sides)] = carried

    def gain_by_points(side: int, standing: int, points: int) -> float:
        theirs = points + carried[side] + LEVEL - standing
        taken = (points if own == side else theirs - carried[own] for own in sides)
        tricks = tuple(
            Trick((), TRUMPS, own, max(points - rules.head_start[own], 0))
            for own, points in enumerate(taken)
        )
        return gain(rules, earlier, rules.score(tables.deal.changed(tricks=tricks), earlier), side)

    most = int(tables.game.total_points) + max(rules.head_start)
    for side, standing in product(sides, (BEHIND, LEVEL, AHEAD)):
        _fill(stakes.by_points[side, standing], 0, most, partial(gain_by_points, side, standing))
    for whose in sides:
        for ending, deal in _ended_outright(rules, tables, whose).items():
            result = rules.score(deal, earlier)
            gains = [gain(rules, earlier, result, side) for side in sides]
            stakes.outright[ending, whose, : len(sides)] = gains
    return stakes


def _fill(row: Floats, low: int, high: int, gain_at: Callable[[int], float]) -> None:
    """Fill `row` from `low` to `high` with `gain_at`.

    Scores change in steps, so it looks for the steps by bisection and skips the points between
    them.
    """
    row[high] = gain_at(high)
    while high > low:
        start = max(high - _WIDEST_STEP, low)
        while (found := gain_at(start)) != row[high] and start < high - 1:
            start = (start + high) // 2
        row[start:high], high = found, start


def _ended_outright(rules: Rules, tables: Tables, side: int) -> dict[int, Deal]:
    """Make up a deal for each way in which a side can win without a count of points.

    The side's number also serves as a seat, since a side's first seat has the same number.
    """
    game, deal = tables.game, tables.deal
    swept = deal.changed(tricks=(Trick((), TRUMPS, side, int(game.total_points)),))
    deals = {SWEEP: swept}
    if rules.catch:
        plays = Play(side, rules.catch[:1]), Play(rules.left_of(side), rules.catch[1:])
        deals[CATCH] = deal.changed(trick=Trick(plays, TRUMPS, side))
    if game.claim_at:
        deals[CLAIM] = swept.changed(call=Move(side, Verb.CLAIM))
    if hand := tables.cards_in(int(game.winning_hands[0, 0]))[: rules.hand_size]:
        hands = tuple(hand * (seat == side) for seat in range(rules.players))
        deals[WINNING_HAND] = deal.changed(hands=hands)
    return deals
