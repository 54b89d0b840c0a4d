"""Draws the replies to /score and /me."""

from collections.abc import Mapping, Sequence

from bot.features.league.commands import ShowCompanyScore, ShowScore
from bot.features.league.figures import Acquaintance, Career, Curve, LeagueTable
from bot.features.league.ranking import DAYS_UNTIL_AWAY, MATCHES_TO_RANK, Caveat
from bot.features.league.rating import rating
from bot.features.league.storage.rows import Standing
from bot.features.lobby.views import meet_again
from bot.tables.people import Person
from bot.tables.venue import is_company
from bot.ui.narration import names
from bot.ui.narration.fit import fits
from bot.ui.narration.narrator import display_names, names_by_id
from bot.ui.narration.outcome import signed
from bot.ui.pictures.subjects import RatingChart
from bot.ui.screens import Choice, Keyboard, Screen, keyboard, packed
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts, paragraphs
from kozel_core import Title, rules_for
from kozel_core.model.results import RecordKind


def league_table(
    texts: Texts, league: LeagueTable | None, asker: Person | None, company_id: int | None = None
) -> Screen:
    again = [meet_again(texts, company_id) if company_id else None]
    if not league:
        empty = texts("company-score-empty" if company_id else "score-empty")
        return Screen(empty, keyboard(again))
    own = next((row.standing for row in league.rows if asker and row.person.id == asker.id), None)
    named = names_by_id(texts, [row.person for row in league.rows] + ([asker] if asker else []))
    blocks: dict[Caveat, list[str]] = {}
    for place, person, standing, caveat in league.rows:
        block = blocks.setdefault(caveat, [_caveat(texts, "score-caveat", caveat)])
        shown = str(rating(standing.mu))
        block.append(texts("score-line", place=place, name=named[person.id], rating=shown))
        block.append(texts("score-details", details=_details(texts, standing)))
    yours = []
    if asker:
        yours = [
            texts("score-yours", name=named[asker.id], record=_record(texts, [own] if own else [])),
            "" if own else _not_counted(texts, league.unrated),
        ]
    title = texts("score-title", game=texts(f"game-{league.game}"), month=int(league.this_month))

    def button(label: str, game: str, *, this_month: bool = league.this_month) -> Choice:
        if company_id:
            return Choice(label, ShowCompanyScore(company_id, game, "month" * this_month))
        return Choice(label, ShowScore(this_month, game))

    period = texts("button-all-time" if league.this_month else "button-this-month")
    other_period = button(period, league.game, this_month=not league.this_month)
    games = [button(texts(f"game-{game}"), game) for game in league.other_games]
    rows = keyboard([other_period], *packed(games), again)
    return Screen(paragraphs([title], *(blocks.values() or [[texts("score-nobody")]]), yours), rows)


def own_score(texts: Texts, standings: list[Standing], game: str | None) -> Screen:
    heading = f"<b>{texts(f'game-{game}')}</b>" if game else ""
    lines = [heading, texts("score-private", record=_record(texts, standings))]
    return Screen(paragraphs(lines, [_not_counted(texts, sum(s.unrated for s in standings))]))


def me(texts: Texts, person: Person, careers: list[Career], cups_won: int = 0) -> Screen:
    met = [known.person for c in careers for known in (c.partner, c.rival) if known]
    named = names_by_id(texts, [person, *met])
    blocks = [_career_lines(texts, career, named) for career in careers] or [[texts("me-empty")]]
    cups = texts("me-cups", count=cups_won) if cups_won else ""
    return Screen(paragraphs([texts("me-title", name=named[person.id]), cups], *blocks))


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


def _record(texts: Texts, standings: list[Standing]) -> str:
    if not (matches := sum(standing.matches for standing in standings)):
        return texts("score-none")
    record = texts("score-record", matches=matches, wins=sum(s.wins for s in standings))
    if any(rules_for(s.game).record_kind is RecordKind.PENALTIES for s in standings):
        losses = sum(s.titles[Title.GOATS] for s in standings)
        return f"{record}, {texts('goats-count', losses=losses)}"
    return record


def _not_counted(texts: Texts, matches: int) -> str:
    return texts("score-unrated", matches=matches) if matches else ""


def _caveat(texts: Texts, key: str, caveat: Caveat) -> str:
    reasons = {
        Caveat.AWAY: texts("caveat-away", days=DAYS_UNTIL_AWAY),
        Caveat.FEW_MATCHES: texts("caveat-few", matches=MATCHES_TO_RANK),
    }
    why = ", ".join(reason for flag, reason in reasons.items() if flag in caveat)
    return texts(key, why=why) if why else ""


def _details(texts: Texts, s: Standing) -> str:
    earned = {title: s.titles[title] for title in Title if title is not Title.GOATS}
    titles = ", ".join(f"{texts(f'title-{title}')}\u00a0×{n}" for title, n in earned.items() if n)
    chips = texts("score-chips", chips=signed(s.chips)) if rules_for(s.game).stake else ""
    return " · ".join(filter(None, [_record(texts, [s]), titles, chips]))


def _career_lines(texts: Texts, career: Career, named: Mapping[int, str]) -> list[str]:
    standing = career.standing
    where = names.as_html(names.clean(career.chat_title, names.TITLE_WIDTH))
    where = texts("me-company") if is_company(standing.chat_id) else where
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
    return [*lines, texts("me-unrated", matches=standing.unrated) if standing.unrated else ""]


def _acquaintance(
    texts: Texts, key: str, known: Acquaintance | None, named: Mapping[int, str]
) -> str:
    if not known:
        return ""
    return texts(key, name=named[known.person.id], times=known.times, matches=known.out_of)


def score_choice(texts: Texts, company_id: int) -> Choice:
    return Choice(texts("button-company-score"), ShowCompanyScore(company_id))


def score_rows(texts: Texts, companies: Mapping[int, Sequence[Person]], asker_id: int) -> Keyboard:
    """Return a button for each company, labelled with as many of its people as fit."""
    buttons = []
    for company_id, people in companies.items():
        others = display_names(texts, tuple(person for person in people if person.id != asker_id))
        labels = (
            texts("button-company", names=", ".join(others[:shown]) + "…" * (shown < len(others)))
            for shown in range(len(others), -1, -1)
        )
        label = plain(next(filter(fits, labels)))
        buttons.append([Choice(label, ShowCompanyScore(company_id))])
    return keyboard(*buttons)
