"""Answers to taps."""

from collections.abc import Sequence

from bot.telegram.messages import Toast
from bot.telegram.screens.scene import Scene
from bot.ui.narration.advice import hint_text
from bot.ui.narration.answers import refusal_text, trump_order_text
from bot.ui.wording.markup import plain
from kozel_core import Card, Refusal
from kozel_core.computer.levels import Hint

TOAST_LENGTH = 200  # Telegram's limit, in UTF-16 units


def toast(*sentences: str, alert: bool = False) -> Toast:
    units = plain(" ".join(filter(None, sentences))).encode("utf-16-le")
    return Toast(units[: TOAST_LENGTH * 2].decode("utf-16-le", "ignore"), alert)


def refused(scene: Scene, refusal: Refusal, tried: Sequence[Card] = ()) -> Toast:
    """The reason and the trick, since the hand that was tapped may be out of date."""
    return toast(refusal_text(scene, refusal, tried), situation(scene))


def situation(scene: Scene) -> str:
    """The trick and whose turn it is, in one line."""
    texts, view = scene.texts, scene.view
    if view.turn is None or view.questions.is_open:
        return ""
    on_table = texts("toast-trick", plays=scene.plays(view.trick)) if view.trick else ""
    turn = texts("toast-turn", you=int(view.turn == view.seat), name=scene.name(view.turn))
    return f"{turn} {on_table}".rstrip()


def trumps(scene: Scene) -> Toast:
    return toast(trump_order_text(scene), alert=True)


def hint(scene: Scene, given: Hint) -> Toast:
    return toast(hint_text(scene, given), alert=True)  # a toast is gone before a reason is read
