"""What a seat can be certain of winning or losing. No rule of thumb may override that."""

from kozel_core.computer import endgame
from kozel_core.computer.situation import Situation
from kozel_core.model.actions import Move, Verb
from kozel_core.rules import ClaimRules


def better_than(now: Situation, move: Move) -> tuple[Move, ...]:
    """Return the plays that win for certain where this one may not, or escape its certain loss."""
    others = [other for other in now.view.fair_moves if other != move]
    if move.verb is not Verb.PLAY or not others or now.makes_sure_of_the_catch(move):
        return ()
    if catching := tuple(filter(now.makes_sure_of_the_catch, others)):
        return catching
    if max(_points_taken(now)) >= _points_that_win(now) and not now.catch_is_possible:
        return ()  # the deal is decided
    if endgame.can_be_played_out(now):
        return tuple(other for other in others if endgame.is_certainly_better(now, other, move))
    return () if now.catch_is_possible else _by_the_count(now, move, others)


def _by_the_count(now: Situation, move: Move, others: list[Move]) -> tuple[Move, ...]:
    """Compare the plays by the side, if any, that this trick is sure to make the winner."""
    taken, enough = _points_taken(now), _points_that_win(now)
    on_table = now.view.trick.points if now.view.trick else 0
    if max(taken) + on_table + max(map(now.points, now.view.fair_moves)) < enough:
        return ()

    def outcome(play: Move) -> int:
        """Return 1 for a certain win, -1 for a certain loss and 0 for neither."""
        side = _sure_taker(now, play)
        if side is None or taken[side] + on_table + now.points(play) < enough:
            return 0
        return 1 if side == now.side else -1

    best = max(map(outcome, others))
    return tuple(o for o in others if outcome(o) == best) if best > outcome(move) else ()


def _points_taken(now: Situation) -> list[int]:
    """Return the least that each side has: cards that lie face down may add to it."""
    taken = list(now.rules.head_start)
    for trick in now.view.tricks:
        taken[now.rules.sides[trick.winner]] += trick.points
    return taken


def _points_that_win(now: Situation) -> int:
    """Return the points for a claim, or in a game without claims, more than half of all."""
    rules = now.rules
    if isinstance(rules, ClaimRules):
        return rules.target
    return (sum(rules.card_points.values()) + sum(rules.head_start)) // 2 + 1


def _sure_taker(now: Situation, move: Move) -> int | None:
    """Return the side that takes the trick after this play, whatever is played later."""
    holder, sides = now.holder_after(move), now.rules.sides
    if now.is_ours(holder):
        cards = move.cards if holder == now.seat else now.best
        return now.side if now.will_hold(cards, now.suit_led(move)) else None
    is_unopposed = all(sides[seat] == sides[holder] for seat in now.rivals_after)
    return sides[holder] if is_unopposed and not now.partner_may_win else None
