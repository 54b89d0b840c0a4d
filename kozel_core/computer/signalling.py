"""What signals mean to a computer player, and which ones it sends. It never bluffs."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kozel_core.model.actions import Signal, Wink
from kozel_core.model.cards import Card, Rank, Suit
from kozel_core.model.pack import Refill
from kozel_core.model.ranking import TRUMPS, Lead
from kozel_core.model.signals import SeenSignal
from kozel_core.model.tricks import Play, Trick
from kozel_core.rules import Rules
from kozel_core.view import View

FAT = 10  # points that make a card, or a trick, worth fighting for
BLUFF_ODDS = 0.03  # how likely a false signal is, against a true one
OTHER_REASON_ODDS = 0.25  # how likely a request for a suit is from a hand that holds some of it

ASKS_FOR: dict[Signal, Lead] = {
    Signal.LEAD_SPADES: Suit.SPADES,
    Signal.LEAD_HEARTS: Suit.HEARTS,
    Signal.LEAD_DIAMONDS: Suit.DIAMONDS,
    Signal.LEAD_CLUBS: Suit.CLUBS,
    Signal.LEAD_TRUMPS: TRUMPS,
}


class Claim(NamedTuple):
    """A signal's statement that a seat now holds between `least` and `most` of these cards."""

    seat: int
    cards: frozenset[Card]
    least: int
    most: int

    def fits(self, hand: tuple[Card, ...]) -> bool:
        return self.least <= len(self.cards.intersection(hand)) <= self.most


def claims(view: View) -> list[Claim]:
    """Return what the others' signals say about their hands. Any of it may be a bluff."""
    said = {(seen.seat, seen.signal, seen.suit): seen for seen in view.signals}  # drops repeats
    # Where hands are refilled, a signal from before this trick no longer describes the hand.
    since = (
        len(view.tricks) * view.rules.players if view.rules.dealing.refill is not Refill.NONE else 0
    )
    found = (
        claim_of(view, seen)
        for seen in said.values()
        if seen.seat != view.seat and seen.plays_before >= since
    )
    return [claim for claim in found if claim]


def tells_of_hands(rules: Rules) -> bool:
    """Return whether signals here are secret, and about hands that last for the whole deal."""
    is_secret = bool(rules.palette) and rules.options["signals"] == "partner"
    return is_secret and rules.dealing.refill is Refill.NONE


def failed_to_follow(view: View, seat: int, suit: Lead, tricks: Iterable[Trick]) -> bool:
    """Return whether a seat has played another suit to one of these one-card tricks."""
    return any(
        play.seat == seat and view.ranking.suit_of(play.cards[0]) != suit
        for trick in tricks
        if trick.suit == suit
        for play in trick.plays
    )


def honest_winks(view: View) -> Iterator[Wink]:
    """Yield the signals that are true, useful and not yet sent, the most useful first.

    The rules limit the signals in a trick, so the caller sends as many as they accept.
    """
    assert view.seat is not None
    if not view.palette or view.blind or view.questions.is_open or len(view.hand) < 2:
        return
    if view.trick and view.trick.winner == view.seat and _is_sure(view):
        yield Wink(view.seat, Signal.MY_TRICK)
    sent = [seen for seen in view.signals if seen.seat == view.seat]
    told = {(seen.signal, seen.suit) for seen in sent if not _is_about_a_spent_top(view, seen)}
    for signal, suit in _candidate_signals(view):
        if signal in view.palette and (signal, suit) not in told:
            claim = claim_of(view, SeenSignal(view.seat, signal, suit, len(_plays(view))))
            if claim and claim.fits(view.hand):
                yield Wink(view.seat, signal)
    held = {view.ranking.suit_of(card) for card in view.hand}
    if tells_of_hands(view.rules) and TRUMPS in held and not view.set_suit:
        for signal, suit in suits_to_ask_for(view, view.seat, len(_plays(view))):
            if suit not in held and (signal, None) not in told:
                yield Wink(view.seat, signal)


def suits_to_ask_for(view: View, seat: int, moment: int) -> Iterator[tuple[Signal, Lead]]:
    """Yield the plain suits that a seat would ask for if it could trump them, with their signals.

    They are those with a fat card still to come, unless the seat has already met them in a trick.
    `moment` is the number of plays made by then.
    """
    plays, players = _plays(view)[:moment], view.rules.players
    met = {view.all_tricks[n // players].suit for n, play in enumerate(plays) if play.seat == seat}
    gone = {card for play in plays for card in play.cards}
    fat = (c for c in view.rules.deck if view.rules.card_points[c] >= FAT and c not in gone)
    suits = {view.ranking.suit_of(card) for card in fat} - met - {TRUMPS}
    yield from ((s, suit) for s, suit in ASKS_FOR.items() if suit in suits and s in view.palette)


def likely_voids(view: View) -> list[Claim]:
    """Return a claim for each suit that a partner has asked for: that they hold none of it."""
    asked = (seen for seen in view.signals if seen.seat != view.seat and seen.signal in ASKS_FOR)
    found = (
        claim_of(view, SeenSignal(seen.seat, Signal.NO_MORE, suit, seen.plays_before))
        for seen in (asked if tells_of_hands(view.rules) else ())
        if (suit := ASKS_FOR[seen.signal]) not in (TRUMPS, view.trump_suit)
    )
    return list(dict.fromkeys(filter(None, found)))


def _candidate_signals(view: View) -> Iterator[tuple[Signal, Lead | None]]:
    """Yield the signals that would be worth sending if they were true, each with its suit."""
    if view.rules.options["signals"] != "open":  # if all see them, these help the rivals more
        # With a higher trump on the table, this signal would sound like a promise to beat it.
        in_sight = {*view.hand, *(view.trick.cards if view.trick else ())}
        if next((card for card in view.ranking.trumps if card in in_sight), None) in view.hand:
            yield Signal.TOP_TRUMP, None
        yield Signal.QUEEN, None
        if not view.tricks and len(view.hand) == view.rules.hand_size:
            yield from ((Signal.STRONG, None), (Signal.WEAK, None))
    for latest in view.all_tricks[-1:]:
        own = [card for play in latest.plays if play.seat == view.seat for card in play.cards]
        if own and view.ranking.suit_of(own[0]) == latest.suit:
            yield Signal.NO_MORE, latest.suit
            if latest.suit != TRUMPS:
                yield Signal.MORE, latest.suit
        elif view.trick and not own and _partner_plays_first(view):
            yield Signal.NO_MORE, latest.suit


def _partner_plays_first(view: View) -> bool:
    """Return whether a partner is on turn, and may gain by hearing that we lack the led suit."""
    assert view.trick
    assert view.seat is not None
    sides = view.rules.sides
    has_shown = failed_to_follow(view, view.seat, view.trick.suit, view.tricks)
    on_turn = view.rules.left_of(view.trick.plays[-1].seat)
    is_partner = on_turn != view.seat and sides[on_turn] == sides[view.seat]
    return is_partner and not has_shown and tells_of_hands(view.rules)


def _is_about_a_spent_top(view: View, seen: SeenSignal) -> bool:
    """Return whether a signal told of a top trump since played, so that the next one is news."""
    claim = claim_of(view, seen) if seen.signal is Signal.TOP_TRUMP else None
    return claim is not None and not claim.least and tells_of_hands(view.rules)


def _is_sure(view: View) -> bool:
    """Return whether nothing can beat our play, and a partner has yet to play to the trick."""
    assert view.trick
    assert view.seat is not None
    if view.rules.trick_sums(view.ranking, view.trick.plays, view.trick.suit):
        return False  # the best card does not decide
    played, sides = {play.seat: play.cards for play in view.trick.plays}, view.rules.sides
    seen = {*view.hand, *(card for play in _plays(view) for card in play.cards)}
    return any(seat not in played for seat in view.rules.seats_of(sides[view.seat])) and any(
        not any(view.ranking.beats(other, card) for other in view.rules.deck if other not in seen)
        for card in played[view.seat]
    )


def claim_of(view: View, seen: SeenSignal) -> Claim | None:
    """Return what a signal implies about its sender's present hand, if it implies anything."""
    plays, ranking = _plays(view), view.ranking
    gone = {card for play in plays[: seen.plays_before] for card in play.cards}
    since = {c for play in plays[seen.plays_before :] if play.seat == seen.seat for c in play.cards}
    held = view.hand_sizes[seen.seat] + len(since)
    trumps = [card for card in ranking.trumps if card not in gone]
    of_suit = [card for card in view.rules.deck if ranking.suit_of(card) == seen.suit]
    match seen.signal:
        case Signal.TOP_TRUMP:
            cards, least, most = trumps[:1], 1, 1
        case Signal.QUEEN:
            cards, least, most = [Card(Rank.QUEEN, Suit.CLUBS)], 1, 1
        case Signal.STRONG:
            cards, least, most = trumps, held // 2 + 1, held
        case Signal.WEAK:
            cards, least, most = trumps, 0, (held - 1) // 2
        case Signal.MORE if seen.suit:
            cards, least, most = of_suit, 1, held
        case Signal.NO_MORE if seen.suit:
            cards, least, most = of_suit, 0, 0
        case _:
            return None
    spent = len(since.intersection(cards))
    return Claim(seen.seat, frozenset(cards), least - spent, most - spent)


def _plays(view: View) -> list[Play]:
    return [play for trick in view.all_tricks for play in trick.plays]
