"""Who has won a match that is given up, or left unfinished."""

from collections.abc import Collection, Sequence

from kozel_core import Match, RecordKind, Title, Verdict
from kozel_core.rules.scoring import places


def ruling(match: Match, gave_up: Sequence[int], silent: Collection[int] = ()) -> Verdict | None:
    """Judge a match as it stands. Sides that gave up lose, and the earliest is placed worst.

    Return None if nothing parts the sides.
    """
    rules, sides = match.rules, range(match.rules.side_count)
    stayed_until = [gave_up.index(side) if side in gave_up else len(gave_up) for side in sides]
    placed = places([(stayed_until[s], *_standing(match, s, s in silent)) for s in sides])
    if max(placed) == 1:
        return None
    penalties = rules.record_kind is RecordKind.PENALTIES
    # As when they are played out: a game of penalties finds its losers, any other its winner.
    worst = max((placed[side] for side in sides if side not in gave_up), default=0)
    losers = tuple(
        s for s in sides if placed[s] > 1 and (s in gave_up or not penalties or placed[s] == worst)
    )
    if match.verdict:  # the cards have judged the rest, unless that leaves no winner
        lost = {*gave_up, *match.verdict.losers}
        losers = tuple(s for s in sides if s in lost and placed[s] > 1)
    titles = (Title.GOATS,) if penalties else ()
    return Verdict(losers, titles, placed, _chips(rules.stake, placed, losers))


def _standing(match: Match, side: int, is_silent: bool) -> tuple[int, ...]:
    """Return a side's sort key, higher being better. Silence and then this deal break a tie."""
    if verdict := match.verdict:
        return (-verdict.places[side] if verdict.places else side not in verdict.losers,)
    rules, view = match.rules, match.view(None)
    taken = 0 if match.result else rules.points(match.deal)[side]
    match rules.record_kind:
        case RecordKind.PENALTIES:
            figure = -view.record[side]
        case RecordKind.SCORE:
            figure = view.record[side]
        case RecordKind.CARD_POINTS | RecordKind.NONE:
            figure = view.record[side] + taken
    return view.sets[side] if view.sets else 0, figure, not is_silent, taken


def _chips(stake: int, placed: Sequence[int], losers: Collection[int]) -> tuple[int, ...]:
    """Share the losers' stakes among the winners. Odd chips go to the best placed."""
    if not stake:
        return ()
    winners = sorted((s for s in range(len(placed)) if s not in losers), key=placed.__getitem__)
    share, odd = divmod(stake * len(losers), len(winners))
    return tuple(
        -stake if side in losers else share + (winners.index(side) < odd)
        for side in range(len(placed))
    )
