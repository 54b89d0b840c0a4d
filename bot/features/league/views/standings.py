"""Draws the replies to /score and /me."""

from collections.abc import Mapping, Sequence

from bot.features.league.commands import Page, ShowCompanyScore, ShowLeague
from bot.features.league.figures import Acquaintance, Career, Curve, LeagueTable, Ranked
from bot.features.league.ranking import DAYS_UNTIL_AWAY, MATCHES_TO_RANK, Caveat
from bot.features.league.rating import rating
from bot.features.league.storage.rows import Standing
from bot.features.league.views.navigation import heading, navigation
from bot.features.lobby.companies import Friends
from bot.features.lobby.views import meet_again
from bot.tables.command import Command
from bot.tables.people import Person
from bot.tables.venue import PUBLIC_ID, is_company
from bot.ui.narration import names
from bot.ui.narration.narrator import display_names, names_by_id
from bot.ui.narration.outcome import signed
from bot.ui.pictures.subjects import RatingChart
from bot.ui.screens import Choice, Keyboard, Screen, keyboard, one_a_row
from bot.ui.wording import dates
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts, paragraphs
from kozel_core import Title, rules_for
from kozel_core.model.results import RecordKind


def empty_league(texts: Texts, company_id: int) -> Screen:
    again = meet_again(texts, company_id) if company_id else None
    return Screen(texts("company-score-empty" if company_id else "score-empty"), keyboard([again]))


def league_table(texts: Texts, league: LeagueTable, asker: Person | None) -> Screen:
    own = next((row.standing for row in league.rows if asker and row.person.id == asker.id), None)
    named = names_by_id(texts, [row.person for row in league.rows] + ([asker] if asker else []))
    yours = []
    if asker:
        yours = [
            texts("score-yours", name=named[asker.id], record=record(texts, [own] if own else [])),
            "" if own else _not_counted(texts, league.unrated),
        ]
    blocks = ranked_lines(texts, league.rows, named) or [[texts("score-nobody")]]
    text = paragraphs(heading(texts, league.scope, "🏆"), *blocks, yours)
    return Screen(text, navigation(texts, league.scope, Page.PLAYERS))


def ranked_lines(texts: Texts, rows: Sequence[Ranked], named: Mapping[int, str]) -> list[list[str]]:
    """Return a block of lines for those who are ranked, and one for each reason not to be."""
    blocks: dict[Caveat, list[str]] = {}
    for place, person, standing, caveat in rows:
        block = blocks.setdefault(caveat, [_caveat(texts, "score-caveat", caveat)])
        shown, name = str(rating(standing.mu)), named[person.id]
        key = "score-line" if standing.matches else "score-line-unrated"
        block.append(texts(key, place=place, name=name, rating=shown))
        block.append(texts("score-details", details=_details(texts, standing)))
    return list(blocks.values())


def own_score(
    texts: Texts, standings: list[Standing], game: str | None, period: str = ""
) -> Screen:
    about = [
        f"<b>{texts(f'game-{game}')}</b>" if game else "",
        period and dates.period(texts, period),
    ]
    lines = [
        " · ".join(filter(None, about)),
        texts("score-private", record=record(texts, standings)),
    ]
    unrated = sum(standing.unrated - standing.friendlies for standing in standings)
    return Screen(paragraphs(lines, [_not_counted(texts, unrated)]))


def me(
    texts: Texts, person: Person, careers: list[Career], cups_won: int = 0, *more: list[str]
) -> Screen:
    met = [known.person for c in careers for known in (c.partner, c.rival) if known]
    named = names_by_id(texts, [person, *met])
    blocks = [_career_lines(texts, career, named) for career in careers] or [[texts("me-empty")]]
    cups = texts("me-cups", count=cups_won) if cups_won else ""
    return Screen(paragraphs([texts("me-title", name=named[person.id]), cups], *blocks, *more))


def rating_chart(texts: Texts, person: Person, curve: Curve) -> Screen:
    game, ratings = texts(f"game-{curve.game}"), curve.ratings
    chart = RatingChart(
        texts("chart-title", game=game),
        plain(display_names(texts, (person,))[0]),
        tuple(ratings),
        texts.date(curve.first_at),
        texts.date(curve.last_at),
        texts("nameless"),
    )
    latest, best, worst = " → ".join(map(str, ratings[-10:])), str(max(ratings)), str(min(ratings))
    caption = texts("chart-caption", game=game, latest=latest, best=best, worst=worst)
    return Screen(caption, picture=chart)


def record(texts: Texts, standings: list[Standing]) -> str:
    if not (matches := sum(standing.all_matches for standing in standings)):
        return texts("score-none")
    said = texts("score-record", matches=matches, wins=sum(s.all_wins for s in standings))
    if any(rules_for(s.game).record_kind is RecordKind.PENALTIES for s in standings):
        losses = sum(s.all_goats for s in standings)
        return f"{said}, {texts('goats-count', losses=losses)}"
    return said


def _not_counted(texts: Texts, matches: int) -> str:
    return texts("score-unrated", matches=matches) if matches else ""


def _caveat(texts: Texts, key: str, caveat: Caveat) -> str:
    reasons = {
        Caveat.UNRATED: texts("caveat-unrated"),
        Caveat.AWAY: texts("caveat-away", days=DAYS_UNTIL_AWAY),
        Caveat.FEW_MATCHES: texts("caveat-few", matches=MATCHES_TO_RANK),
    }
    why = ", ".join(reason for flag, reason in reasons.items() if flag in caveat)
    return texts(key, why=why) if why else ""


def _details(texts: Texts, s: Standing) -> str:
    earned = {title: s.titles[title] for title in Title if title is not Title.GOATS}
    titles = ", ".join(f"{texts(f'title-{title}')}\u00a0×{n}" for title, n in earned.items() if n)
    chips = texts("score-chips", chips=signed(s.chips)) if rules_for(s.game).stake else ""
    return " · ".join(filter(None, [record(texts, [s]), titles, chips]))


def _career_lines(texts: Texts, career: Career, named: Mapping[int, str]) -> list[str]:
    standing = career.standing
    where = names.as_html(names.clean(career.chat_title, names.TITLE_WIDTH))
    where = where or texts("me-company") * is_company(standing.chat_id)
    where = texts("me-public") if standing.chat_id == PUBLIC_ID else where
    practice = texts("me-practice") if standing.chat_id == standing.player_id else ""
    game = f"<b>{texts(f'game-{standing.game}')}</b>"
    lines = [" · ".join(filter(None, [game, where, practice]))]
    if career.place:
        lines += [
            texts("me-rating", rating=str(rating(standing.mu)), place=career.place),
            _details(texts, standing),
            texts("me-wins" if standing.streak > 0 else "me-losses", count=abs(standing.streak)),
            _acquaintance(texts, "me-partner", career.partner, named),
            _acquaintance(texts, "me-rival", career.rival, named),
        ]
        if rules_for(standing.game).catch:
            caught, lost = standing.queens_caught, standing.queens_lost
            lines.append(texts("me-queens", caught=caught, lost=lost))
        lines.append(_caveat(texts, "me-caveat", career.caveat))
    elif standing.friendlies:
        lines.append(record(texts, [standing]))
    return [*lines, texts("me-unrated", matches=standing.unrated) if standing.unrated else ""]


def _acquaintance(
    texts: Texts, key: str, known: Acquaintance | None, named: Mapping[int, str]
) -> str:
    if not known:
        return ""
    return texts(key, name=named[known.person.id], times=known.times, matches=known.out_of)


def score_choice(texts: Texts, company_id: int) -> Choice:
    return Choice(texts("button-company-score"), ShowCompanyScore(company_id))


def score_rows(
    texts: Texts, companies: Sequence[Friends], asker_id: int, period: str = ""
) -> Keyboard:
    def command(company_id: int) -> Command:
        in_period = ShowLeague(company_id, Page.PLAYERS, period, "", "new")
        return in_period if period else ShowCompanyScore(company_id)

    return one_a_row(Choice(own.label(texts, "📊", asker_id), command(own.id)) for own in companies)
