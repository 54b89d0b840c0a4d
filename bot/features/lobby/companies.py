"""Who belongs to which company, and what each company is called."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.platform.storage.database import Database, Statement
from bot.tables.command import CommandContext
from bot.tables.denials import Denial, Denied
from bot.tables.people import Person
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.storage.usual import house_rules
from bot.tables.table import Change, Table
from bot.tables.tournament import Tournament
from bot.tables.venue import Company, Place
from bot.ui.narration import names
from bot.ui.narration.fit import fits
from bot.ui.narration.narrator import display_names
from bot.ui.requests import Request
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts

COMPANIES_SHOWN = 8


class Friends(NamedTuple):
    """One company, as its members are shown it."""

    id: int
    title: str
    people: tuple[Person, ...]

    @property
    def venue(self) -> Company:
        return Company(Place(self.id), self.title)

    def label(self, texts: Texts, sign: str, asker_id: int) -> str:
        """Return a button's label: the company's name, or else as many of its people as fit."""
        others = display_names(texts, tuple(p for p in self.people if p.id != asker_id))
        lists = (", ".join(others[:n]) + "…" * (n < len(others)) for n in range(len(others), 0, -1))
        named = [names.as_html(names.clean(self.title, names.TITLE_WIDTH))] if self.title else []
        labels = (plain(f"{sign} {own}") for own in (*named, *lists, texts("unnamed-company")))
        return next(filter(fits, labels))


def stored(database: Database, company_id: int) -> Friends:
    sql = """SELECT id, name, surname FROM company_members JOIN players ON id = player_id
             WHERE company_id = ? ORDER BY played_at DESC, id"""
    people = tuple(Person(*row) for row in database.peek(sql, (company_id,)))
    titles = database.peek("SELECT title FROM chats WHERE id = ?", (company_id,))
    return Friends(company_id, titles[0][0] if titles else "", people)


def played_in(database: Database, user_id: int) -> list[Friends]:
    """Return the companies in which a person has played, the latest first."""
    sql = (
        "SELECT company_id FROM company_members WHERE player_id = ? ORDER BY played_at DESC LIMIT ?"
    )
    return [stored(database, own) for (own,) in database.peek(sql, (user_id, COMPANIES_SHOWN))]


def of_person(service: TableService, user_id: int) -> list[Friends]:
    """Return a person's companies, with those that are only now gathering for the first time."""
    live: list[Table | Tournament] = [*service.tables.of_player(user_id)]
    live += (own for own in service.tournaments.knowing(user_id) if own.host == user_id)
    gathering = {
        own.place.chat_id: Friends(own.place.chat_id, own.venue.title, tuple(own.people()))
        for own in live
        if own.venue.is_company
    }
    return list(
        (gathering | {own.id: own for own in played_in(service.database, user_id)}).values()
    )


def of_sender(request: Request, company_id: int) -> Friends:
    """Return that company, or raise `Denied` unless its member is asking in private."""
    service, user_id = request.service, request.sender.id
    found: Friends | None = stored(service.database, company_id)
    if not found or all(person.id != user_id for person in found.people):
        found = next((own for own in of_person(service, user_id) if own.id == company_id), None)
    if not request.in_private or not found:
        raise Denied(Denial.NOT_YOUR_COMPANY)
    return found


def check_belongs(request: Request, own: Tournament) -> None:
    """Raise `Denied` if it is a company's, and the sender is neither named in it nor a member."""
    if own.venue.is_company and not own.knows(request.sender.id):
        of_sender(request, own.place.chat_id)


def is_host(service: TableService, company_id: int, user_id: int) -> bool:
    """Say whether this member has gathered the company. With no host on record, any member has."""
    sql = "SELECT player_id FROM company_members WHERE company_id = ? AND is_host"
    if hosts := service.database.peek(sql, (company_id,)):
        return bool(hosts[0][0] == user_id)
    gathering: list[Table | Tournament] = [
        *service.tables.in_chat(company_id),
        *service.tournaments.in_chat(company_id),
    ]
    is_new = not stored(service.database, company_id).people
    return not is_new or any(own.host == user_id for own in gathering)


def make_host(company_id: int, user_id: int) -> Statement:
    """Make a member the company's host, unless it has one."""
    sql = """UPDATE company_members SET is_host = 1 WHERE company_id = ?1 AND player_id = ?2
             AND NOT EXISTS (SELECT 1 FROM company_members WHERE company_id = ?1 AND is_host)"""
    return Statement(sql, (company_id, user_id))


def save_members(batch: Batch, now: float) -> Iterator[Statement]:
    sql = """INSERT INTO company_members (player_id, company_id, played_at) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET played_at = ?3"""
    gatherers = {own.place.chat_id: own.host for _, own in batch.tournaments}
    for _, table in filter(_is_a_companys_deal, batch.tables):
        company_id = table.place.chat_id
        for _, seat in table.seats.players():
            yield Statement(sql, (seat.person.id, company_id, now))
        yield make_host(company_id, gatherers.get(company_id, table.host))


def keep_old_companies(service: TableService, batch: Batch, _: CommandContext) -> Batch:
    """Count a new company's first match for an old one, if that has just the same people.

    The two stay apart if the old one has locked other rules.
    """
    for place, change in enumerate(batch.tables):
        if _is_a_companys_deal(change) and (old := _twin_of(service, change.after)):
            house = house_rules(service.database, old.id)
            if house and house.is_locked and not house.are_followed_at(change.after):
                continue
            venue = replace(change.after.venue, place=Place(old.id), title=old.title)
            batch.tables[place] = Change(change.before, replace(change.after, venue=venue))
    return batch


def _is_a_companys_deal(change: Change) -> bool:
    before, table = change
    return table.venue.is_company and bool(table.match) and not (before and before.match)


def _twin_of(service: TableService, table: Table) -> Friends | None:
    """Find an old company of the same people. One with anything of its own stays apart."""
    company_id, database = table.place.chat_id, service.database
    is_its_own = table.venue.title or table.fixture or service.tournaments.in_chat(company_id)
    if (
        is_its_own
        or table.house_rules
        or service.clock.zones.is_chosen(company_id)
        or stored(database, company_id).people
    ):
        return None
    ids = [seat.person.id for _, seat in table.seats.players()]
    sql = """SELECT company_id FROM company_members
             WHERE company_id IN (SELECT company_id FROM company_members WHERE player_id = ?1)
             GROUP BY company_id
             HAVING count(*) = ?2 AND min(player_id IN (SELECT value FROM json_each(?3)))
             ORDER BY max(played_at) DESC LIMIT 1"""
    found = database.peek(sql, (ids[0], len(ids), json.dumps(ids)))
    return stored(database, found[0][0]) if found else None
