"""A finished deal with all hands open, and the plays that cost most."""

from collections.abc import Sequence

from bot.narration.advice import mistake_line
from bot.narration.outcome import outcome
from bot.telegram.messages import Screen
from bot.telegram.screens.scene import Scene
from bot.wording.texts import paragraphs
from kozel_core import Card
from kozel_core.computer.mistake import Mistake
from kozel_core.model.pack import Refill

MISTAKES_SHOWN = 3


def review(scene: Scene, left: Sequence[Sequence[Card]], mistakes: list[Mistake] | None) -> Screen:
    """`left` is what each seat still held at the end; `mistakes` is None if nobody could judge."""
    texts, view, rules = scene.texts, scene.view, scene.rules
    assert view.result
    plays = [play for trick in view.all_tricks for play in trick.plays]
    hands = []
    for seat in scene.rules.clockwise_from(view.opener):
        played = [card for play in plays if play.seat == seat for card in play.cards]
        cards = scene.cards(view.ranking.sort([*played, *left[seat]]))
        hands.append(f"{scene.player(seat)}: {cards}")
    tricks = [
        texts(
            "review-trick" if trick in view.tricks else "review-open-trick",
            number=number,
            plays=scene.plays(trick),
            taker=scene.player(trick.winner),
            points=trick.points,
        )
        for number, trick in enumerate(view.all_tricks, start=1)
    ]
    verdict = [texts("review-unjudged" if mistakes is None else "review-clean")]
    if mistakes:
        verdict = [
            texts("review-mistakes"),
            *(mistake_line(scene, mistake) for mistake in _shown(mistakes, view.seat)),
        ]
    text = paragraphs(
        [texts("review-title", deal=view.number), outcome(scene, view.result)],
        hands if rules.dealing.refill is Refill.NONE else [],  # with a stock, the tricks say it
        tricks,
        verdict,
        [texts("review-fair")] if mistakes else [],
    )
    return Screen(text, only_for=scene.audience)


def _shown(mistakes: list[Mistake], reader: int | None) -> list[Mistake]:
    """The reader's own come before anyone else's, and are told in the order of play."""
    worst = sorted(mistakes, key=lambda mistake: (mistake.played.seat != reader, -mistake.cost))
    return sorted(worst[:MISTAKES_SHOWN], key=mistakes.index)
