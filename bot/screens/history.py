"""/history."""

from collections.abc import Sequence

from bot.league.figures import PastMatch
from bot.screens.scene import Scene
from bot.screens.sheet import figures_after, losers_titles, note_on
from bot.screens.texts import MESSAGE_LENGTH, Texts, length, paragraphs
from bot.values import Screen

DEALS_SHOWN = 20  # of one match


def history(texts: Texts, matches: Sequence[PastMatch]) -> Screen:
    blocks = [_entry(texts, match) for match in matches] or [[texts("history-empty")]]
    while length(text := paragraphs([texts("history-title")], *blocks)) > MESSAGE_LENGTH:
        blocks.pop()
    return Screen(text)


def _entry(texts: Texts, match: PastMatch) -> list[str]:
    scene, results = Scene(texts, match.table.outlook(None)), match.results
    verdict = scene.rules.verdict(results) if results else None
    heading = [texts.date(match.ended_at), f"<b>{texts(f'game-{scene.rules.id}')}</b>"]
    if not verdict or any(match.table.computers()):
        heading.append(texts("history-computers" if verdict else "history-unfinished"))
    figures = figures_after(scene, results[-1]) if results else scene.rules.record(())
    sides = [f"{scene.team(side)} <b>{figures[side]}</b>" for side in scene.sides]
    if verdict:
        titles = losers_titles(scene, verdict)
        for side in scene.sides:
            mark = "🏆" if side not in verdict.losers else titles and f"— {titles}"
            sides[side] = f"{sides[side]} {mark}".rstrip()
    deals = [
        f"{result.number}. {scene.by_side(figures_after(scene, result))}"
        + (f" — {note}" if (note := note_on(texts, result)) else "")
        for result in results[-DEALS_SHOWN:]
    ]
    folded = "<blockquote expandable>{}</blockquote>".format("\n".join(deals)) if deals else ""
    return [" · ".join(heading), *sides, folded]
