"""Answers to taps."""

from collections.abc import Sequence

from bot.ui.narration.answers import refusal_text
from bot.ui.narration.narrator import Narrator
from bot.ui.screens import Toast, toast
from kozel_core import Card, Refusal


def refused(narrator: Narrator, refusal: Refusal, tried: Sequence[Card] = ()) -> Toast:
    """The reason and the trick, since the hand that was tapped may be out of date."""
    return toast(refusal_text(narrator, refusal, tried), situation(narrator))


def situation(narrator: Narrator) -> str:
    """The trick and whose turn it is, in one line."""
    texts, view = narrator.texts, narrator.view
    if view.turn is None or view.questions.is_open:
        return ""
    on_table = texts("toast-trick", plays=narrator.plays(view.trick)) if view.trick else ""
    turn = texts("toast-turn", you=int(view.turn == view.seat), name=narrator.name(view.turn))
    return f"{turn} {on_table}".rstrip()
