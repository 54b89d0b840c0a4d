"""The parts of results and verdicts that several games have in common."""

from collections.abc import Sequence

from kozel_core.model.deal import Deal
from kozel_core.model.results import DealResult, Ending, Title, Verdict
from kozel_core.model.tricks import Play
from kozel_core.rules import eggs
from kozel_core.rules.base import Rules
from kozel_core.rules.setup import Option

LIMIT_OPTION = Option("limit", ("12", "6", "8", "10", "16"))  # a side loses at this record
SPAS = 31  # the fewest points that get a penalty of only 2 in `graded_penalties`


def result_of(
    rules: Rules,
    deal: Deal,
    earlier: Sequence[DealResult],
    ending: Ending,
    side: int | None = None,
    *,
    written: tuple[int, ...] = (),
    wiped: tuple[int, ...] = (),
    doubled: bool = False,
    evidence: Play | None = None,
) -> DealResult:
    """Build a deal's result from its ending and from what that adds to or wipes off the record.

    The other fields are filled in from the deal.
    """
    nothing = (0,) * rules.side_count
    written, wiped = written or nothing, wiped or nothing
    changes = zip(rules.opening_record(earlier), written, wiped, strict=True)
    tricks = deal.all_tricks
    cause = deal.call or evidence
    return DealResult(
        number=deal.number,
        dealer=deal.dealer,
        opener=deal.opener,
        ending=ending,
        side=side,
        points=rules.points(deal),
        tricks=rules.tricks_taken(deal),
        written=written,
        wiped=wiped,
        doubled=doubled,
        record=tuple(before + more - less for before, more, less in changes),
        last_trick=tricks[-1] if tricks else None,
        by=cause.seat if cause else None,
        evidence=evidence,
        discards=tuple(play for trick in tricks for play in trick.plays if play.face_down),
        sets=rules.sets_won(earlier),
    )


def penalty_on(
    rules: Rules, side: int | None, amount: int, earlier: Sequence[DealResult]
) -> tuple[tuple[int, ...], bool]:
    """Return each side's penalty when one side gets `amount`, and whether eggs doubled it."""
    doubled = amount > 0 and eggs.are_owed(rules, earlier)
    return only_for(rules, side, amount * (2 if doubled else 1)), doubled


def only_for(rules: Rules, side: int | None, amount: int) -> tuple[int, ...]:
    """Return a number for each side: `amount` for this one and 0 for the others."""
    return tuple(amount if own == side else 0 for own in range(rules.side_count))


def sole_highest(numbers: Sequence[int], at_least: int = 0) -> int | None:
    """Return the side with the highest number, or None if it is tied or below `at_least`.

    >>> sole_highest([40, 61, 19], at_least=60), sole_highest([60, 60])
    (1, None)
    """
    highest = max(numbers)
    return numbers.index(highest) if highest >= at_least and numbers.count(highest) == 1 else None


def graded_penalties(points: Sequence[int]) -> tuple[int, ...]:
    """Return each side's penalty: 0 for the most card points, and otherwise 2, 4 or 6.

    >>> graded_penalties([59, 31, 30, 0])
    (0, 2, 4, 6)
    """
    return tuple(
        0 if own == max(points) else 2 if own >= SPAS else 4 if own else 6 for own in points
    )


def places(merits: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Return each side's place, counted from 1 for the highest merit. Equals share a place.

    >>> places([(3,), (9,), (3,), (1,)])
    (2, 1, 2, 4)
    """
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def lost_on_penalties(rules: Rules, results: Sequence[DealResult]) -> Verdict | None:
    """Return the verdict that all sides at or past the target lose, or None if none is."""
    record = rules.record(results)
    losers = tuple(side for side, own in enumerate(record) if own >= rules.target)
    return Verdict(losers, (Title.GOATS,), places([(-own,) for own in record])) if losers else None


def won_by(winner: int, numbers: Sequence[int]) -> Verdict:
    """Return the verdict that one side wins. The others are placed by `numbers`, highest first."""
    losers = tuple(side for side in range(len(numbers)) if side != winner)
    return Verdict(losers, (), places([(side == winner, own) for side, own in enumerate(numbers)]))
