"""Answers to taps."""

from collections.abc import Iterable, Sequence

from bot.tables.denials import LIMITS, Denial
from bot.telegram.messages import Toast
from bot.telegram.screens.scene import Scene
from bot.wording.markup import plain
from bot.wording.texts import Texts
from kozel_core import Card, Move, Reason, Refusal
from kozel_core.model.ranking import TRUMPS

TOAST_LENGTH = 200  # Telegram's limit, in UTF-16 units


def toast(*sentences: str, alert: bool = False) -> Toast:
    units = plain(" ".join(filter(None, sentences))).encode("utf-16-le")
    return Toast(units[: TOAST_LENGTH * 2].decode("utf-16-le", "ignore"), alert)


def denial_text(texts: Texts, denial: Denial) -> str:
    return texts(f"denied-{denial}", limit=LIMITS.get(denial, 0))


def refused(scene: Scene, refusal: Refusal, tried: Sequence[Card] = ()) -> Toast:
    """The reason and the trick, since the hand that was tapped may be out of date."""
    reason = scene.texts(
        f"refused-{refusal.reason}",
        suit=str(refusal.suit or ""),
        card=scene.cards([refusal.card] if refusal.card else []),
        count=refusal.count or 0,
        set=str(scene.view.set_suit or "none"),
    )
    disguised = _disguised_trumps(scene, refusal, tried)
    note = scene.texts("toast-is-trump", card=scene.cards(disguised))
    return toast(reason, note if disguised else "", situation(scene))


def _disguised_trumps(scene: Scene, refusal: Refusal, tried: Sequence[Card]) -> list[Card]:
    """The trumps whose printed suit may have misled the player."""
    view = scene.view
    suspects: Iterable[Card] = ()
    if refusal.reason in (Reason.MUST_LEAD_PLAIN, Reason.MUST_RETURN_PLAIN):
        suspects = tried
    elif refusal.reason is Reason.MUST_FOLLOW and refusal.suit == TRUMPS:
        led = view.trick.cards[:1] if view.trick else ()
        suspects = [card for card in led if any(own.suit is card.suit for own in tried)]
    elif refusal.reason in (Reason.MUST_FOLLOW, Reason.MUST_LEAD_SUIT):
        suspects = [card for card in tried if card.suit == refusal.suit]
    return [c for c in suspects if view.ranking.is_trump(c) and c.suit is not view.trump_suit]


def situation(scene: Scene) -> str:
    """The trick and whose turn it is, in one line."""
    texts, view = scene.texts, scene.view
    if view.turn is None or view.questions.is_open:
        return ""
    on_table = texts("toast-trick", plays=scene.plays(view.trick)) if view.trick else ""
    turn = texts("toast-turn", you=int(view.turn == view.seat), name=scene.name(view.turn))
    return f"{turn} {on_table}".rstrip()


def trumps(scene: Scene) -> Toast:
    ranking = scene.view.ranking
    ranks = " ".join(scene.texts("rank", rank=rank.value) for rank in ranking.plain)
    return toast(
        scene.texts("trump-order", varies=0, trumps=scene.cards(ranking.trumps), plain=ranks),
        alert=True,
    )


def hint(scene: Scene, move: Move) -> Toast:
    return toast(scene.texts("hint", verb=move.verb.value, cards=scene.cards(move.cards)))
