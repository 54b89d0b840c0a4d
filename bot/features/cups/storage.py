"""Stores cups. The JSON keys here are a stored format, so add to them but never rename one."""

import json
import logging
from collections.abc import Iterator, Mapping
from dataclasses import replace

from pydantic import BaseModel

from bot.features.cups.cup import Cup, CupClosure, Decision, Entrant, How
from bot.features.league.storage import honours
from bot.platform.storage.database import Statement
from bot.tables.options import completed
from bot.tables.people import Person
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.storage.codec import named
from bot.tables.storage.persistence import people_in
from bot.tables.venue import Group, Place

log = logging.getLogger(__name__)


class _Entrant(BaseModel):
    """An entrant by id. Names are stored in one place only, so that they can be erased."""

    player: int
    wants: int | None = None


class _Plain(BaseModel, from_attributes=True):
    """The fields of a `Cup` that are stored as they are."""

    host: int
    game: str
    side_size: int
    idle_since: float
    deals: int
    opened: tuple[int, ...]
    decided: dict[int, Decision]
    withdrawn: tuple[int, ...]
    played: tuple[int, ...] = ()
    closed: CupClosure | None


class _Rest(BaseModel):
    place: Place
    title: str
    options: dict[str, str]
    entrants: list[_Entrant]
    sides: list[list[_Entrant]]


def cup_json(cup: Cup) -> str:
    rest = _Rest(
        place=cup.place,
        title=cup.venue.title,
        options=dict(cup.options),
        entrants=[_Entrant(player=person.id, wants=wants) for person, wants in cup.entrants],
        sides=[[_Entrant(player=person.id) for person in side] for side in cup.sides],
    )
    return json.dumps(_Plain.model_validate(cup).model_dump() | rest.model_dump())


def cup_from(cup_id: int, text: str, people: Mapping[int, Person]) -> Cup:
    plain, rest = _Plain.model_validate_json(text), _Rest.model_validate_json(text)
    cup = Cup(
        id=cup_id,
        venue=Group(rest.place, rest.title),
        options=completed(plain.game, rest.options),
        entrants=tuple(Entrant(named(e.player, people), e.wants) for e in rest.entrants),
        sides=tuple(tuple(named(e.player, people) for e in side) for side in rest.sides),
        **dict(plain),
    )
    if "played" in plain.model_fields_set:
        return cup
    # Formats 5 to 7 did not keep who had played. A side that has beaten another is taken to have.
    winners = (own.winner for own in cup.decided.values() if own.how is not How.SEEDING)
    return replace(cup, played=tuple({p.id: None for seed in winners for p in cup.present(seed)}))


def save_cups(batch: Batch, now: float) -> Iterator[Statement]:
    for _, cup in batch.tournaments:
        if isinstance(cup, Cup):
            values = cup.id, cup_json(cup)
            yield Statement("INSERT OR REPLACE INTO live_cups VALUES (?, ?)", values)
            for person in cup.champions:
                yield honours.add_winner(person.id, cup.id, cup.venue.league_id, cup.game, now)


async def load_cups(service: TableService) -> None:
    """Load the live cups. One that cannot be read is skipped, and its tables are played out."""
    for cup_id, state in await service.database.read("SELECT * FROM live_cups ORDER BY id"):
        try:
            people = people_in(service.database, state)
            service.tournaments.remember(cup_from(cup_id, state, people))
        except Exception as error:
            log.error("cup %d cannot be read and is skipped: %s", cup_id, type(error).__name__)


def drop_cup(service: TableService, cup_id: int) -> None:
    """Forget a closed cup, once nothing of it is waiting to be shown."""
    service.tournaments.drop(cup_id)
    deleting = Statement("DELETE FROM live_cups WHERE id = ?", (cup_id,))
    service.database.note(("cup", cup_id), deleting)
