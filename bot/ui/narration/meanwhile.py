"""What has happened since the clock began to move for a player."""

from bot.ui.narration.narrator import Narrator
from bot.ui.narration.outcome import outcome

DEALS_SHOWN, TRICKS_SHOWN = 3, 5


def lines(narrator: Narrator) -> list[str]:
    if not narrator.table.own_absence:
        return []
    texts, view, (deal, tricks) = narrator.texts, narrator.view, narrator.table.own_absence
    ended = [
        texts("meanwhile-deal", deal=result.number, outcome=outcome(narrator, result, recap=True))
        for result in view.results[deal - 1 :][-DEALS_SHOWN:]
    ]
    taken = []
    for trick in view.tricks[tricks if deal == view.number else 0 :][-TRICKS_SHOWN:]:
        name, you = narrator.name(trick.winner), int(trick.winner == narrator.own_seat)
        taken.append(texts("meanwhile-trick", plays=narrator.plays(trick), name=name, you=you))
    return [texts("meanwhile"), *ended, *taken] if ended or taken else []
