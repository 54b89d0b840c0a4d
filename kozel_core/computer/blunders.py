"""Recognises blunders: plays that a partner would see as plainly wrong, whatever a search says."""

from collections.abc import Sequence
from enum import StrEnum

from kozel_core.computer.certainties import better_than
from kozel_core.computer.requests import asked_for
from kozel_core.computer.signalling import claims
from kozel_core.computer.situation import Situation
from kozel_core.model.actions import Move, Verb
from kozel_core.view import View

WORTH_KEEPING = 4  # points


class Blunder(StrEnum):
    OVER_PARTNER = "over-partner"
    POINTS_AWAY = "points-away"
    QUEEN_INTO_CATCH = "queen-into-catch"
    SIGNAL_IGNORED = "signal-ignored"


def blunder_in(view: View, move: Move) -> Blunder | None:
    """Return the kind of blunder that a move is, or None if it is not one."""
    return _blunder(Situation(view), move) if move.verb is Verb.PLAY else None


def without_blunders(view: View, moves: Sequence[Move]) -> tuple[Move, ...]:
    """Return the moves that are not blunders, or all of them if every one is."""
    now = Situation(view)
    sound = (move for move in moves if move.verb is not Verb.PLAY or not _blunder(now, move))
    return tuple(sound) or tuple(moves)


def meets_request(view: View, move: Move) -> bool:
    """Return whether the move does what a partner has asked for."""
    asked = asked_for(view)
    return not asked.isdisjoint(move.cards) if view.trick else asked.issuperset(move.cards)


def _blunder(now: Situation, move: Move) -> Blunder | None:
    """Return the play's blunder, unless it is certainly better than a play that looks sound."""
    blunder = _apparent_blunder(now, move)
    others = (other for other in now.view.fair_moves if not _apparent_blunder(now, other))
    return None if blunder and any(move in better_than(now, other) for other in others) else blunder


def _apparent_blunder(now: Situation, move: Move) -> Blunder | None:
    """Return the blunder that a play appears to be, without playing the deal out."""
    if len(now.view.fair_moves) == 1 or now.makes_sure_of_the_catch(move):
        return None
    if blunder := _blunder_ignoring_signals(now, move):
        return blunder
    if not now.view.signals or meets_request(now.view, move):
        return None
    could_meet_request = any(
        meets_request(now.view, other) and not _blunder_ignoring_signals(now, other)
        for other in now.view.fair_moves
    )
    return Blunder.SIGNAL_IGNORED if could_meet_request else None


def _blunder_ignoring_signals(now: Situation, move: Move) -> Blunder | None:
    """Return the blunder that a play appears to be when signals are left aside."""
    if now.has_queen(move):  # any safe chance to play the queen is worth taking
        return Blunder.QUEEN_INTO_CATCH if _gives_the_queen_up(now) else None
    if now.plays and _overtakes_partner(now, move):
        return Blunder.OVER_PARTNER
    return Blunder.POINTS_AWAY if now.plays and _gives_points_away(now, move) else None


def _gives_the_queen_up(now: Situation) -> bool:
    """Return whether playing the queen now hands her to the rivals' catcher.

    It does if their catcher is already in the trick. It also does if she is led while a rival may
    hold the catcher and no partner has signalled holding it.
    """
    assert now.catch
    catcher = now.catch.catcher
    if now.plays:
        return now.from_rivals(catcher)
    is_promised = any(
        now.is_ours(claim.seat) and claim.cards == {catcher} and claim.least
        for claim in claims(now.view)
    )
    return not is_promised and now.queen_is_at_risk


def _overtakes_partner(now: Situation, move: Move) -> bool:
    """Return whether the play wastes a trump on a trick that a partner is sure to take.

    A trump ace or ten is not wasted, since it brings its points home.
    """
    trick = now.view.trick
    assert trick
    if not now.is_ours(trick.winner) or not now.trumps(move) or now.is_fat(move):
        return False
    return (
        now.holder_after(move) == now.seat
        and any(
            now.holder_after(other) == trick.winner and now.trumps(other) <= now.trumps(move)
            for other in now.view.fair_moves
        )
        and now.will_hold(now.best, trick.suit)
    )


def _gives_points_away(now: Situation, move: Move) -> bool:
    """Return whether the play needlessly puts points into a trick that the rivals will take.

    It is needless if a cheaper card would do, or if another card would take the trick.
    """
    trick = now.view.trick
    assert trick

    def trump_strength(own: Move) -> int:
        return sum(now.ranking.strength(c) for c in own.cards if now.ranking.is_trump(c))

    def is_better(other: Move) -> bool:
        if now.is_fat(move) and now.holder_after(other) == now.seat:
            return now.will_hold(other.cards, trick.suit)
        is_cheaper = not now.is_fat(other) if now.is_fat(move) else not now.points(other)
        return is_cheaper and trump_strength(other) <= trump_strength(move)

    is_costly = now.is_fat(move) or (
        now.points(move) >= WORTH_KEEPING and not now.ends_a_suit(move)
    )
    if not is_costly or now.is_ours(now.holder_after(move)) or now.partner_may_win:
        return False
    return any(map(is_better, now.view.fair_moves))
