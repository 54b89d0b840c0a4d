"""Plays that a partner would curse, whatever a search says of them."""

from collections.abc import Sequence
from enum import StrEnum

from kozel_core.computer.certainties import better_than
from kozel_core.computer.signalling import asked_for, claims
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
    return _blunder(Situation(view), move) if move.verb is Verb.PLAY else None


def sound_among(view: View, moves: Sequence[Move]) -> tuple[Move, ...]:
    """All of them, if none is."""
    now = Situation(view)
    sound = (move for move in moves if move.verb is not Verb.PLAY or not _blunder(now, move))
    return tuple(sound) or tuple(moves)


def obliges(view: View, move: Move) -> bool:
    """Whether it does what a partner has asked."""
    asked = asked_for(view)
    return not asked.isdisjoint(move.cards) if view.trick else asked.issuperset(move.cards)


def _blunder(now: Situation, move: Move) -> Blunder | None:
    """A play is excused if it is certainly better than one that looks sound."""
    blunder = _by_its_looks(now, move)
    others = (other for other in now.view.fair_moves if not _by_its_looks(now, other))
    return None if blunder and any(move in better_than(now, other) for other in others) else blunder


def _by_its_looks(now: Situation, move: Move) -> Blunder | None:
    if len(now.view.fair_moves) == 1 or now.makes_sure_of_the_catch(move):
        return None
    if blunder := _with_the_cards(now, move):
        return blunder
    if not now.view.signals or obliges(now.view, move):
        return None
    could_oblige = any(
        obliges(now.view, other) and not _with_the_cards(now, other)
        for other in now.view.fair_moves
    )
    return Blunder.SIGNAL_IGNORED if could_oblige else None


def _with_the_cards(now: Situation, move: Move) -> Blunder | None:
    if now.has_queen(move):  # otherwise she goes whenever she safely can
        return Blunder.QUEEN_INTO_CATCH if _gives_the_queen_up(now) else None
    if now.plays and _overtakes_partner(now, move):
        return Blunder.OVER_PARTNER
    return Blunder.POINTS_AWAY if now.plays and _gives_points_away(now, move) else None


def _gives_the_queen_up(now: Situation) -> bool:
    """Under the catcher, or led while a rival may hold it and no partner says that they do."""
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
    """With a trump that brings no ace or ten, a trick that no rival can take any more."""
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
    """To a trick that is lost, where a cheaper card would do, or another would take it."""
    trick = now.view.trick
    assert trick

    def trump_strength(own: Move) -> int:
        return sum(now.ranking.strength(c) for c in own.cards if now.ranking.is_trump(c))

    def is_better(other: Move) -> bool:
        if now.is_fat(move) and now.holder_after(other) == now.seat:
            return now.will_hold(other.cards, trick.suit)
        is_cheaper = not now.is_fat(other) if now.is_fat(move) else not now.points(other)
        return is_cheaper and trump_strength(other) <= trump_strength(move)

    is_dear = now.is_fat(move) or (now.points(move) >= WORTH_KEEPING and not now.ends_a_suit(move))
    if not is_dear or now.is_ours(now.holder_after(move)) or now.partner_may_win:
        return False
    return any(map(is_better, now.view.fair_moves))
