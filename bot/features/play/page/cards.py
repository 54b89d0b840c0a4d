"""The cards: in the hand, on the table and in the stock."""

from collections.abc import Iterable, Sequence

from bot.features.play.commands import Act
from bot.ui.narration import pack
from bot.ui.narration.answers import trump_order_text
from bot.ui.narration.narrator import Narrator
from bot.ui.wording.markup import plain, plain_lines
from bot.web.wire import HandShown, PackShown, PlayShown, Shown, TrickShown
from kozel_core import Card, Move, Verb, View
from kozel_core.model.questions import OfferKind
from kozel_core.model.tricks import Trick
from kozel_core.rules import Showing

_VERBS: dict[OfferKind | None, Verb] = {
    OfferKind.RETURN: Verb.RETURN,
    OfferKind.COMBINATION: Verb.LAY,
}
_WITH_CARDS = (Verb.PLAY, Verb.LAY, Verb.RETURN)


def written(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def position(view: View) -> str:
    """Return a name for the present decision, made only of what its viewer knows."""
    plays = sum(len(trick.plays) for trick in view.all_tricks)
    return f"{view.number}/{plays}/{view.questions.own or ''}"


def cards(narrator: Narrator) -> Shown:
    view = narrator.table.view
    if not view:
        no_cards = Shown(hand=None, trick=None, last_trick=None, pack=None)
        return no_cards | Shown(deal=0, held=[], open_hands=[], facts=[])
    tricks, is_over = view.all_tricks, narrator.table.is_finished or narrator.table.closed
    is_playing = view.seat is not None and not is_over
    others = ((seat, held) for seat, held in view.open_hands if seat != view.seat)
    return Shown(
        deal=view.number,
        held=list(view.hand_sizes),
        open_hands=[play_shown(view, seat, view.ranking.sort(held)) for seat, held in others],
        hand=_hand(view, narrator.table.table_id) if is_playing else None,
        trick=trick_shown(narrator, view, len(tricks)) if tricks else None,
        last_trick=trick_shown(narrator, view, len(view.tricks)) if view.tricks else None,
        pack=_pack(view),
        facts=plain_lines([*pack.lines(narrator, in_full=True), trump_order_text(narrator)]),
    )


def play_shown(view: View, seat: int, shown: Sequence[Card], face_down: int = 0) -> PlayShown:
    trumps = written(filter(view.ranking.is_trump, shown))
    return PlayShown(seat=seat, cards=written(shown), trumps=trumps, face_down=face_down)


def trick_shown(narrator: Narrator, view: View, number: int) -> TrickShown:
    """Draw the trick with this number, counted from 1."""
    trick, is_taken = view.all_tricks[number - 1], number <= len(view.tricks)
    return TrickShown(
        key=f"{view.number}/{number}",
        plays=[play_shown(view, play.seat, play.cards, play.face_down) for play in trick.plays],
        winner=trick.winner,
        taken=is_taken,
        caption=plain(_caption(narrator, view, trick, is_taken=is_taken)),
    )


def _caption(narrator: Narrator, view: View, trick: Trick, *, is_taken: bool) -> str:
    texts = narrator.texts
    if is_taken:
        name, is_own = narrator.name(trick.winner), int(trick.winner == narrator.own_seat)
        counted = int(bool(view.points))
        return texts("page-taken", name=name, you=is_own, counted=counted, points=trick.points)
    if sums := narrator.rules.trick_sums(view.ranking, trick.plays, trick.suit):
        return narrator.by_side(sums)
    name, laid = narrator.name(trick.plays[0].seat), trick.plays[0].combination
    return texts("page-laid", name=name, combination=laid.value) if laid else ""


def _hand(view: View, table_id: int) -> HandShown:
    verb = _VERBS.get(view.questions.own, Verb.PLAY)
    moves = [move for move in view.awaited_moves if move.verb in _WITH_CARDS]
    advised = {card for move in view.fair_moves for card in move.cards}
    held = view.ranking.sort(view.hand)
    return HandShown(
        cards=written(held),
        trumps=sum(map(view.ranking.is_trump, held)),
        plays=[written(move.cards) for move in moves],
        advised=written(card for card in held if card in advised),
        several=view.rules.several_cards,
        is_offer=view.questions.own is not None,
        to_trick=all(move.verb is not Verb.RETURN for move in moves),
        position=position(view),
        command=f"{table_id:x}:{Act(view.number, Move(view.seat or 0, verb)).as_text}",
    )


def _pack(view: View) -> PackShown:
    """Draw the stock, with the card that named the trumps while it is known to be there."""
    seen, show = view.pack, view.rules.dealing.show
    is_there = seen.stock if show is Showing.UNDER_STOCK else not view.tricks
    shown = str(seen.shown) if seen.shown and is_there else None
    return PackShown(trump=view.trump_suit.value, stock=seen.stock, shown=shown)
