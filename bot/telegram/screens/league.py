"""/score and /me."""

from collections.abc import Iterable, Mapping

from bot.league.figures import Acquaintance, Career, Curve, LeagueTable
from bot.league.ranking import DAYS_UNTIL_AWAY, MATCHES_TO_RANK, Caveat
from bot.league.rating import rating
from bot.storage.rows import Standing
from bot.tables.people import Person
from bot.tables.venue import is_company
from bot.telegram.messages import Button, Screen
from bot.telegram.screens import company
from bot.telegram.screens.buttons import Op, Press
from bot.telegram.screens.rows import packed
from bot.telegram.screens.scene import keyboard
from bot.ui.narration import names
from bot.ui.narration.narrator import display_names
from bot.ui.narration.outcome import signed
from bot.ui.pictures.subjects import RatingChart
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts, paragraphs
from kozel_core import Title, rules_for
from kozel_core.model.results import RecordKind


def names_by_id(texts: Texts, people: Iterable[Person]) -> dict[int, str]:
    """For a whole screen: one name for each person, and no name for two."""
    each_once: dict[int, Person] = {}
    for person in people:
        each_once.setdefault(person.id, person)
    return dict(zip(each_once, display_names(texts, tuple(each_once.values())), strict=True))


def league_table(
    texts: Texts, league: LeagueTable | None, asker: Person | None, company_id: int | None = None
) -> Screen:
    again = [company.again_button(texts, company_id) if company_id else None]
    if not league:
        return Screen(
            texts("company-score-empty" if company_id else "score-empty"), keyboard(again)
        )
    own = next((row.standing for row in league.rows if asker and row.person.id == asker.id), None)
    named = names_by_id(texts, [row.person for row in league.rows] + ([asker] if asker else []))
    blocks: dict[Caveat, list[str]] = {}
    for place, person, standing, caveat in league.rows:
        heading = _caveat(texts, "score-caveat", caveat)
        blocks.setdefault(caveat, [heading]).extend(
            [
                texts(
                    "score-line",
                    place=place,
                    name=named[person.id],
                    rating=str(rating(standing.mu)),
                ),
                texts("score-details", details=_details(texts, standing)),
            ]
        )
    yours = []
    if asker:
        yours = [
            texts("score-yours", name=named[asker.id], record=_record(texts, [own] if own else [])),
            "" if own else _not_counted(texts, league.unrated),
        ]
    title = texts("score-title", game=texts(f"game-{league.game}"), month=int(league.this_month))

    def button(label: str, game: str, *, this_month: bool) -> Button:
        if company_id:
            return Button(
                label, Press(0, Op.COMPANY, company_id, game + " month" * this_month).pack()
            )
        return Button(label, Press(0, Op.SCORE, int(this_month), game).pack())

    period = texts("button-all-time" if league.this_month else "button-this-month")
    games = [
        button(texts(f"game-{g}"), g, this_month=league.this_month) for g in league.other_games
    ]
    rows = keyboard(
        [button(period, league.game, this_month=not league.this_month)], *packed(games), again
    )
    return Screen(paragraphs([title], *(blocks.values() or [[texts("score-nobody")]]), yours), rows)


def own_score(texts: Texts, standings: list[Standing], game: str | None) -> Screen:
    lines = [
        f"<b>{texts(f'game-{game}')}</b>" if game else "",
        texts("score-private", record=_record(texts, standings)),
    ]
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
    caption = texts(
        "chart-caption",
        game=game,
        latest=" → ".join(map(str, ratings[-10:])),
        best=str(max(ratings)),
        worst=str(min(ratings)),
    )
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
    lines = [
        " · ".join(filter(None, [f"<b>{texts(f'game-{standing.game}')}</b>", where, practice]))
    ]
    if career.place:
        lines += [
            texts("me-rating", rating=str(rating(standing.mu)), place=career.place),
            _details(texts, standing),
            texts("me-wins" if standing.streak > 0 else "me-losses", count=abs(standing.streak)),
            _acquaintance(texts, "me-partner", career.partner, named),
            _acquaintance(texts, "me-rival", career.rival, named),
        ]
        if rules_for(standing.game).catch:
            lines.append(
                texts("me-queens", caught=standing.queens_caught, lost=standing.queens_lost)
            )
        lines.append(_caveat(texts, "me-caveat", career.caveat))
    return [*lines, texts("me-unrated", matches=standing.unrated) if standing.unrated else ""]


def _acquaintance(
    texts: Texts, key: str, known: Acquaintance | None, named: Mapping[int, str]
) -> str:
    if not known:
        return ""
    return texts(key, name=named[known.person.id], times=known.times, matches=known.out_of)
