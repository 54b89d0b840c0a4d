"""The buttons of a hand: cards, answers, calls and signals."""

import operator
from collections.abc import Callable
from functools import lru_cache

from bot.features.play.chat import commands
from bot.features.play.chat.drafts import Draft
from bot.features.play.chat.screens.parts import remarks_key
from bot.features.play.commands import Act, ComeBack
from bot.features.play.views import has_breaks
from bot.tables.command import Command
from bot.ui.narration.fit import fits
from bot.ui.screens import Choice, Style, in_pairs
from bot.ui.sections import Section, Viewer
from bot.ui.wording.markup import plain
from kozel_core import Card, Move, Signal, Verb, Wink
from kozel_core.computer.signalling import ASKS_FOR
from kozel_core.model.questions import OfferKind
from kozel_core.model.ranking import TRUMPS

# Making a command is slower than finding it.
_made: Callable[..., Command] = lru_cache(maxsize=4096)(operator.call)
Rows = list[list[Choice]]


def card_rows(viewer: Viewer, draft: Draft) -> Rows:
    """Make every card a button, playable or not, so that an out-of-date hand still works."""
    view = viewer.view
    playable = {card for move in view.fair_moves for card in move.cards}
    # A played card leaves a gap, so that no other card slides under a double tap.
    cards = [_card(viewer, c, draft, c in playable) if c else _gap(viewer) for c in view.slots]
    width = {5: 5, 6: 3}.get(len(cards), 4)
    rows = [cards[start : start + width] for start in range(0, len(cards), width)]
    if view.rules.several_cards:
        ready = any(draft.selected == {*move.cards} for move in view.moves if move.cards)
        play = _on_hand(viewer, commands.PlaySelected, missed=viewer.table.own_moves_missed)
        style: Style = "primary" if ready else None
        rows.append([viewer.choice(viewer.texts("button-play"), play, style)])
    return rows


def tool_row(viewer: Viewer, draft: Draft) -> list[Choice | None]:
    label, then = ("fold", "close") if draft.palette_open else ("wink", "open")
    can_wink = viewer.has_choices(Section.SIGNALS)
    lessons = () if viewer.table.teaches else viewer.choices(Section.LESSONS)
    return [
        viewer.key(label, _on_hand(viewer, commands.ShowSignals, then)) if can_wink else None,
        remarks_key(viewer, is_open=draft.remarks_open),
        *(choice._replace(label=viewer.texts("button-lessons")) for choice in lessons),
        viewer.choice(viewer.texts("button-redraw"), _made(ComeBack)),
    ]


def lessons_row(viewer: Viewer) -> list[Choice]:
    """Return the way to the next lesson, if one is waiting, and the way to switch them off."""
    if not viewer.table.teaches:
        return []
    return [
        *(viewer.choices(Section.NEXT_LESSON) or [_gap(viewer)]),
        *viewer.choices(Section.LESSONS),
    ]


def practice_row(viewer: Viewer) -> list[Choice | None]:
    """Return the row for play against computers. It is never empty, or the cards would move."""
    if not viewer.table.is_solo:
        return []
    trumps = [] if viewer.view.optional_moves else [_trumps(viewer)]
    return [*viewer.choices(Section.HINT), *trumps] or [_gap(viewer)]


def break_row(viewer: Viewer) -> list[Choice]:
    """Return the row for a break. It stays when they are used up, or the cards would move."""
    return (viewer.choices(Section.BREAK) or [_gap(viewer)]) if has_breaks(viewer) else []


def call_rows(viewer: Viewer, draft: Draft) -> list[list[Choice | None]]:
    """Return the rows for calls, which take two taps. A double tap lands on «Отмена»."""
    rows = []
    for call in viewer.choices(Section.CALLS):
        assert isinstance(call.command, Act)
        move = call.command.action
        if call.confirm and isinstance(move, Move) and move.verb is draft.confirming:
            sure = call._replace(label=plain(call.confirm.label), style="danger")
            rows.append([viewer.key("cancel", _on_hand(viewer, commands.BeginCall)), sure])
        else:
            begin = _on_hand(viewer, commands.BeginCall, str(move).partition(" ")[2])
            rows.append([call._replace(command=begin), _trumps(viewer)])
    return rows


def palette_rows(viewer: Viewer) -> Rows:
    """Return the signals. They open above «Моргнуть», so a double tap sends none of them."""
    about_trumps, signals, leads = [], [], []
    for choice in viewer.choices(Section.SIGNALS):
        assert isinstance(choice.command, Act)
        assert isinstance(choice.command.action, Wink)
        if choice.command.action.signal in ASKS_FOR:
            sign = choice.label.partition(" ")[0]
            is_trumps = ASKS_FOR[choice.command.action.signal] in (TRUMPS, viewer.view.trump_suit)
            label = viewer.texts("button-signal-lead", sign=sign, trumps=int(is_trumps))
            leads.append(choice._replace(label=label))
        elif choice.command.action.signal in (Signal.STRONG, Signal.WEAK):
            about_trumps.append(choice)
        else:
            signals.append(choice)
    short = [choice for choice in signals if fits(choice.label, among=3)][:3]
    rows = [
        short,
        about_trumps,
        *in_pairs(choice for choice in signals if choice not in short),
        leads,
    ]
    return [row for row in rows if row]


def _card(viewer: Viewer, card: Card, draft: Draft, is_playable: bool) -> Choice:
    view, label, missed = viewer.view, viewer.cards([card]), viewer.table.own_moves_missed
    style: Style = "success" if is_playable else None
    assert view.seat is not None
    if not view.rules.several_cards:
        verb = Verb.RETURN if view.questions.own is OfferKind.RETURN else Verb.PLAY
        return viewer.choice(label, _playing(view.number, view.seat, verb, card, missed), style)
    # Each names the state to reach, so that a double tap does not undo itself.
    if card in draft.selected:
        unselect = _on_hand(viewer, commands.UnselectCard, str(card), missed)
        return viewer.choice(viewer.texts("card-selected", card=label), unselect, "primary")
    return viewer.choice(label, _on_hand(viewer, commands.SelectCard, str(card), missed), style)


def _trumps(viewer: Viewer) -> Choice | None:
    return viewer.key("trumps", _made(commands.ShowTrumps))


def _gap(viewer: Viewer) -> Choice:
    return viewer.choice(viewer.texts("card-gap"), _made(ComeBack))


def _on_hand(
    viewer: Viewer, kind: type[commands.OnHand], detail: str = "", missed: int = 0
) -> Command:
    return _made(kind, viewer.view.number, viewer.own_seat or 0, detail, missed)


@lru_cache(maxsize=4096)
def _playing(deal: int, seat: int, verb: Verb, card: Card, missed: int) -> Act:
    return Act(deal, Move(seat, verb, (card,)), "", missed)
