"""How an evening came out."""

from bot.features.league.figures import Evening, Leaders
from bot.features.league.views.standings import score_choice
from bot.features.lobby.views import meet_again
from bot.tables.venue import is_company
from bot.ui.narration.narrator import listed, names_by_id
from bot.ui.screens import Screen, one_a_row
from bot.ui.wording.texts import Texts, paragraphs


def evening_summary(texts: Texts, evening: Evening) -> Screen:
    named = names_by_id(texts, [*evening.players, *(p for s in evening.cup_winners for p in s)])

    def line(key: str, leaders: Leaders) -> str:
        people, count = leaders
        names = listed(texts, [named[person.id] for person in people])
        values = {"count": count, "people": len(people), "all": evening.queens_caught}
        return texts(key, names=names, **values) if people else ""

    is_level = len(evening.players) > 1 and {*evening.goats.people} == {*evening.players}
    leaders = [
        line("evening-winners", evening.winners),
        line("evening-pair", evening.pair),
        line("evening-queens", evening.catchers),
        texts("evening-level") if is_level else line("evening-goats", evening.goats),
    ]
    cups = [line("evening-cup", Leaders(side, 1)) for side in evening.cup_winners]
    text = paragraphs([texts("evening-title", matches=evening.matches)], leaders, cups)
    league_id = evening.place.chat_id
    choices = [score_choice(texts, league_id), meet_again(texts, league_id)]
    return Screen(text, one_a_row(choices) if is_company(league_id) else ())
