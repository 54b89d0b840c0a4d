"""A finished deal with all hands open, and the plays that cost most."""

from collections.abc import Sequence

from bot.features.coach.advice import last_word, mistake_line
from bot.ui.narration.narrator import Narrator
from bot.ui.narration.outcome import outcome
from bot.ui.screens import Screen
from bot.ui.wording.texts import paragraphs
from kozel_core import Card
from kozel_core.computer.mistake import Mistake, worth_telling
from kozel_core.model.pack import Refill


def review_screen(
    narrator: Narrator, left: Sequence[Sequence[Card]], mistakes: list[Mistake] | None
) -> Screen:
    """`left` is what each seat still held at the end; `mistakes` is None if nobody could judge."""
    texts, view, rules = narrator.texts, narrator.view, narrator.rules
    assert view.result
    plays = [play for trick in view.all_tricks for play in trick.plays]
    hands = []
    has_stock = rules.dealing.refill is not Refill.NONE  # then a hand is only what was left of it
    for seat in rules.clockwise_from(view.opener):
        played = [card for play in plays if play.seat == seat for card in play.cards]
        if cards := view.ranking.sort([*left[seat], *([] if has_stock else played)]):
            hands.append(f"{narrator.player(seat)}: {narrator.cards(cards)}")
    tricks = [
        texts(
            "review-trick" if trick in view.tricks else "review-open-trick",
            number=number,
            plays=narrator.plays(trick),
            taker=narrator.player(trick.winner),
            points=trick.points,
        )
        for number, trick in enumerate(view.all_tricks, start=1)
    ]
    told = [mistake_line(narrator, mistake) for mistake in worth_telling(mistakes or (), view.seat)]
    text = paragraphs(
        [texts("review-title", deal=view.number), outcome(narrator, view.result)],
        [] if has_stock else hands,
        tricks,
        [texts("review-left"), *hands] if has_stock and hands else [],
        [texts("review-mistakes"), *told] if told else [],
        [last_word(narrator, mistakes)],
    )
    return Screen(text, only_for=narrator.audience)
