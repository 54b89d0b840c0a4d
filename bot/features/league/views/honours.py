"""The table of pairs, the hall of champions and goats, and the post that ends a month."""

from collections.abc import Mapping, Sequence

from bot.features.league.commands import Page
from bot.features.league.figures import Honours, Partners, Ranked, Scope
from bot.features.league.periods import is_month
from bot.features.league.views.navigation import heading, navigation, show
from bot.ui.narration.narrator import listed, names_by_id
from bot.ui.screens import Choice, Screen, keyboard
from bot.ui.wording import dates
from bot.ui.wording.texts import Texts, paragraphs

MOST_NAMES = 4  # of those who share an honour


def pairs_table(texts: Texts, scope: Scope, pairs: Sequence[Partners]) -> Screen:
    named = names_by_id(texts, (person for pair in pairs for person in pair.people))
    places: dict[tuple[int, int], int] = {}
    lines = [
        f"{places.setdefault(pair[1:], number)}. {_pair(texts, pair, named)}"
        for number, pair in enumerate(pairs, 1)
    ]
    title = heading(texts, scope, "🤝", texts("pairs-title"))
    text = paragraphs(title, lines or [texts("pairs-nobody")])
    return Screen(text, navigation(texts, scope, Page.PAIRS))


def hall(texts: Texts, scope: Scope, honours: Sequence[Honours]) -> Screen:
    named = names_by_id(texts, (r.person for own in honours for r in (*own.champions, *own.goats)))
    blocks = [
        [
            texts("hall-month", month=dates.period(texts, own.period, short=True).capitalize())
            if is_month(own.period)
            else texts("hall-year"),
            f"👑 {_names(texts, own.champions, named)}" if own.champions else "",
            f"🐐 {_names(texts, own.goats, named)}" if own.goats else "",
        ]
        for own in honours
    ]
    title = heading(texts, scope, "🏛", texts("hall-title"))
    text = paragraphs(title, *(blocks or [[texts("hall-nobody")]]))
    return Screen(text, navigation(texts, scope, Page.HALL))


def month_ended(texts: Texts, scope: Scope, honours: Honours) -> Screen:
    _, champions, goats, pair = honours
    people = [*(row.person for row in (*champions, *goats)), *(pair.people if pair else ())]
    named, lines = names_by_id(texts, people), []
    if champions:
        wins, matches = champions[0].standing.all_wins, champions[0].standing.all_matches
        names, count = _names(texts, champions, named), len(champions)
        lines.append(texts("month-champion", names=names, count=count, wins=wins, matches=matches))
    if pair:
        lines.append(texts("month-pair", pair=_pair(texts, pair, named)))
    if goats:
        losses = goats[0].standing.all_matches - goats[0].standing.all_wins
        lines.append(
            texts("month-goat", names=_names(texts, goats, named), count=len(goats), losses=losses)
        )
    month, game = dates.period(texts, scope.period), texts(f"game-{scope.game}")
    whole = Choice(texts("button-whole-table"), show(scope, Page.PLAYERS, is_new=True))
    return Screen(
        paragraphs([texts("month-title", month=month, game=game)], lines), keyboard([whole])
    )


def _names(texts: Texts, rows: Sequence[Ranked], named: Mapping[int, str]) -> str:
    names = [named[row.person.id] for row in rows]
    return ", ".join(names[:MOST_NAMES]) + "…" if names[MOST_NAMES:] else listed(texts, names)


def _pair(texts: Texts, pair: Partners, named: Mapping[int, str]) -> str:
    names = listed(texts, [named[person.id] for person in pair.people])
    return texts("pair-line", names=names, wins=pair.wins, matches=pair.matches)
