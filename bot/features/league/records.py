"""Reads what /score, /me and /history show. A group is shown only its own records."""

import asyncio
from collections.abc import Sequence

from bot.features.league import past, ranking
from bot.features.league.figures import (
    Acquaintance,
    Career,
    Curve,
    Honours,
    LeagueTable,
    Partners,
    PastMatch,
    Ranked,
    Scope,
)
from bot.features.league.periods import ALL_TIME, year_of
from bot.features.league.ranking import Caveat, Position, positions
from bot.features.league.rating import FIRST_RATING, rating
from bot.features.league.storage import standings
from bot.features.league.storage.rows import Entry, Standing
from bot.features.league.views.history import MATCHES_SHOWN
from bot.features.lobby.companies import Friends, stored
from bot.platform.storage.database import Database
from bot.tables.storage import archive, matches, members
from bot.tables.venue import PUBLIC_ID, is_company

PLACES_SHOWN = 10
CAREERS_SHOWN = 8
RATINGS_SHOWN = 200
COMPANIES_ON_A_CARD = 5


async def scope_of(
    database: Database, league_id: int, game: str | None, period: str, this_month: str
) -> Scope | None:
    """Choose that game, or else the likeliest. Return None if nothing counts in the league yet."""
    in_period = await standings.games_in(database, league_id, period) if period else []
    games = [*dict.fromkeys(in_period + await standings.games_in(database, league_id, ALL_TIME))]
    if not games:
        return None
    game = game or games[0]
    periods = await standings.periods_of(database, league_id, game)
    title = stored(database, league_id).title if is_company(league_id) else ""
    others = [other for other in games if other != game]
    return Scope(league_id, game, period, this_month, others, periods, title)


async def league_table(database: Database, scope: Scope, asker_id: int, now: float) -> LeagueTable:
    chat_id, game, period = scope[:3]
    top = await positions(database, scope[:3], now, most=PLACES_SHOWN)
    shown = await ranking.with_own_line(database, scope[:3], now, top, asker_id)
    own = await standings.of_entries(database, [Entry(chat_id, game, period, asker_id)])
    unrated = sum(standing.unrated - standing.friendlies for standing in own)
    return LeagueTable(scope, await ranked(database, shown), unrated)


async def ranked(database: Database, shown: Sequence[Position]) -> list[Ranked]:
    people = await archive.people(database, (position.standing.player_id for position in shown))
    return [Ranked(place, people[s.player_id], s, caveat) for place, caveat, s in shown]


async def pairs(database: Database, scope: Scope, most: int = PLACES_SHOWN) -> list[Partners]:
    best = await standings.best_pairs(database, *scope[:3], most)
    people = await archive.people(database, (own for pair in best for own in pair[:2]))
    return [Partners((people[one], people[other]), *figures) for one, other, *figures in best]


async def honours(database: Database, scope: Scope, now: float) -> Honours:
    league = await positions(database, scope[:3], now)
    best, worst = ranking.champions(league), ranking.goats(league)
    champions = await ranked(database, [own for own in league if own.standing in best])
    goats = await ranked(database, [own for own in league if own.standing in worst])
    top = await pairs(database, scope, 2)
    stands_out = top and top[0].wins and all(other[1:] != top[0][1:] for other in top[1:])
    return Honours(scope.period, champions, goats, top[0] if stands_out else None)


async def hall(database: Database, scope: Scope, now: float) -> list[Honours]:
    """Return the honours of a year and of its months, as far as they have ended."""
    going_on = scope.this_month, year_of(scope.this_month)
    ended = (p for p in scope.periods if year_of(p) == scope.period and p not in going_on)
    return [await honours(database, scope._replace(period=period), now) for period in ended]


async def careers(
    database: Database, group_id: int | None, user_id: int, now: float
) -> list[Career]:
    """Return a player's careers in that group, or everywhere if it is None, the latest first."""
    own = await standings.of_player(database, user_id)
    here = [standing for standing in own if group_id in (None, standing.chat_id)]
    reading = (_career(database, s, now, titled=not group_id) for s in here[:CAREERS_SHOWN])
    return await asyncio.gather(*reading)


async def curve(database: Database, standing: Standing) -> Curve:
    points = await standings.ratings(database, standing.entry, RATINGS_SHOWN)
    start = [FIRST_RATING] if standing.matches <= RATINGS_SHOWN else []
    shown = start + [rating(mu) for _, mu in points]
    return Curve(standing.game, shown, points[0][0], points[-1][0])


async def history(
    database: Database, group_id: int | None, user_id: int, skipped: int = 0
) -> list[PastMatch]:
    """Return a page of the group's matches, or else of the person's own, and one match more."""
    latest = matches.latest_in_chat if group_id else matches.latest_of_player
    rows = await latest(database, group_id or user_id, MATCHES_SHOWN + 1, skipped)
    return await past.past_matches(database, rows)


async def _career(database: Database, standing: Standing, now: float, *, titled: bool) -> Career:
    chat = await members.chat(database, standing.chat_id) if titled else None
    found = await ranking.own_line(database, standing.entry[:3], now, standing.player_id)
    own = found[0] if found else None
    met = await standings.meetings(database, standing.entry)
    is_public = standing.chat_id == PUBLIC_ID
    return Career(
        standing,
        own.place if own and standing.matches else None,
        chat["title"] if chat else "",
        await _best_share(
            database, [(m.other_id, m.won_together, m.together) for m in met], is_public
        ),
        await _best_share(database, [(m.other_id, m.lost_to, m.against) for m in met], is_public),
        own.caveat if own else Caveat.NONE,
    )


async def _best_share(
    database: Database, counts: list[tuple[int, int, int]], is_public: bool
) -> Acquaintance | None:
    """Return who has the best share, pulled towards a half so that 9 of 10 beats 1 of 1."""
    if not (counts := [count for count in counts if count[1]]):
        return None
    other, times, out_of = max(counts, key=lambda count: (count[1] + 1) / (count[2] + 2))
    person = (await archive.people(database, [other]))[other]
    return Acquaintance(person.for_strangers(other) if is_public else person, times, out_of)


def ratings(database: Database, league_id: int, game: str) -> dict[int, int]:
    sql = """SELECT player_id, mu FROM standings
             WHERE chat_id = ? AND period = ? AND game = ? AND matches"""
    return {own: rating(mu) for own, mu in database.peek(sql, (league_id, ALL_TIME, game))}


async def companies(database: Database, user_id: int) -> list[Friends]:
    """Return the companies in which this person has played, the latest first."""
    own = dict.fromkeys(s.chat_id for s in await standings.of_player(database, user_id))
    return [
        stored(database, company_id)
        for company_id in [*filter(is_company, own)][:COMPANIES_ON_A_CARD]
    ]
