"""What a partner's silence says, if that partner has been signalling at every chance.

Someone who has spoken of their trumps, and of each suit that they followed, would also have told of
the top trump if they held it. Nothing is read into the silence of anyone else.
"""

from collections.abc import Iterator
from functools import partial

from kozel_core.computer.signalling import (
    Claim,
    claim_of,
    likely_voids,
    suits_to_ask_for,
    tells_of_hands,
)
from kozel_core.model.actions import Signal
from kozel_core.model.ranking import TRUMPS
from kozel_core.model.signals import SeenSignal
from kozel_core.rules.signals import SIGNALS_PER_TRICK
from kozel_core.view import View

OMISSION_ODDS = 0.1  # how likely such a partner is to leave out a signal that was due

_ABOUT_TRUMPS = (Signal.TOP_TRUMP, Signal.QUEEN, Signal.STRONG, Signal.WEAK)


def talkers(view: View) -> dict[int, list[Claim]]:
    """Return the seats that seem to signal at every chance, each with what its silence says.

    Such a seat has signalled in secret about trumps which it keeps all deal, and no omission of its
    has come to light.
    """
    signals, found = view.signals if tells_of_hands(view.rules) else (), {}
    for seat in sorted({seen.seat for seen in signals if seen.signal in _ABOUT_TRUMPS}):
        said = [seen for seen in signals if seen.seat == seat]
        untold = list(_untold_suits(view, seat, said))
        implied = {*_about_trumps(view, seat, said), *(claim_of(view, seen) for seen in untold)}
        if len(said) > 1:  # one signal is too few to show that the sender has nothing else to say
            implied |= {*_about_strength(view, seat, said)}
            implied |= {*_about_voids(view, seat, said, [*filter(None, implied)])}
        claims = sorted(filter(None, implied), key=lambda claim: (sorted(claim.cards), *claim[2:]))
        if all(seen.suit == TRUMPS for seen in untold) and all(own.most >= 0 for own in claims):
            found[seat] = claims
    return found


def unspoken_claims(view: View) -> list[Claim]:
    """Return what the signals that partners have not sent say about their hands."""
    return [claim for seat, own in talkers(view).items() if seat != view.seat for claim in own]


def _untold_suits(view: View, seat: int, said: list[SeenSignal]) -> Iterator[SeenSignal]:
    """Yield "I have more" for each suit that a seat followed and could have spoken of, but did not.

    In trumps only "no more" is ever signalled, so that is how to read them.
    """
    players, told = view.rules.players, {seen.suit for seen in said}
    for number, trick in enumerate(view.all_tricks[: view.rules.hand_size - 2]):
        sent = sum(seen.plays_before // players == number for seen in said)
        for place, play in enumerate(trick.plays, 1):
            follows = play.seat == seat and view.ranking.suit_of(play.cards[0]) == trick.suit
            if follows and trick.suit not in told and sent < SIGNALS_PER_TRICK:
                yield SeenSignal(seat, Signal.MORE, trick.suit, number * players + place)


def _about_voids(
    view: View, seat: int, said: list[SeenSignal], implied: list[Claim]
) -> Iterator[Claim]:
    """Yield that a seat lacks the suits that it asked for, and had those that it could have.

    The first repeats `likely_voids` on purpose: from such a seat, a request is as sure as a claim.
    """
    yield from (claim for claim in likely_voids(view) if claim.seat == seat)
    players, trumps = view.rules.players, set(view.ranking.trumps)
    known = (*implied, *filter(None, (claim_of(view, seen) for seen in said)))
    holds_one = any(claim.least > 0 and claim.cards <= trumps for claim in known)
    sent = {seen.signal for seen in said}
    earliest = int(bool(view.tricks or view.set_suit))  # the first lead may not have been free
    for number in reversed(range(earliest, min(len(view.tricks) + 1, view.rules.hand_size - 1))):
        moment = number * players
        later = (play for trick in view.all_tricks[number:] for play in trick.plays)
        holds_one |= any(play.seat == seat and play.cards[0] in trumps for play in later)
        if holds_one and sum(seen.plays_before == moment for seen in said) < SIGNALS_PER_TRICK:
            unasked = (suit for s, suit in suits_to_ask_for(view, seat, moment) if s not in sent)
            more = (claim_of(view, SeenSignal(seat, Signal.MORE, own, moment)) for own in unasked)
            yield from filter(None, more)
            return


def _about_trumps(view: View, seat: int, said: list[SeenSignal]) -> Iterator[Claim]:
    """Yield that the seat has not held a top trump or the queen without saying so."""
    claim = partial(_claim, view, seat)

    def lacks(held: Claim) -> Claim:
        return held._replace(least=held.least - 1, most=held.most - 1)

    players, sent = view.rules.players, {seen.signal for seen in said}
    tops = [claim(s.signal, s.plays_before).cards for s in said if s.signal is Signal.TOP_TRUMP]
    for number in range(min(len(view.tricks) + 1, view.rules.hand_size - 1)):
        top = claim(Signal.TOP_TRUMP, number * players)
        if top.cards and top.cards not in tops:
            yield lacks(top)
    if Signal.QUEEN in view.palette and Signal.QUEEN not in sent:
        yield lacks(claim(Signal.QUEEN, 0))


def _about_strength(view: View, seat: int, said: list[SeenSignal]) -> Iterator[Claim]:
    """Yield that the seat was neither strong nor weak, if it had the chance to say so."""
    at_the_start, sent = sum(not seen.plays_before for seen in said), {seen.signal for seen in said}
    if at_the_start < SIGNALS_PER_TRICK and not {Signal.STRONG, Signal.WEAK} & sent:
        strong, weak = _claim(view, seat, Signal.STRONG, 0), _claim(view, seat, Signal.WEAK, 0)
        yield strong._replace(least=weak.most + 1, most=strong.least - 1)


def _claim(view: View, seat: int, signal: Signal, moment: int) -> Claim:
    found = claim_of(view, SeenSignal(seat, signal, None, moment))
    assert found
    return found
