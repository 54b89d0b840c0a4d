"""A cup as it is stored. These JSON keys are a format: add, never rename."""

import json
from collections.abc import Mapping
from dataclasses import replace

from pydantic import BaseModel

from bot.cups.cup import Cup, CupClosure, Decision, Entrant, How
from bot.tables.options import completed
from bot.tables.people import Person
from bot.tables.storage.codec import named
from bot.tables.venue import Group, Place


class _Entrant(BaseModel):
    """Without a name, which is kept in one place so that it can be forgotten."""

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
