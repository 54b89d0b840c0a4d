"""How an evening came out."""

from bot.league.figures import Evening, Foremost
from bot.tables.venue import is_company
from bot.telegram.messages import Screen
from bot.telegram.screens import company
from bot.telegram.screens.league import names_by_id
from bot.telegram.screens.scene import keyboard
from bot.ui.narration.narrator import listed
from bot.ui.wording.texts import Texts, paragraphs


def evening_summary(texts: Texts, evening: Evening) -> Screen:
    named = names_by_id(texts, [*evening.players, *(p for s in evening.cup_winners for p in s)])

    def line(key: str, foremost: Foremost) -> str:
        people, count = foremost
        names = listed(texts, [named[person.id] for person in people])
        values = {"count": count, "people": len(people), "all": evening.queens_caught}
        return texts(key, names=names, **values) if people else ""

    is_level = len(evening.players) > 1 and {*evening.goats.people} == {*evening.players}
    text = paragraphs(
        [texts("evening-title", matches=evening.matches)],
        [
            line("evening-winners", evening.winners),
            line("evening-pair", evening.pair),
            line("evening-queens", evening.catchers),
            texts("evening-level") if is_level else line("evening-goats", evening.goats),
        ],
        [line("evening-cup", Foremost(side, 1)) for side in evening.cup_winners],
    )
    league_id = evening.place.chat_id
    return Screen(text, keyboard(*company.rows(texts, league_id) if is_company(league_id) else []))
