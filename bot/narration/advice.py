"""The coach's words: a hint with its reason, and a mistake with what was better."""

from bot.narration.narrator import Narrator
from kozel_core.computer.mistake import Mistake
from kozel_core.computer.reasons import Advice, advice_for
from kozel_core.model.actions import Move

# In points of the record.
COST_OF_A_MISTAKE, COST_OF_A_BAD_ONE = 0.4, 1.2


def hint_text(narrator: Narrator, move: Move) -> str:
    return narrator.texts("hint", advice=_advice(narrator, advice_for(narrator.view, move)))


def mistake_line(narrator: Narrator, mistake: Mistake) -> str:
    return narrator.texts(
        "review-mistake",
        trick=mistake.trick,
        player=narrator.player(mistake.played.seat),
        played=narrator.cards(mistake.played.cards),
        gravity=(mistake.cost >= COST_OF_A_MISTAKE) + (mistake.cost >= COST_OF_A_BAD_ONE),
        blunder=str(mistake.blunder),
        advice=_advice(narrator, mistake.advice),
    )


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
