"""Tables and results as they are stored. These JSON keys are a format: add, never rename."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, TypeAdapter

from bot.storage.tables import TableRow
from bot.tables.course import Course
from bot.tables.options import SECONDS_A_MOVE, completed
from bot.tables.people import Person, Seat, Waiting
from bot.tables.phrases import Remark
from bot.tables.table import Closure, Pause, Proposal, Table, Tie
from bot.tables.venue import VENUES, Place
from kozel_core import DealResult
from kozel_core.model.tricks import Play

_BY_SIDE = ("points", "tricks", "written", "wiped", "record")
_RESULT = TypeAdapter(DealResult)


class _Seat(BaseModel):
    """Without a name, which is kept in one place so that it can be forgotten."""

    player: int
    joined: int
    private: bool
    misses: int
    cards_missed: int = 0
    moves_missed: int = 0
    left: bool
    lent_by: int | None = None
    rematch: bool
    mix: bool = False
    awaited: bool = False
    never_sat: bool = False
    stays: bool | None = None
    streak: int = 0
    mutes_remarks: bool = False
    absent_since: tuple[int, int] | None = None


class _Waiting(BaseModel):
    player: int
    called: bool
    confirmed: bool
    private: bool = True


class _State(BaseModel, from_attributes=True):
    """The fields of a `Table` that are stored as they are."""

    opened_by: int
    nudged: bool
    former_seats: tuple[tuple[int, int], ...]
    paused: Pause | None
    proposal: Proposal | None = None
    closed: Closure | None
    walked_out: tuple[int, ...] = ()
    fouled: tuple[int, ...] = ()
    resigned: int | None = None
    set_aside: dict[str, dict[str, str]] = {}
    number: int = 0
    moved_at: float
    calls_made: int = 0
    tie: Tie | None = None
    cut_short: bool = False
    remarks: tuple[Remark, ...] = ()
    stand_in_deals: tuple[int, ...] = ()
    course: Course = Course()


def table_row(table: Table) -> TableRow:
    state = _State.model_validate(table).model_dump(exclude_defaults=True)
    state["seats"] = [s and _stored(s).model_dump(exclude_defaults=True) for s in table.seats]
    state["proposal"] = table.proposal and table.proposal._asdict()
    state["tie"] = table.tie and table.tie._asdict()
    state["remarks"] = [remark._asdict() for remark in table.remarks]
    if "course" in state:
        state["course"] = table.course._asdict()
    state["queue"] = [
        _Waiting(player=person.id, called=called, confirmed=confirmed, private=private).model_dump()
        for person, called, confirmed, private in table.queue
    ]
    state["key"] = table.venue.key
    return TableRow(
        id=table.id,
        venue=table.venue.kind,
        title=table.venue.title,
        game=table.game,
        options=json.dumps(table.options),
        state=json.dumps(state),
        idle_since=table.idle_since,
        **table.place._asdict(),
    )


def table_from(row: TableRow, people: Mapping[int, Person], now: float) -> Table:
    """Without its match."""
    data = json.loads(row.state)
    options = _options(row.game, row.options)
    if asker := data.get("stop_asked_by"):  # format 2 gave a request no time limit
        data["proposal"] = Proposal((asker,), now)
    elif "lapses_at" in (request := data.get("proposal") or {}):  # as formats 3 to 7 had it
        request["asked_at"] = request.pop("lapses_at") - max(120, SECONDS_A_MOVE[options["tempo"]])
    data.setdefault("moved_at", now)
    place = Place(row.chat_id, row.thread_id, row.post_id)
    queue = (_Waiting(**waiting) for waiting in data.get("queue", ()))
    return Table(
        id=row.id,
        venue=VENUES[row.venue](place, row.title, data.get("key", "")),
        game=_shared(row.game),
        options=options,
        seats=tuple(seat and _seated(_Seat(**seat), people) for seat in data["seats"]),
        queue=tuple(
            Waiting(named(w.player, people), w.called, w.confirmed, w.private) for w in queue
        ),
        idle_since=float(row.idle_since),
        **dict(_State.model_validate(data)),
    )


@lru_cache(maxsize=1024)
def _options(game: str, text: str) -> Mapping[str, str]:
    """Most tables have the same few, and share them."""
    return completed(game, json.loads(text))


def named(player_id: int, people: Mapping[int, Person]) -> Person:
    return people.get(player_id) or Person(player_id, "")  # a computer, or forgotten


def _stored(seat: Seat) -> _Seat:
    return _Seat(
        player=seat.person.id,
        joined=seat.joined,
        private=seat.hand_in_private,
        misses=seat.misses,
        cards_missed=seat.cards_missed,
        moves_missed=seat.moves_missed,
        left=seat.left,
        lent_by=seat.lent_by.id if seat.lent_by else None,
        rematch=seat.wants_rematch,
        mix=seat.wants_mix,
        awaited=seat.awaited,
        never_sat=seat.never_sat,
        stays=seat.stays,
        streak=seat.streak,
        mutes_remarks=seat.mutes_remarks,
        absent_since=seat.absent_since,
    )


def _seated(seat: _Seat, people: Mapping[int, Person]) -> Seat:
    return Seat(
        person=named(seat.player, people),
        joined=seat.joined,
        hand_in_private=seat.private,
        misses=seat.misses,
        cards_missed=seat.cards_missed,
        moves_missed=seat.moves_missed,
        left=seat.left,
        lent_by=Person(seat.lent_by, "") if seat.lent_by else None,
        wants_rematch=seat.rematch,
        wants_mix=seat.mix,
        awaited=seat.awaited,
        never_sat=seat.never_sat,
        stays=seat.stays,
        streak=seat.streak,
        mutes_remarks=seat.mutes_remarks,
        absent_since=seat.absent_since,
    )


def result_json(result: DealResult) -> str:
    return _RESULT.dump_json(result, exclude_defaults=True).decode()


def result_from(number: int, text: str) -> DealResult:
    data = json.loads(text)
    result = _RESULT.validate_python(data if "number" in data else _from_format_2(number, data))
    figures = {name: _shared(getattr(result, name)) for name in _BY_SIDE}
    trick = result.last_trick
    trick = trick and replace(trick, plays=tuple(map(_shared_play, trick.plays)))
    discards = tuple(map(_shared_play, result.discards))
    return replace(result, last_trick=trick, discards=discards, **figures)


@lru_cache(maxsize=1024)
def _shared_play(play: Play) -> Play:
    return replace(play, cards=tuple(map(_shared, play.cards)))


@lru_cache(maxsize=4096)
def _shared(value: Any) -> Any:
    """Live tables keep every deal's result, and results are made of the same few parts."""
    return value


def _from_format_2(number: int, data: dict[str, Any]) -> dict[str, Any]:
    """It had no number, and a play was a list with its cards as text."""

    def play(seat: int, cards: str, face_down: int = 0, combination: str | None = None) -> object:
        pairs = [tuple(card) for card in cards.split()]
        return {"seat": seat, "cards": pairs, "face_down": face_down, "combination": combination}

    trick, evidence = data["last_trick"], data.get("evidence")
    return data | {
        "number": number,
        "last_trick": trick and trick | {"plays": [play(*own) for own in trick["plays"]]},
        "evidence": evidence and play(*evidence),
        "discards": [play(*own) for own in data.get("discards", ())],
    }
