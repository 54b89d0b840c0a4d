"""The coach's words: a hint with its reason, and a mistake with what was better."""

from collections.abc import Sequence

from bot.ui.narration.narrator import Narrator
from kozel_core import Ending
from kozel_core.computer.levels import Hint, Level
from kozel_core.computer.mistake import Mistake
from kozel_core.computer.reasons import Advice, advice_for

# These are measured in points of the match's record.
COST_OF_A_MISTAKE, COST_OF_A_BAD_ONE = 0.4, 1.2

_FOULS = (
    Ending.REVOKE,
    Ending.SKIPPED_CUT,
    Ending.FALSE_CLAIM,
    Ending.FALSE_CUT_CALL,
    Ending.FALSE_REVOKE_CALL,
)


def hint_text(narrator: Narrator, hint: Hint) -> str:
    key = "hint-by-novice" if hint.level is Level.NOVICE else "hint"
    return narrator.texts(key, advice=_advice(narrator, advice_for(narrator.view, hint.move)))


def mistake_line(narrator: Narrator, mistake: Mistake) -> str:
    return narrator.texts(
        "review-mistake",
        trick=mistake.trick,
        player=narrator.player(mistake.played.seat),
        played=narrator.cards(mistake.played.cards),
        gravity=(mistake.cost >= COST_OF_A_MISTAKE) + (mistake.cost >= COST_OF_A_BAD_ONE),
        blunder=str(mistake.blunder),
    )


def advice_line(narrator: Narrator, mistake: Mistake) -> str:
    """Say what was better. The reader's own is covered, so that they can look for it first."""
    advice = _advice(narrator, mistake.advice)
    if is_own := mistake.played.seat == narrator.own_seat:
        advice = f"<tg-spoiler>{advice}</tg-spoiler>"
    return narrator.texts("review-advice", own=int(is_own), advice=advice)


def counts_line(narrator: Narrator, mistakes: Sequence[Mistake] | None) -> str:
    """Count the mistakes, for a verdict that is read before the deal is."""
    own = sum(mistake.played.seat == narrator.own_seat for mistake in mistakes or ())
    others = len(mistakes or ()) - own
    return narrator.texts("review-counts", own=own, others=others) if mistakes else ""


def last_word(narrator: Narrator, mistakes: Sequence[Mistake] | None) -> str:
    """Return a review's verdict. `mistakes` is None if nobody could judge.

    Only honest plays are judged. So a foul that ended the deal is named apart from them, and a deal
    is never called clean under street rules, where a foul may have gone unnoticed.
    """
    assert narrator.view.result
    texts, ending = narrator.texts, narrator.view.result.ending
    if mistakes is None or mistakes:
        verdict = texts("review-fair" if mistakes else "review-unjudged")
    elif ending in _FOULS:
        verdict = texts("review-otherwise-sound")
    else:
        verdict = texts("review-sound" if narrator.rules.street else "review-clean")
    return f"{texts('review-foul', ending=str(ending))} {verdict}" if ending in _FOULS else verdict


def _advice(narrator: Narrator, advice: Advice) -> str:
    catch = narrator.rules.catch
    return narrator.texts(
        f"why-{advice.why}",
        cards=narrator.cards(advice.move.cards),
        count=len(advice.move.cards),
        points=advice.points,
        closed=int(narrator.rules.discards_face_down),
        top=f"rank-{catch[0].rank}" if catch else "",
    )
