"""Tables and results as they are stored. These JSON keys are a format: add, never rename."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, TypeAdapter

from bot.tables.course import Course
from bot.tables.exercise import Exercise
from bot.tables.fixture import Fixture
from bot.tables.keys import KeyChain
from bot.tables.options import SECONDS_A_MOVE, completed
from bot.tables.people import Person, Seat, Waiting
from bot.tables.phrases import Remark
from bot.tables.seats import Seats
from bot.tables.storage.table_rows import TableRow
from bot.tables.table import Closure, History, Pause, Proposal, Queue, Stakes, Table, Timing
from bot.tables.venue import VENUES, Place
from kozel_core import DealResult
from kozel_core.model.tricks import Play, shared_play

_BY_SIDE = ("points", "tricks", "written", "wiped", "record")
_RESULT, _SEAT = TypeAdapter(DealResult), TypeAdapter(Seat)
# A seat's fields are stored under their own names, but for these.
_SEAT_KEYS = {"hand_in_private": "private", "wants_rematch": "rematch", "wants_mix": "mix"}
_ALWAYS_STORED = {"private": True, "misses": 0, "left": False, "rematch": False}
_SEAT_FIELDS = {key: name for name, key in _SEAT_KEYS.items()}


class _State(BaseModel):
    """The flat part of a table's stored state."""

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
    tie: Fixture | None = None
    cut_short: bool = False
    remarks: tuple[Remark, ...] = ()
    stand_in_deals: tuple[int, ...] = ()
    course: Course = Course()
    keys: KeyChain | None = None
    exercise: Exercise | None = None


# These fields of a table are stored as they are, under their own names.
_OWN_FIELDS = _State.model_fields.keys() & Table.__annotations__.keys()


class _Waiting(BaseModel):
    player: int
    called: bool
    confirmed: bool
    private: bool = True


def table_row(table: Table) -> TableRow:
    """Return the row for a table. It holds no names, so that /forget has one place to erase."""
    flat = {name: getattr(table, name) for name in _OWN_FIELDS}
    flat |= table.stakes._asdict() | table.history._asdict()
    flat |= {"moved_at": table.timing.moved_at, "calls_made": table.queue.calls_made}
    state = _State.model_validate(flat).model_dump(exclude_defaults=True)
    state["seats"] = [seat and _stored(seat) for seat in table.seats]
    state["proposal"] = table.proposal and table.proposal._asdict()
    state["tie"] = table.fixture and table.fixture._asdict()
    if table.fixture:
        state["tie"]["cup_id"] = state["tie"].pop("tournament_id")
    state["remarks"] = [remark._asdict() for remark in table.history.remarks]
    if "course" in state:
        state["course"] = table.course._asdict()
    parts = {"keys": table.keys, "exercise": table.exercise}
    state |= {name: own._asdict() for name, own in parts.items() if own}
    state["queue"] = [
        _Waiting(player=person.id, called=called, confirmed=confirmed, private=private).model_dump()
        for person, called, confirmed, private in table.queue.waiting
    ]
    state["key"] = table.venue.key
    return TableRow(
        id=table.id,
        venue=table.venue.kind,
        title=table.venue.title,
        game=table.game,
        options=json.dumps(table.options),
        state=json.dumps(state),
        idle_since=table.timing.idle_since,
        **table.place._asdict(),
    )


def table_from(row: TableRow, people: Mapping[int, Person], now: float) -> Table:
    """Return the table that a row holds. Its match and its starters are stored apart."""
    data = json.loads(row.state)
    seats = Seats(seat and _seated(seat, people) for seat in data["seats"])
    options = _options(row.game, row.options)
    if asker := data.get("stop_asked_by"):  # format 2 gave a request no time limit
        data["proposal"] = Proposal((asker,), now)
    elif "lapses_at" in (request := data.get("proposal") or {}):  # as formats 3 to 7 had it
        request["asked_at"] = request.pop("lapses_at") - max(120, SECONDS_A_MOVE[options["tempo"]])
    if data.get("tie"):
        data["tie"]["tournament_id"] = data["tie"].pop("cup_id")
    state = _State.model_validate({"moved_at": now} | data)
    place = Place(row.chat_id, row.thread_id, row.post_id)
    stored = (_Waiting(**waiting) for waiting in data.get("queue", ()))
    queue = (Waiting(named(w.player, people), w.called, w.confirmed, w.private) for w in stored)
    return Table(
        id=row.id,
        venue=VENUES[row.venue](place, row.title, data.get("key", "")),
        game=_shared(row.game),
        options=options,
        seats=seats,
        timing=Timing(float(row.idle_since), state.moved_at),
        stakes=Stakes((), state.walked_out, state.fouled, state.resigned, state.cut_short),
        history=History(state.former_seats, state.remarks, state.stand_in_deals),
        queue=Queue(tuple(queue), state.calls_made),
        fixture=state.tie,
        **{name: getattr(state, name) for name in _OWN_FIELDS},
    )


@lru_cache(maxsize=1024)
def _options(game: str, text: str) -> Mapping[str, str]:
    """Return a table's options. They are cached so that tables with the same ones share them."""
    return completed(game, json.loads(text))


def named(player_id: int, people: Mapping[int, Person]) -> Person:
    return people.get(player_id) or Person(player_id, "")  # a computer, or forgotten


def _stored(seat: Seat) -> dict[str, object]:
    fields = _SEAT.dump_python(seat, exclude={"person", "lent_by"}, exclude_defaults=True)
    stored = {_SEAT_KEYS.get(name, name): value for name, value in fields.items()}
    lent = {"lent_by": seat.lent_by.id} if seat.lent_by else {}
    return {"player": seat.person.id} | _ALWAYS_STORED | stored | lent


def _seated(stored: Mapping[str, Any], people: Mapping[int, Person]) -> Seat:
    fields = {_SEAT_FIELDS.get(key, key): value for key, value in stored.items()}
    fields["lent_by"] = fields.get("lent_by") and Person(fields["lent_by"], "")
    person = named(fields.pop("player"), people)
    # Checking copies the person, and a copy would take memory at every waiting table.
    return replace(_SEAT.validate_python({"person": person} | fields), person=person)


def result_json(result: DealResult) -> str:
    return _RESULT.dump_json(result, exclude_defaults=True).decode()


def result_from(number: int, text: str) -> DealResult:
    data = json.loads(text)
    result = _RESULT.validate_python(data if "number" in data else _from_format_2(number, data))
    figures = {name: _shared(getattr(result, name)) for name in _BY_SIDE}
    trick = result.last_trick
    trick = trick and replace(trick, plays=_shared_plays(trick.plays))
    discards = _shared_plays(result.discards)
    return replace(result, last_trick=trick, discards=discards, **figures)


def _shared_plays(plays: Iterable[Play]) -> tuple[Play, ...]:
    return tuple(shared_play(p.seat, p.cards, p.face_down, p.combination) for p in plays)


@lru_cache(maxsize=4096)
def _shared(value: Any) -> Any:
    """Return an equal value that is already in memory, since tables keep every deal's result."""
    return value


def _from_format_2(number: int, data: dict[str, Any]) -> dict[str, Any]:
    """Convert a result of format 2, which had no number, and held each play as a list."""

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
