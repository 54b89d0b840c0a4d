"""Sets a new evening."""

from collections.abc import Mapping
from dataclasses import replace

from bot.features.evenings import progress
from bot.features.evenings.evening import (
    DEFAULT_FORMAT,
    EVENINGS_IN_A_CHAT,
    EVENINGS_OF_A_HOST,
    FREE_TABLES,
    MOST_PEOPLE,
    Evening,
    EveningDenial,
    Notice,
    Stage,
    less,
)
from bot.features.lobby import companies
from bot.platform.storage.receipts import Receipt
from bot.tables.command import Actor
from bot.tables.denials import Denied
from bot.tables.options import SLOW_TEMPOS, TEMPO
from bot.tables.people import Person
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.storage.usual import allowed_choice
from bot.tables.tournament import TournamentChange
from bot.tables.venue import Venue, new_key


def planned_in(service: TableService, chat_id: int) -> list[Evening]:
    """Return a chat's evenings that have not begun, the nearest first."""
    here = (own for own in service.tournaments.in_chat(chat_id) if isinstance(own, Evening))
    return sorted((own for own in here if own.stage < Stage.BEGUN), key=lambda own: own.at)


def formats_for(
    service: TableService, venue: Venue, game: str, options: Mapping[str, str]
) -> list[str]:
    """Return the names of the formats that suit, with the default first."""
    offered = service.extensions.formats.items()
    names = [name for name, own in offered if own.suits(venue, game, options)]
    return sorted(
        [FREE_TABLES, *names], key=lambda name: (name != DEFAULT_FORMAT, name != FREE_TABLES)
    )


async def what_to_play(
    service: TableService, venue: Venue, game: str | None
) -> tuple[str, dict[str, str]]:
    """Return a game as it is usually played there, but never at a slow tempo."""
    game, options = await allowed_choice(service.database, venue.league_id, game)
    is_slow = options[TEMPO.name] in SLOW_TEMPOS
    return game, options | ({TEMPO.name: TEMPO.values[0]} if is_slow else {})


async def plan(
    service: TableService,
    venue: Venue,
    by: Actor,
    at: float,
    game: str | None,
    *,
    is_weekly: bool,
    receipt: Receipt | None = None,
) -> Evening:
    """Set an evening, or return the one that the chat already has at that time."""
    chat_id = venue.place.chat_id
    await service.access.check_opening(venue, by.id)
    async with service.openings.of(chat_id):
        game, options = await what_to_play(service, venue, game)
        context, here = service.context(by), planned_in(service, chat_id)
        if same := next((own for own in here if own.at == at), None):
            return same
        progress.check_time(at, context.now)
        service.access.check_banned(by.id, chat_id)
        if len(here) >= EVENINGS_IN_A_CHAT:
            raise Denied(EveningDenial.TOO_MANY_EVENINGS, EVENINGS_IN_A_CHAT)
        evenings = (own for own in service.tournaments.knowing(by.id) if isinstance(own, Evening))
        if sum(own.host == by.id for own in evenings) >= EVENINGS_OF_A_HOST:
            raise Denied(EveningDenial.TOO_MANY_EVENINGS, EVENINGS_OF_A_HOST)
        invited = _invited(service, chat_id) if venue.is_company else ()
        evening = Evening(
            context.new_id(),
            replace(venue, key=new_key(context.random)) if venue.is_company else venue,
            *(by.id, game, options, context.now),
            *(
                at,
                str(service.clock.zones.of(chat_id)),
                formats_for(service, venue, game, options)[0],
            ),
            usual_at=at * is_weekly,
            stage=progress.stage_when_set(at, context.now),
            roster=invited,
            regulars=tuple(person.id for person in invited),
        )
        evening = evening.telling(Notice.ASKED, less(evening.regulars, by.id))
        evening = progress.with_coming(evening, by.person) if by.person else evening
        await service.commit(Batch(tournaments=[TournamentChange(None, evening)]), context, receipt)
        return evening


def _invited(service: TableService, company_id: int) -> tuple[Person, ...]:
    sql = "SELECT player_id FROM company_members WHERE company_id = ? AND wants_invites"
    willing = {own for (own,) in service.database.peek(sql, (company_id,))} - service.access.banned
    people = companies.stored(service.database, company_id).people
    return tuple(person for person in people if person.id in willing)[: MOST_PEOPLE // 2]
