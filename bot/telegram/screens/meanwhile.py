"""What has happened since the clock began to move for a player."""

from bot.telegram.screens.scene import Scene
from bot.telegram.screens.summary import outcome

DEALS_SHOWN, TRICKS_SHOWN = 3, 5


def lines(scene: Scene) -> list[str]:
    if not scene.outlook.own_absence:
        return []
    texts, view, (deal, tricks) = scene.texts, scene.view, scene.outlook.own_absence
    ended = [
        texts("meanwhile-deal", deal=result.number, outcome=outcome(scene, result, recap=True))
        for result in view.results[deal - 1 :][-DEALS_SHOWN:]
    ]
    taken = [
        texts(
            "meanwhile-trick",
            plays=scene.plays(trick),
            name=scene.name(trick.winner),
            you=int(trick.winner == scene.viewer),
        )
        for trick in view.tricks[tricks if deal == view.number else 0 :][-TRICKS_SHOWN:]
    ]
    return [texts("meanwhile"), *ended, *taken] if ended or taken else []
