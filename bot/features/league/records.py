"""Reads what /score, /me and /history show. A group is shown only its own records."""

from bot.features.league import past
from bot.features.league.figures import Acquaintance, Career, Curve, LeagueTable, PastMatch, Ranked
from bot.features.league.ranking import DAYS_UNTIL_AWAY, Caveat, Position, positions
from bot.features.league.rating import FIRST_RATING, rating
from bot.features.league.storage import standings
from bot.features.league.storage.rows import Entry, Standing
from bot.features.league.storage.standings import ALL_TIME
from bot.platform.storage.database import Database
from bot.tables.people import Person
from bot.tables.storage import archive, matches, members
from bot.tables.storage.archive import last_gathering
from bot.tables.venue import is_company

PLACES_SHOWN = 10
CAREERS_SHOWN = 8
RATINGS_SHOWN = 200
MATCHES_SHOWN = 5
COMPANIES_SHOWN = 5


async def league_table(
    database: Database, chat_id: int, asker_id: int, game: str | None, month: str | None, now: float
) -> LeagueTable | None:
    """Return the standings in that game or the last played, or None if no match is rated."""
    if not (games := await standings.rated_games(database, chat_id)):
        return None
    game, period = game or games[0], month or ALL_TIME
    league = await _league(database, chat_id, game, period, now)
    asker = [below for below in league[PLACES_SHOWN:] if below.standing.player_id == asker_id]
    shown = league[:PLACES_SHOWN] + asker
    people = await archive.people(database, (position.standing.player_id for position in shown))
    own = await standings.of_entries(database, [Entry(chat_id, game, period, asker_id)])
    return LeagueTable(
        game,
        bool(month),
        [Ranked(place, people[s.player_id], s, caveat) for place, caveat, s in shown],
        [other for other in games if other != game],
        sum(standing.unrated for standing in own),
    )


async def careers(
    database: Database, group_id: int | None, user_id: int, now: float
) -> list[Career]:
    """Return a player's careers in that group, or everywhere if it is None, the latest first."""
    own = await standings.of_player(database, user_id)
    here = [standing for standing in own if group_id in (None, standing.chat_id)]
    return [await _career(database, s, now, titled=not group_id) for s in here[:CAREERS_SHOWN]]


async def curve(database: Database, standing: Standing) -> Curve:
    points = await standings.ratings(database, standing.entry, RATINGS_SHOWN)
    start = [FIRST_RATING] if standing.matches <= RATINGS_SHOWN else []
    shown = start + [rating(mu) for _, mu in points]
    return Curve(standing.game, shown, points[0][0], points[-1][0])


async def history(database: Database, group_id: int | None, user_id: int) -> list[PastMatch]:
    """Return the group's latest matches or, if it is None, the person's own."""
    latest = matches.latest_in_chat if group_id else matches.latest_of_player
    rows = await latest(database, group_id or user_id, MATCHES_SHOWN)
    return await past.past_matches(database, rows)


async def _league(
    database: Database, chat_id: int, game: str, period: str, now: float
) -> list[Position]:
    active = await standings.rated_since(database, chat_id, game, now - DAYS_UNTIL_AWAY * 24 * 3600)
    return positions(await standings.of_league(database, chat_id, game, period), active)


async def _career(database: Database, standing: Standing, now: float, *, titled: bool) -> Career:
    chat = await members.chat(database, standing.chat_id) if titled else None
    league = await _league(database, standing.chat_id, standing.game, ALL_TIME, now)
    own = next((p for p in league if p.standing.player_id == standing.player_id), None)
    met = await standings.meetings(database, standing.entry)
    return Career(
        standing,
        own.place if own else None,
        chat["title"] if chat else "",
        await _best_share(database, [(m.other_id, m.won_together, m.together) for m in met]),
        await _best_share(database, [(m.other_id, m.lost_to, m.against) for m in met]),
        own.caveat if own else Caveat.NONE,
    )


async def _best_share(
    database: Database, counts: list[tuple[int, int, int]]
) -> Acquaintance | None:
    """Return who has the best share, pulled towards a half so that 9 of 10 beats 1 of 1."""
    if not (counts := [count for count in counts if count[1]]):
        return None
    other, times, out_of = max(counts, key=lambda count: (count[1] + 1) / (count[2] + 2))
    return Acquaintance((await archive.people(database, [other]))[other], times, out_of)


async def ratings(database: Database, league_id: int, game: str) -> dict[int, int]:
    league = await standings.of_league(database, league_id, game, ALL_TIME)
    return {standing.player_id: rating(standing.mu) for standing in league}


async def companies(database: Database, user_id: int) -> dict[int, list[Person]]:
    """Return the companies in which this person has played, the latest first."""
    own = dict.fromkeys(s.chat_id for s in await standings.of_player(database, user_id))
    latest = [*filter(is_company, own)][:COMPANIES_SHOWN]
    return {company_id: await last_gathering(database, company_id) for company_id in latest}
