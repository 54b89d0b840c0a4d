"""The heading and the buttons that all of a league's pages have."""

from bot.features.league.commands import Page, ShowLeague
from bot.features.league.figures import Scope
from bot.features.league.periods import ALL_TIME, is_month, year_of
from bot.features.lobby.views import meet_again
from bot.tables.venue import is_company
from bot.ui.narration.narrator import chat_name
from bot.ui.screens import Choice, Keyboard, keyboard, packed
from bot.ui.wording import dates
from bot.ui.wording.texts import Texts


def heading(texts: Texts, scope: Scope, sign: str, what: str = "") -> list[str]:
    if scope.period in (ALL_TIME, scope.this_month):
        period = texts("period-this-month" if scope.period else "period-all-time")
    else:
        period = dates.period(texts, scope.period)
    parts = [f"<b>{texts(f'game-{scope.game}')}</b>", what, period]
    company = chat_name(texts, scope.title) or f"<i>{texts('name-hint')}</i>"
    return [f"{sign} " + " · ".join(filter(None, parts)), company * is_company(scope.league_id)]


def show(scope: Scope, page: Page, *, is_new: bool = False) -> ShowLeague:
    company_id = scope.league_id if is_company(scope.league_id) else 0
    period = year_of(scope.period or scope.this_month) if page is Page.HALL else scope.period
    return ShowLeague(company_id, page, period, scope.game, "new" * is_new)


def navigation(texts: Texts, scope: Scope, page: Page) -> Keyboard:
    def to(period: str, label: str) -> Choice:
        return Choice(label, show(scope._replace(period=period), page))

    alike = [own for own in scope.periods if len(own) == len(scope.period)]
    earlier, later = [p for p in alike if p < scope.period], [p for p in alike if p > scope.period]
    steps = [to(p, f"◀ {dates.period(texts, p, short=True)}") for p in earlier[-1:]]
    steps += [to(p, f"{dates.period(texts, p, short=True)} ▶") for p in later[:1]]
    year = year_of(scope.period or scope.this_month)
    months = [p for p in scope.periods if is_month(p) and year_of(p) == year]
    month = months[-1] if months and year != year_of(scope.this_month) else scope.this_month
    lengths = {month: "this-month", year: "year", ALL_TIME: "all-time"}
    others = [
        to(p, texts(f"button-{name}")) for p, name in lengths.items() if len(p) != len(scope.period)
    ]
    pages = [
        Choice(texts(f"button-league-{own}"), show(scope, own)) for own in Page if own is not page
    ]
    games = (
        Choice(texts(f"game-{g}"), show(scope._replace(game=g), page)) for g in scope.other_games
    )
    again = meet_again(texts, scope.league_id) if is_company(scope.league_id) else None
    return keyboard(steps, [] if page is Page.HALL else others, pages, *packed(games), [again])
