"""The buttons of a hand: cards, answers, calls and signals."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.telegram.messages import Button, Style
from bot.telegram.screens.buttons import Op, stamped
from bot.telegram.screens.rows import in_pairs, packed
from bot.telegram.screens.scene import Scene
from kozel_core import Card, Move, Verb, Wink
from kozel_core.model.questions import OfferKind
from kozel_core.rules import signals

Rows = list[list[Button]]


class Draft(NamedTuple):
    """What a player has begun on their hand. Nobody else sees it, and it is not stored."""

    palette_open: bool = False
    selected: frozenset[Card] = frozenset()
    confirming: Verb | None = None  # a call or a claim
    remarks_open: bool = False


def card_rows(scene: Scene, draft: Draft) -> Rows:
    view = scene.view
    playable = {card for move in view.fair_moves for card in move.cards}
    # A played card leaves a gap, so that no other card slides under a double tap.
    buttons = [
        _card_button(scene, card, draft, "success" if card in playable else None)
        if card
        else scene.button(scene.texts("card-gap"), Op.REDRAW)
        for card in view.slots
    ]
    rows = _in_rows(buttons, {5: 5, 6: 3}.get(len(buttons), 4))
    if view.rules.several_cards:  # always there, so that a hand that is out of date still works
        ready = any(draft.selected == {*move.cards} for move in view.moves if move.cards)
        style: Style = "primary" if ready else None
        rows.append([_move(scene, scene.texts("button-play"), Op.CONFIRM, str(view.seat), style)])
    return rows


def answer_rows(scene: Scene) -> Rows:
    """One button for each way of answering an offer, and for each kind of combination."""
    view, buttons = scene.view, dict[str, Button]()
    for move in view.awaited_moves if view.questions.own else ():
        if move.verb is not Verb.RETURN:
            kind = view.rules.combination(move.cards, view.trump_suit) if move.cards else ""
            label = scene.texts(f"button-{move.verb}", combination=str(kind))
            style: Style = None if move.verb in (Verb.PASS, Verb.SKIP_CUT) else "primary"
            # «Пас» names its question, or a double tap would decline the next one too.
            data = f"{move}/{view.questions.own}"
            buttons.setdefault(label, _move(scene, label, Op.ACT, data, style))
    return in_pairs(buttons.values())


def practice_row(scene: Scene) -> list[Button]:
    if not scene.table.is_solo:
        return []
    hint = scene.key("hint", Op.HINT)
    return [hint] if scene.view.optional_moves else [hint, scene.key("trumps", Op.TRUMPS)]


def call_rows(scene: Scene, draft: Draft) -> Rows:
    """A false call loses, so it takes two taps. No row moves, so a double tap is «Отмена»."""
    view, rows = scene.view, []
    for move in view.optional_moves:
        if move.verb is draft.confirming:
            sure = scene.key(f"{move.verb}-sure", Op.ACT, view.number, str(move), "danger")
            rows.append([scene.key("cancel", Op.ASK, view.number, str(view.seat)), sure])
        else:
            label = scene.texts(f"button-{move.verb}", target=scene.rules.target)
            call = scene.button(label, Op.ASK, view.number, str(move))
            rows.append([call, scene.key("trumps", Op.TRUMPS)])
    return rows


def palette_rows(scene: Scene) -> Rows:
    """They open above «Моргнуть», so a double tap lands on the caption or on «Свернуть»."""
    view = scene.view
    assert view.seat is not None
    if not view.palette:
        return []
    readers = len(signals.audience(scene.rules, view.seat))
    is_open = readers == scene.rules.players
    label = scene.texts("button-audience", readers="all" if is_open else readers)
    caption = scene.button(label, Op.PALETTE, view.number, f"{view.seat} open")
    buttons = [
        scene.key(f"signal-{signal}", Op.ACT, view.number, str(Wink(view.seat, signal)))
        for signal in view.palette
    ]
    return packed([caption, *buttons])


def palette_button(scene: Scene, draft: Draft) -> Button | None:
    view = scene.view
    label, then = ("fold", "close") if draft.palette_open else ("wink", "open")
    return (
        scene.key(label, Op.PALETTE, view.number, f"{view.seat} {then}") if view.palette else None
    )


def _card_button(scene: Scene, card: Card, draft: Draft, style: Style) -> Button:
    view, label = scene.view, scene.cards([card])
    assert view.seat is not None
    if not view.rules.several_cards:
        verb = Verb.RETURN if view.questions.own is OfferKind.RETURN else Verb.PLAY
        return _move(scene, label, Op.ACT, str(Move(view.seat, verb, (card,))), style)
    # Each names the state to reach, so that a double tap does not undo itself.
    if card in draft.selected:
        label = scene.texts("card-selected", card=label)
        return _move(scene, label, Op.UNSELECT, f"{view.seat} {card}", "primary")
    return _move(scene, label, Op.SELECT, f"{view.seat} {card}", style)


def _move(scene: Scene, label: str, op: Op, text: str, style: Style) -> Button:
    """A button that answers the decision in hand, or leads up to that."""
    text = stamped(text, scene.table.own_moves_missed)
    return scene.button(label, op, scene.view.number, text, style)


def _in_rows(buttons: Sequence[Button], width: int) -> Rows:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]
