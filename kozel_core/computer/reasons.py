"""Explains why a move is worth making, as a player would say it.

A level chooses the move. The reason is the first fact about it that is certain from the view. Its
wording may state that fact and no more, because nothing here knows that the move is the best.
"""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from kozel_core.computer.blunders import meets_request
from kozel_core.computer.signalling import FAT
from kozel_core.computer.situation import Situation
from kozel_core.model.actions import Move, Verb
from kozel_core.model.questions import OfferKind
from kozel_core.model.ranking import TRUMPS
from kozel_core.view import View

WORTH_SMEARING = 4  # points


class Why(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, *_: object, **__: object) -> str:
        return name.lower().replace("_", "-")

    # Calls and offers.
    CLAIM = auto()
    CALL_CUT = auto()
    CALL_REVOKE = auto()
    OFFER_CUT = auto()
    REDEAL = auto()
    PLAY_ON = auto()
    GIVE = auto()
    KEEP_TRUMP = auto()
    RETURN_SHORT = auto()
    RETURN = auto()
    LAY = auto()
    KEEP_COMBINATION = auto()

    # Any play.
    ONLY_MOVE = auto()
    CATCH = auto()
    FORCE_QUEEN = auto()
    AWAIT_QUEEN = auto()
    SAVE_QUEEN = auto()
    RISK_QUEEN = auto()
    NO_REASON = auto()  # no plain fact speaks for the move

    # Leads.
    LEAD_ASKED = auto()
    LEAD_SURE = auto()
    LEAD_SEVERAL = auto()
    HUNT_QUEEN = auto()
    LEAD_TOP = auto()
    LEAD_TO_RUFF = auto()
    DRAW_TRUMPS = auto()
    LEAD_SHORT = auto()
    LEAD_BLANK = auto()
    LEAD_LEAN = auto()

    # Plays after which our side is winning the trick.
    SMEAR_ASKED = auto()
    SMEAR = auto()
    SMEAR_SO_FAR = auto()
    LEAVE = auto()
    LEAVE_SO_FAR = auto()
    TAKE = auto()
    TAKE_BLANK = auto()
    COVER_PARTNER = auto()
    FIGHT = auto()
    FORCE = auto()

    # Plays after which a rival is winning it.
    SMEAR_AHEAD = auto()
    LOST_CHEAPEST = auto()
    LOST_SHORT = auto()
    LOST_KEEP_TRUMPS = auto()
    LOST = auto()
    SPARE_QUEEN = auto()
    HIDE_QUEEN = auto()
    DUCK_LEAN = auto()
    DUCK_UNSURE = auto()


class Advice(NamedTuple):
    move: Move
    why: Why
    points: int = 0  # the points that the reason mentions: face up in the trick, or being led


_PLAIN = {
    Verb.CLAIM: Why.CLAIM,
    Verb.CALL_CUT: Why.CALL_CUT,
    Verb.CALL_REVOKE: Why.CALL_REVOKE,
    Verb.OFFER_CUT: Why.OFFER_CUT,
    Verb.REDEAL: Why.REDEAL,
    Verb.GIVE: Why.GIVE,
    Verb.LAY: Why.LAY,
}
_PASSES = {
    OfferKind.REDEAL: Why.PLAY_ON,
    OfferKind.SWAP: Why.KEEP_TRUMP,
    OfferKind.COMBINATION: Why.KEEP_COMBINATION,
}


def advice_for(view: View, move: Move) -> Advice:
    """Return the move together with the first certain fact that speaks for it."""
    now = Situation(view)
    if move.verb is Verb.PASS and view.questions.own:
        return Advice(move, _PASSES[view.questions.own])
    if move.verb is Verb.RETURN:
        return Advice(move, Why.RETURN_SHORT if now.ends_a_suit(move) else Why.RETURN)
    if move.verb is not Verb.PLAY:
        return Advice(move, _PLAIN.get(move.verb, Why.ONLY_MOVE))
    why = next(_reasons(now, move), Why.NO_REASON)
    on_table = view.trick.points if view.trick else 0
    return Advice(move, why, on_table + now.points(move) * (why in (Why.TAKE, Why.LEAD_LEAN)))


def _reasons(now: Situation, move: Move) -> Iterator[Why]:
    """Yield the facts that speak for a play, the most telling first."""
    if now.catches(move):
        yield Why.CATCH
    if len(now.view.fair_moves) == 1:
        yield Why.ONLY_MOVE
    if now.forces_the_queen(move):
        yield Why.FORCE_QUEEN
    if now.waits_for_the_queen(move):
        yield Why.AWAIT_QUEEN
    if now.catch and now.has_queen(move) and not now.queen_is_at_risk:
        rivals = (seat for seat in range(now.rules.players) if not now.is_ours(seat))
        if now.catch.catcher in now.may_be_held(rivals):
            yield Why.SAVE_QUEEN
    if now.catch and now.has_queen(move) and now.catch.catcher in now.may_be_held(now.rivals_after):
        yield Why.RISK_QUEEN
    if meets_request(now.view, move):
        yield Why.SMEAR_ASKED if now.plays else Why.LEAD_ASKED
    if not now.plays:
        yield from _for_a_lead(now, move)
    elif now.is_ours(now.holder_after(move)):
        yield from _for_holding(now, move)
    else:
        yield from _for_yielding(now, move)


def _for_a_lead(now: Situation, move: Move) -> Iterator[Why]:
    card, led, catch = move.cards[0], now.suit_led(move), now.catch
    suit, trumps = now.ranking.cards_of(led), now.ranking.cards_of(TRUMPS)
    if now.will_hold(move.cards, led):
        yield Why.LEAD_SURE
    if len(move.cards) > 1:
        yield Why.LEAD_SEVERAL
    rivals_hold = now.may_be_held(now.rivals_after)
    if led == TRUMPS and card in trumps and now.must_follow(led) and rivals_hold & trumps:
        is_hunt = catch and catch.catcher in now.view.hand and catch.queen in rivals_hold
        yield Why.HUNT_QUEEN if is_hunt else Why.DRAW_TRUMPS
    if led != TRUMPS and card in suit and not now.rules.trick_sums(now.ranking, (), led):
        is_top = suit.isdisjoint(now.threats_to(move.cards, led))
        if is_top and now.is_fat(move) and rivals_hold & suit:
            yield Why.LEAD_TOP
        for partner in now.partners_after:
            held = now.may_be_held([partner])
            if held & trumps and not held & suit and now.must_follow(led):
                yield Why.LEAD_TO_RUFF
    if now.ends_a_suit(move):
        yield Why.LEAD_SHORT
    if not now.is_fat(move) and now.is_cheapest(move):
        yield Why.LEAD_LEAN if now.points(move) else Why.LEAD_BLANK


def _for_holding(now: Situation, move: Move) -> Iterator[Why]:
    trick = now.view.trick
    assert trick
    if now.holder_after(move) != now.seat:
        is_sure = now.will_hold(now.best, trick.suit)
        if now.points(move) >= WORTH_SMEARING:
            yield Why.SMEAR if is_sure else Why.SMEAR_SO_FAR
        yield Why.LEAVE if is_sure else Why.LEAVE_SO_FAR
    if now.will_hold(move.cards, trick.suit):
        yield Why.TAKE if trick.points + now.points(move) else Why.TAKE_BLANK
    if now.is_ours(trick.winner):
        yield Why.COVER_PARTNER
    yield Why.FIGHT if trick.points >= FAT else Why.FORCE


def _for_yielding(now: Situation, move: Move) -> Iterator[Why]:
    trick, moves = now.view.trick, now.view.fair_moves
    assert trick
    takers = [other for other in moves if now.is_ours(now.holder_after(other))]
    if now.catch and now.from_rivals(now.catch.catcher) and any(map(now.has_queen, moves)):
        yield from () if now.has_queen(move) else [Why.SPARE_QUEEN]
    if now.is_fat(move) and now.partner_may_win and not all(map(now.is_fat, moves)):
        yield Why.SMEAR_AHEAD
    if not takers:
        prices = [now.points(other) for other in moves]
        if now.points(move) == min(prices) < max(prices):
            yield Why.LOST_CHEAPEST
        if now.ends_a_suit(move):
            yield Why.LOST_SHORT
        keeps_trumps = not now.trumps(move) and any(map(now.trumps, moves))
        yield Why.LOST_KEEP_TRUMPS if keeps_trumps else Why.LOST
    if all(map(now.has_queen, takers)) and now.queen_is_at_risk:
        yield Why.HIDE_QUEEN
    is_lean = trick.points + now.points(move) < FAT and all(play.cards for play in now.plays)
    if is_lean and now.is_cheapest(move):
        yield Why.DUCK_LEAN
    if not any(now.will_hold(other.cards, trick.suit) for other in takers):
        yield Why.DUCK_UNSURE
