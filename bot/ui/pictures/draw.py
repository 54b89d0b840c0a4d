from bot.ui.pictures.bracket import bracket
from bot.ui.pictures.ranking import ranking
from bot.ui.pictures.rating_chart import rating_chart
from bot.ui.pictures.score_sheet import score_sheet
from bot.ui.pictures.subjects import Bracket, Ranking, RatingChart, ScoreSheet, Subject, TrumpOrder
from bot.ui.pictures.trump_order import trump_order


def draw(subject: Subject) -> bytes:
    """Return a PNG, always the same for one subject. Several threads may call this at once."""
    match subject:
        case ScoreSheet():
            return score_sheet(subject).png()
        case TrumpOrder():
            return trump_order(subject).png()
        case RatingChart():
            return rating_chart(subject).png()
        case Bracket():
            return bracket(subject).png()
        case Ranking():
            return ranking(subject).png()
